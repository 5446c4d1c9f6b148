//! A slow generator, written straight from the rule books, that shares nothing with the real one.

use damson_core::{Board, Piece, Side, Square};

/// A path, its victims in order, and whether the piece ends as a king.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Line {
    pub(crate) path: Vec<Square>,
    pub(crate) taken: Vec<Square>,
    pub(crate) king: bool,
}

pub(crate) struct Naive<'a> {
    pub(crate) rules: &'a str,
    pub(crate) board: &'a Board,
    pub(crate) side: Side,
}

type Way = (isize, isize);

impl Naive<'_> {
    const WAYS: [Way; 4] = [(-1, -1), (-1, 1), (1, -1), (1, 1)];

    /// Every legal path.
    pub(crate) fn lines(&self) -> Vec<Line> {
        let starts = self.starts();
        let mut lines: Vec<Line> = starts.iter().flat_map(|at| self.captures(at)).collect();
        let best = lines.iter().map(|line| self.merit(line)).max();
        let is_best = |line: &&Line| Some(self.merit(line)) == best;
        let best: Vec<_> = lines.iter().filter(is_best).map(Line::effect).collect();
        lines.retain(|line| best.contains(&line.effect()));
        if lines.is_empty() || self.is("casual") {
            lines.extend(starts.iter().flat_map(|start| self.steps(start)));
        }
        lines
    }

    fn starts(&self) -> Vec<Line> {
        let own = self.board.pieces().filter(|(_, p)| p.side == self.side);
        let start = |(square, piece): (Square, Piece)| Line {
            path: vec![square],
            taken: Vec::new(),
            king: piece.kind == 1,
        };
        own.map(start).collect()
    }

    fn is(&self, names: &str) -> bool {
        names.split(' ').any(|name| name == self.rules)
    }

    fn is_king(&self, square: Square) -> bool {
        self.board[square].is_some_and(|piece| piece.kind == 1)
    }

    fn is_forward(&self, way: Way) -> bool {
        (way.0 < 0) == (self.side == Side::First)
    }

    fn is_far(&self, square: Square) -> bool {
        square.row == self.side.index() * (self.board.size().height - 1)
    }

    fn next(&self, from: Square, way: Way) -> Option<Square> {
        let row = from.row.checked_add_signed(way.0)?;
        let square = Square::new(row, from.column.checked_add_signed(way.1)?);
        self.board.get(square).map(|_| square)
    }

    /// The empty squares that the piece of `line` can reach from `from`.
    fn open(&self, line: &Line, from: Square, way: Way) -> Vec<Square> {
        let flies = line.king && !self.is("casual english italian");
        let ray = std::iter::successors(self.next(from, way), |at| self.next(*at, way));
        let open = ray.take_while(|at| self.board[*at].is_none() || *at == line.path[0]);
        open.take(if flies { usize::MAX } else { 1 }).collect()
    }

    fn steps(&self, start: &Line) -> Vec<Line> {
        let ways = Self::WAYS
            .into_iter()
            .filter(|way| start.king || self.is_forward(*way));
        let targets = ways.flat_map(|way| self.open(start, start.path[0], way));
        targets.map(|to| self.ended(start.hop(None, to))).collect()
    }

    fn victim(&self, line: &Line, way: Way) -> Option<Square> {
        let mut at = *line.path.last()?;
        if line.king && !self.is("casual english italian") {
            at = self.open(line, at, way).last().copied().unwrap_or(at);
        }
        let victim = self.next(at, way)?;
        let is_enemy = self.board[victim]?.side != self.side && !line.taken.contains(&victim);
        let back = self.is("international brazilian canadian russian pool");
        let man_may =
            (back || self.is_forward(way)) && !(self.is("italian") && self.is_king(victim));
        (is_enemy && (line.king || man_may)).then_some(victim)
    }

    /// The finished captures that go on from `line` by at least one hop.
    fn captures(&self, line: &Line) -> Vec<Line> {
        let jump = |way| Some(self.captures_over(line, self.victim(line, way)?, way));
        Self::WAYS.into_iter().filter_map(jump).flatten().collect()
    }

    fn captures_over(&self, line: &Line, victim: Square, way: Way) -> Vec<Line> {
        let land = |to| {
            let mut landed = line.hop(Some(victim), to);
            landed.king |= self.is("russian") && self.is_far(to);
            landed
        };
        let landed: Vec<Line> = self.open(line, victim, way).into_iter().map(land).collect();
        let mut lines: Vec<Line> = landed.iter().flat_map(|line| self.captures(line)).collect();
        if lines.is_empty() || self.is("casual") {
            lines.extend(landed.into_iter().map(|line| self.ended(line)));
        }
        lines
    }

    fn ended(&self, mut line: Line) -> Line {
        line.king |= self.is_far(*line.path.last().unwrap());
        line
    }

    fn merit(&self, line: &Line) -> (usize, bool, usize, Vec<bool>) {
        let order: Vec<bool> = line.taken.iter().map(|at| self.is_king(*at)).collect();
        let (pieces, by_king) = (order.len(), self.is_king(line.path[0]));
        let kings = order.iter().filter(|king| **king).count();
        match self.rules {
            "international" | "brazilian" | "canadian" => (pieces, false, 0, vec![]),
            "italian" => (pieces, by_king, kings, order),
            "spanish" => (pieces, false, kings, vec![]),
            "czech" => (0, by_king, 0, vec![]),
            "casual" | "english" | "russian" | "pool" => (0, false, 0, vec![]),
            other => panic!("the priorities of {other} are not written here"),
        }
    }
}

impl Line {
    fn hop(&self, victim: Option<Square>, to: Square) -> Self {
        let mut next = self.clone();
        next.path.push(to);
        next.taken.extend(victim);
        next
    }

    /// What makes it the move that it is.
    pub(crate) fn effect(&self) -> Self {
        let mut taken = self.taken.clone();
        taken.sort();
        let path = vec![self.path[0], *self.path.last().unwrap()];
        Self {
            path,
            taken,
            ..*self
        }
    }
}
