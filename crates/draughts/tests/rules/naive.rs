//! A slow generator, written straight from the rule books, that shares nothing with the real one.

use damson_core::{Board, Piece, Side, Square};
use std::collections::BTreeSet;

/// A path, its victims in order, and whether the piece ends as a king.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Line {
    pub(crate) path: Vec<Square>,
    pub(crate) taken: Vec<Square>,
    pub(crate) king: bool,
}

/// A rule set's name, and the four switches as it has them or as they were turned.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Book {
    pub(crate) name: &'static str,
    forced: bool,
    /// `None` leaves the choice of capture as the rule set has it.
    longest: Option<bool>,
    back: bool,
    flying: bool,
}

impl Book {
    pub(crate) const SWITCHES: [&str; 4] = [
        "forced-capture",
        "longest-capture",
        "backward-capture",
        "flying-kings",
    ];

    pub(crate) fn new(
        name: &'static str,
        [forced, longest, back, flying]: [Option<bool>; 4],
    ) -> Self {
        let is = |names: &str| names.split(' ').any(|it| it == name);
        Self {
            name,
            forced: forced.unwrap_or(name != "casual" || longest == Some(true)),
            longest,
            back: back.unwrap_or(!is("casual english italian spanish czech turkish")),
            flying: flying.unwrap_or(!is("casual english italian")),
        }
    }
}

pub(crate) struct Naive<'a> {
    pub(crate) book: Book,
    pub(crate) board: &'a Board,
    pub(crate) side: Side,
}

type Way = (isize, isize);

impl Naive<'_> {
    const DIAGONALS: [Way; 4] = [(-1, -1), (-1, 1), (1, -1), (1, 1)];
    const STRAIGHTS: [Way; 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];

    /// Every legal path.
    pub(crate) fn lines(&self) -> Vec<Line> {
        if self.is("breakthrough") && self.board.pieces().any(|(at, _)| self.is_king(at)) {
            return Vec::new();
        }
        let starts = self.starts();
        let mut lines: Vec<Line> = starts.iter().flat_map(|at| self.captures(at)).collect();
        let best = lines.iter().map(|line| self.merit(line)).max();
        let is_best = |line: &&Line| Some(self.merit(line)) == best;
        let best: BTreeSet<_> = lines.iter().filter(is_best).map(Line::effect).collect();
        lines.retain(|line| best.contains(&line.effect()));
        if lines.is_empty() || !self.book.forced {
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
        names.split(' ').any(|name| name == self.book.name)
    }

    fn is_king(&self, square: Square) -> bool {
        self.board[square].is_some_and(|piece| piece.kind == 1)
    }

    fn is_backward(&self, way: Way) -> bool {
        way.0 != 0 && (way.0 > 0) == (self.side == Side::First)
    }

    fn is_far(&self, square: Square) -> bool {
        square.row == self.side.index() * (self.board.size().height - 1)
    }

    fn step_ways(&self) -> [Way; 4] {
        if self.is("turkish") {
            Self::STRAIGHTS
        } else {
            Self::DIAGONALS
        }
    }

    fn capture_ways(&self) -> impl Iterator<Item = Way> {
        let leaps = Self::STRAIGHTS.map(|(rows, columns)| (2 * rows, 2 * columns));
        let leaps = leaps.into_iter().filter(|_| self.is("frisian frysk"));
        self.step_ways().into_iter().chain(leaps)
    }

    fn next(&self, from: Square, way: Way) -> Option<Square> {
        let row = from.row.checked_add_signed(way.0)?;
        let square = Square::new(row, from.column.checked_add_signed(way.1)?);
        self.board.get(square).map(|_| square)
    }

    /// The empty squares that the piece of `line` can reach from `from`.
    fn open(&self, line: &Line, from: Square, way: Way) -> Vec<Square> {
        let ray = std::iter::successors(self.next(from, way), |at| self.next(*at, way));
        let is_left =
            |at: &Square| *at == line.path[0] || self.is("turkish") && line.taken.contains(at);
        let open = ray.take_while(|at| self.board[*at].is_none() || is_left(at));
        open.take(if line.king && self.book.flying {
            usize::MAX
        } else {
            1
        })
        .collect()
    }

    fn steps(&self, start: &Line) -> Vec<Line> {
        let ways = self
            .step_ways()
            .into_iter()
            .filter(|way| start.king || !self.is_backward(*way));
        let targets = ways.flat_map(|way| self.open(start, start.path[0], way));
        targets.map(|to| self.ended(start.hop(None, to))).collect()
    }

    fn victim(&self, line: &Line, way: Way) -> Option<Square> {
        let mut at = *line.path.last()?;
        if line.king && self.book.flying {
            at = self.open(line, at, way).last().copied().unwrap_or(at);
        }
        let victim = self.next(at, way)?;
        let is_enemy = self.board[victim]?.side != self.side && !line.taken.contains(&victim);
        let man_may = (self.book.back || !self.is_backward(way))
            && !(self.is("italian") && self.is_king(victim));
        (is_enemy && (line.king || man_may) && !line.turns_back(way)).then_some(victim)
    }

    /// The finished captures that go on from `line` by at least one hop.
    fn captures(&self, line: &Line) -> Vec<Line> {
        let has_arrived = !line.king && !line.taken.is_empty() && self.is_far(line.end());
        if has_arrived && self.is("casual english italian spanish czech") {
            return Vec::new();
        }
        let jump = |way| Some(self.captures_over(line, self.victim(line, way)?, way));
        self.capture_ways().filter_map(jump).flatten().collect()
    }

    fn captures_over(&self, line: &Line, victim: Square, way: Way) -> Vec<Line> {
        let land = |to| {
            let mut landed = line.hop(Some(victim), to);
            landed.king |= self.is("russian") && self.is_far(to);
            landed
        };
        let landed: Vec<Line> = self.open(line, victim, way).into_iter().map(land).collect();
        let mut lines: Vec<Line> = landed.iter().flat_map(|line| self.captures(line)).collect();
        if lines.is_empty() || !self.book.forced {
            lines.extend(landed.into_iter().map(|line| self.ended(line)));
        }
        lines
    }

    fn ended(&self, mut line: Line) -> Line {
        line.king |= self.is_far(line.end());
        line
    }

    fn merit(&self, line: &Line) -> (usize, Merit) {
        match self.book.longest.or((!self.book.forced).then_some(false)) {
            Some(false) => Default::default(),
            Some(true) => (line.taken.len(), self.usual_merit(line)),
            None => (0, self.usual_merit(line)),
        }
    }

    fn usual_merit(&self, line: &Line) -> Merit {
        let order: Vec<bool> = line.taken.iter().map(|at| self.is_king(*at)).collect();
        let (pieces, by_king) = (order.len(), self.is_king(line.path[0]));
        let kings = order.iter().filter(|king| **king).count();
        match self.book.name {
            "international" | "brazilian" | "canadian" => (pieces, false, 0, vec![]),
            "antidraughts" | "breakthrough" | "turkish" => (pieces, false, 0, vec![]),
            "frisian" | "frysk" => (pieces + kings, false, pieces, vec![by_king]),
            "italian" => (pieces, by_king, kings, order),
            "spanish" => (pieces, false, kings, vec![]),
            "czech" => (0, by_king, 0, vec![]),
            "casual" | "english" | "russian" | "pool" => (0, false, 0, vec![]),
            other => panic!("the priorities of {other} are not written here"),
        }
    }
}

type Merit = (usize, bool, usize, Vec<bool>);

impl Line {
    fn end(&self) -> Square {
        *self.path.last().unwrap()
    }

    fn turns_back(&self, way: Way) -> bool {
        let along = |from: usize, to: usize, way: isize| to.cmp(&from) == way.cmp(&0);
        matches!(self.path[..], [.., to, from] if along(from.row, to.row, way.0) && along(from.column, to.column, way.1))
    }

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
        let path = vec![self.path[0], self.end()];
        Self {
            path,
            taken,
            ..*self
        }
    }
}
