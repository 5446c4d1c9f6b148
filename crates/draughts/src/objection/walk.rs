//! Follows a typed path hop by hop, to find the first one that no piece could make.

use crate::layout::between;
use crate::rules::{Crowning, Lines, kind_name};
use crate::{Position, Rules};
use damson_core::{Board, Notation, Path, Profile, Side, Square};
use damson_text::{Message, message};

type Checked<T = ()> = Result<T, Message>;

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
    heading: Option<[i8; 2]>,
    /// Why the piece can make no further hop.
    stopped: Option<Message>,
}

impl<'a> Walk<'a> {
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
        let piece = piece.ok_or_else(|| message!("hop-no-piece", name))?;
        let (owner, mover) = (self.profile.colour(piece.side), self.profile.colour(side));
        self.side = side;
        self.is_king = piece.kind == Position::<u64>::KING;
        let fault = message!("hop-not-yours", name, owner, mover);
        require(piece.side == side, fault)
    }

    fn hop(&mut self, from: Square, to: Square) -> Checked {
        self.check_line(from, to)?;
        self.stopped.take().map_or(Ok(()), Err)?;
        let jumped = Vec::from_iter(between(from, to).filter(|at| self.board[*at].is_some()));
        match jumped[..] {
            [] => self.step(from, to)?,
            [victim] => self.jump(from, victim, to)?,
            _ => return Err(message!("hop-two-at-once")),
        }
        self.heading = Some(from.heading(to));
        self.arrive(to);
        Ok(())
    }

    fn check_line(&self, from: Square, to: Square) -> Checked {
        let (start, end) = (self.name(from), self.name(to));
        require(from != to, message!("hop-nowhere", start))?;
        self.check_course(from, to)?;
        match (self.board[to], self.taken.contains(&to)) {
            (None, _) => Ok(()),
            (Some(_), true) => Err(message!("hop-taken-in-the-way", end)),
            (Some(_), false) => Err(message!("hop-occupied", end)),
        }
    }

    fn check_course(&self, from: Square, to: Square) -> Checked {
        let (start, end) = (self.name(from), self.name(to));
        let is_diagonal = from.row.abs_diff(to.row) == from.column.abs_diff(to.column);
        match (self.rules.lines, is_diagonal, is_straight(from, to)) {
            (Lines::Diagonal | Lines::Frisian, true, _) | (Lines::Turkish, _, true) => Ok(()),
            (Lines::Frisian, _, true) if self.profile.is_dark(to) => Ok(()),
            (Lines::Frisian, _, true) => Err(message!("hop-light-square")),
            (Lines::Frisian, ..) => Err(message!("hop-off-line", start, end)),
            (Lines::Diagonal, ..) => Err(message!("hop-not-diagonal", start, end)),
            (Lines::Turkish, ..) => Err(message!("hop-not-straight", start, end)),
        }
    }

    fn step(&mut self, from: Square, to: Square) -> Checked {
        let (distance, kind) = (self.distance(from, to), kind_name(self.is_king));
        let is_leap = self.rules.lines == Lines::Frisian && is_straight(from, to);
        require(!is_leap, message!("hop-leap"))?;
        if let (2, false, Some(middle)) = (distance, self.flies(), between(from, to).next()) {
            let middle = self.name(middle);
            return Err(message!("hop-nothing-to-jump", middle, kind));
        }
        require(self.taken.is_empty(), message!("hop-mixed"))?;
        let may_go_there = self.is_king || !self.is_backward(from, to);
        require(may_go_there, message!("hop-step-back"))?;
        let is_in_reach = distance == 1 || self.flies();
        require(is_in_reach, message!("hop-long-step", kind))?;
        self.stopped = Some(message!("hop-after-step"));
        Ok(())
    }

    fn jump(&mut self, from: Square, victim: Square, to: Square) -> Checked {
        let may_go_back = self.is_king || self.rules.men_capture_back;
        let short = message!("hop-long-jump");
        self.check_victim(victim)?;
        require(self.flies() || self.distance(from, to) == 2, short)?;
        let may_go_there = may_go_back || !self.is_backward(from, to);
        require(may_go_there, message!("hop-capture-back"))?;
        let turns_back = self.heading == Some(to.heading(from));
        require(!turns_back, message!("hop-turn-back"))?;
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
        require(!is_own, message!("hop-own-piece", name))?;
        require(!self.taken.contains(&victim), message!("hop-twice", name))?;
        let may_take = self.is_king || is_man || self.rules.men_take_kings;
        require(may_take, message!("hop-man-takes-king"))
    }

    fn arrive(&mut self, at: Square) {
        let far_row = [0, self.profile.size.height - 1][self.side.index()];
        if self.is_king || at.row != far_row {
            return;
        }
        match self.rules.crowning {
            Crowning::EndsMove => self.stopped = Some(message!("hop-after-crowning")),
            Crowning::AtOnce => self.is_king = true,
            Crowning::OnlyAtEnd => {}
        }
    }

    fn flies(&self) -> bool {
        self.is_king && self.rules.flying_kings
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

fn is_straight(from: Square, to: Square) -> bool {
    from.row == to.row || from.column == to.column
}

fn require(holds: bool, fault: Message) -> Checked {
    if holds { Ok(()) } else { Err(fault) }
}
