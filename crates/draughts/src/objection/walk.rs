//! Follows a typed path hop by hop, to find the first one that no piece could make.

use crate::layout::between;
use crate::rules::{Crowning, Lines};
use crate::{Position, Rules};
use damson_core::{Board, Notation, Path, Profile, Side, Square};
use std::cmp::Ordering;

type Checked<T = ()> = Result<T, String>;

/// A piece on its way. The board is without it.
pub(super) struct Walk<'a> {
    rules: &'a Rules,
    profile: &'a Profile,
    notation: Notation,
    board: Board,
    side: Side,
    is_king: bool,
    taken: Vec<Square>,
    /// The way of its last hop, by rows and by columns.
    heading: Option<[Ordering; 2]>,
    /// Why the piece can make no further hop.
    stopped: Option<&'static str>,
}

impl<'a> Walk<'a> {
    const NO_MIXING: &'static str = "a step and a jump cannot mix in one turn";
    const NO_LEAPING: &'static str = "only captures go along rows and columns: a step is diagonal";

    pub(super) fn new(
        rules: &'a Rules,
        profile: &'a Profile,
        board: Board,
        notation: Notation,
    ) -> Self {
        Self {
            rules,
            profile,
            notation,
            board,
            side: Side::First,
            is_king: false,
            taken: Vec::new(),
            heading: None,
            stopped: None,
        }
    }

    /// The number of pieces that `side` takes along `path`, or the first fault in it.
    pub(super) fn follow(mut self, path: &Path, side: Side) -> Checked<usize> {
        self.pick_up(path.start(), side)?;
        for ends in path.squares().windows(2) {
            self.hop(ends[0], ends[1])?;
        }
        Ok(self.taken.len())
    }

    fn pick_up(&mut self, start: Square, side: Side) -> Checked {
        let name = self.name(start);
        let piece = self.board[start].take();
        let piece = piece.ok_or_else(|| format!("there is no piece on {name}"))?;
        let (owner, mover) = (self.profile.name(piece.side), self.profile.name(side));
        self.side = side;
        self.is_king = piece.kind == Position::<u64>::KING;
        require(
            piece.side == side,
            &format!("the piece on {name} is {owner}'s, and it is {mover}'s turn"),
        )
    }

    fn hop(&mut self, from: Square, to: Square) -> Checked {
        self.check_line(from, to)?;
        self.stopped
            .map_or(Ok(()), |reason| Err(reason.to_owned()))?;
        let jumped: Vec<Square> = between(from, to)
            .filter(|s| self.board[*s].is_some())
            .collect();
        match jumped[..] {
            [] => self.step(from, to)?,
            [victim] => self.jump(from, victim, to)?,
            _ => return Err("a jump goes over one piece at a time".to_owned()),
        }
        self.heading = Some(heading(from, to));
        self.arrive(to);
        Ok(())
    }

    fn check_line(&self, from: Square, to: Square) -> Checked {
        let (start, end) = (self.name(from), self.name(to));
        require(from != to, &format!("the piece must leave {start}"))?;
        self.check_course(from, to)?;
        let in_the_way = format!("the piece taken on {end} stays in the way until the move ends");
        require(
            self.board[to].is_none() || !self.taken.contains(&to),
            &in_the_way,
        )?;
        require(self.board[to].is_none(), &format!("{end} is occupied"))
    }

    fn check_course(&self, from: Square, to: Square) -> Checked {
        let hop = format!("{} to {}", self.name(from), self.name(to));
        let is_diagonal = from.row.abs_diff(to.row) == from.column.abs_diff(to.column);
        let fault = match (self.rules.lines, is_diagonal, is_straight(from, to)) {
            (Lines::Diagonal | Lines::Frisian, true, _) | (Lines::Turkish, _, true) => {
                return Ok(());
            }
            (Lines::Frisian, _, true) if self.profile.is_dark(to) => return Ok(()),
            (Lines::Frisian, _, true) => "play is on the dark squares".to_owned(),
            (Lines::Frisian, ..) => format!("{hop} is not along a diagonal, a row or a column"),
            (Lines::Diagonal, ..) => format!("pieces move diagonally, and {hop} is not diagonal"),
            (Lines::Turkish, ..) => {
                format!("pieces move along rows and columns, and {hop} is along neither")
            }
        };
        Err(fault)
    }

    fn step(&mut self, from: Square, to: Square) -> Checked {
        let (distance, kind) = (self.distance(from, to), self.kind());
        let is_leap = self.rules.lines == Lines::Frisian && is_straight(from, to);
        require(!is_leap, Self::NO_LEAPING)?;
        if let (2, false, Some(middle)) = (distance, self.flies(), between(from, to).next()) {
            let middle = self.name(middle);
            return Err(format!(
                "there is nothing to jump on {middle}, and a {kind} steps one square"
            ));
        }
        require(self.taken.is_empty(), Self::NO_MIXING)?;
        let may_go_there = self.is_king || !self.is_backward(from, to);
        require(may_go_there, "a man cannot move backward")?;
        let is_in_reach = distance == 1 || self.flies();
        require(is_in_reach, &format!("a {kind} steps only one square"))?;
        self.stopped = Some("a step ends the turn: only jumps can be chained");
        Ok(())
    }

    fn jump(&mut self, from: Square, victim: Square, to: Square) -> Checked {
        let may_go_back = self.is_king || self.rules.men_capture_back;
        let short = "a jump goes over a piece next to the jumper, to the square just beyond";
        self.check_victim(victim)?;
        require(self.flies() || self.distance(from, to) == 2, short)?;
        let may_go_there = may_go_back || !self.is_backward(from, to);
        require(may_go_there, "a man cannot capture backward")?;
        let turns_back = self.heading == Some(heading(to, from));
        require(
            !turns_back,
            "a piece may not turn straight back between two jumps",
        )?;
        self.taken.push(victim);
        if self.rules.lines == Lines::Turkish {
            self.board[victim] = None;
        }
        Ok(())
    }

    fn check_victim(&self, victim: Square) -> Checked {
        let name = self.name(victim);
        let is_own = self.board[victim].is_some_and(|piece| piece.side == self.side);
        let is_man = self.board[victim].is_some_and(|piece| piece.kind == Position::<u64>::MAN);
        require(
            !is_own,
            &format!("you cannot jump your own piece on {name}"),
        )?;
        require(
            !self.taken.contains(&victim),
            &format!("the piece on {name} cannot be jumped twice"),
        )?;
        require(
            self.is_king || is_man || self.rules.men_take_kings,
            "a man cannot take a king",
        )
    }

    fn arrive(&mut self, at: Square) {
        let far_row = [0, self.profile.size.height - 1][self.side.index()];
        if self.is_king || at.row != far_row {
            return;
        }
        match self.rules.crowning {
            Crowning::EndsMove => {
                self.stopped = Some("a man is crowned on the far row, which ends the turn")
            }
            Crowning::AtOnce => self.is_king = true,
            Crowning::OnlyAtEnd => {}
        }
    }

    fn flies(&self) -> bool {
        self.is_king && self.rules.flying_kings
    }

    fn kind(&self) -> &'static str {
        if self.is_king { "king" } else { "man" }
    }

    fn is_backward(&self, from: Square, to: Square) -> bool {
        to.row != from.row && (to.row > from.row) == (self.side == Side::First)
    }

    /// The squares of a hop that a piece could stand on, its last included.
    fn distance(&self, from: Square, to: Square) -> usize {
        let counts = |at: &Square| self.rules.lines == Lines::Turkish || self.profile.is_dark(*at);
        between(from, to).filter(counts).count() + 1
    }

    fn name(&self, square: Square) -> String {
        self.profile.write_square(square, self.notation)
    }
}

fn heading(from: Square, to: Square) -> [Ordering; 2] {
    [to.row.cmp(&from.row), to.column.cmp(&from.column)]
}

fn is_straight(from: Square, to: Square) -> bool {
    from.row == to.row || from.column == to.column
}

fn require(holds: bool, fault: &str) -> Checked {
    if holds { Ok(()) } else { Err(fault.to_owned()) }
}
