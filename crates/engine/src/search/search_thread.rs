//! One thread's way through the tree: its positions, its node count, and the ends of the game.

use super::domain::{Known, Move, Position, SearchDomain};
use super::frame::Frame;
use super::value::{Value, Window};
use super::{Experience, Search, Tuning};
use damson_core::{Draws, Game, History, Side, Size};

/// What all the threads of a search are given: the search, its domain, and the game up to its root.
pub(super) type Task<'a, U> = (
    &'a Search<'a>,
    &'a U,
    &'a History<<U as SearchDomain>::Game>,
);

pub(super) struct SearchThread<'a, U: SearchDomain> {
    pub(super) search: &'a Search<'a>,
    pub(super) domain: &'a U,
    /// By ply. They are made when first needed, since a position can be a megabyte.
    pub(super) frames: Vec<Frame<U::Game>>,
    pub(super) experience: &'a mut Experience,
    pub(super) tuning: Tuning,
    memory: U::Memory,
    /// The game up to the root.
    played: &'a History<U::Game>,
    /// One for each ply from the root.
    keys: Vec<u64>,
    /// Mixed into them for the table, to keep apart what is found with the counts started again.
    salt: u64,
    /// The quiet plies after which a draw can be claimed.
    claim_limit: usize,
    /// The nodes that were granted at the last look, and those of them that are left.
    granted: u64,
    left: u64,
    /// Whether a limit was reached. Values mean nothing from then on.
    pub(super) halted: bool,
    /// Whether any move of the root has needed a search, since this was last reset.
    pub(super) has_expanded: bool,
    /// Whether a line is found to be won or lost, so that all wins are no longer alike.
    pub(super) needs_lengths: bool,
}

impl<'a, U: SearchDomain> SearchThread<'a, U> {
    const LAST_PLY: usize = 127;
    /// Forty moves each.
    const PLIES_TO_CLAIM: usize = 80;
    /// The soonest that a position can come again.
    const SHORTEST_CYCLE: usize = 4;
    /// Nodes times squares between two looks at the limits: well under a millisecond's work.
    const SQUARES_PER_LOOK: usize = 1 << 16;
    /// The same for the search of a real length, which looks up every move of each position.
    const POSITIONS_PER_LOOK: u64 = 8;
    /// A table's answer may come from a file, so it brings the next look this many nodes nearer.
    const NODES_PER_PROBE: u64 = 32;
    /// Any number with no pattern in its bits.
    const AFRESH_SALT: u64 = 0x6A09_E667_F3BC_C909;

    pub(super) fn new(task: Task<'a, U>, experience: &'a mut Experience) -> Self {
        let (search, domain, played) = task;
        Self {
            search,
            domain,
            frames: vec![Frame::root(played)],
            experience,
            tuning: search.tuning,
            memory: U::Memory::default(),
            played,
            keys: vec![domain.game().key(played.position()); Self::LAST_PLY + 2],
            salt: 0,
            claim_limit: Self::claim_limit(domain.game().profile().draws),
            granted: 0,
            left: 0,
            halted: false,
            has_expanded: false,
            needs_lengths: false,
        }
    }

    fn claim_limit(draws: Draws) -> usize {
        if draws == Draws::ByClaim {
            Self::PLIES_TO_CLAIM
        } else {
            usize::MAX
        }
    }

    #[inline(always)]
    pub(super) fn position(&self, ply: usize) -> &Position<U> {
        &self.frames[ply].position
    }

    #[inline(always)]
    pub(super) fn side(&self, ply: usize) -> Side {
        self.domain.game().side_to_move(self.position(ply))
    }

    #[inline(always)]
    pub(super) fn key(&self, ply: usize) -> u64 {
        self.keys[ply] ^ self.salt
    }

    #[inline(always)]
    pub(super) fn evaluate(&mut self, ply: usize) -> Value {
        let (key, position) = (self.key(ply), &self.frames[ply].position);
        let evaluate = || Value::estimate(self.domain.evaluate(position, &mut self.memory));
        self.experience.evaluations.get_or(key, evaluate)
    }

    /// Plays `chosen` at `ply`. Returns its value for the mover, if that needs no search.
    #[inline(never)]
    pub(super) fn make_move(&mut self, ply: usize, chosen: Move<U>) -> Option<Value> {
        if self.left == 0 && !self.look_at_limits() {
            return Some(Value::DRAW);
        }
        self.left -= 1;
        if self.frames.len() == ply + 1 {
            self.add_frame();
        }
        if let [parent, child, ..] = &mut self.frames[ply..] {
            child.follow(self.domain.game(), parent, chosen);
            self.keys[ply + 1] = self.domain.game().key(&child.position);
        }
        self.experience.evaluations.prefetch(self.key(ply + 1));
        self.terminal_value(ply + 1).map(|value| -value)
    }

    /// Whether what came before the root can draw a line of `plies`, by a count or a repetition.
    pub(super) fn is_draw_near(&self, plies: usize) -> bool {
        let (root, game) = (&self.frames[0], self.domain.game());
        let until_claim = self.claim_limit.saturating_sub(root.quiet);
        let left = |clock| self.domain.plies_left(clock).unwrap_or(until_claim);
        let has_begun = root.quiet > 0 || left(root.clock) < left(game.start_clock(&root.position));
        let mut recent = self.played.recent_keys();
        has_begun && left(root.clock) <= plies
            || recent.any(|it| self.played.earlier_visits(it) > 1)
    }

    /// The value of the root's move `chosen` if play goes on after it as if nothing had been counted
    /// or repeated.
    pub(super) fn value_afresh(&mut self, chosen: Move<U>, depth: i32, window: Window) -> Value {
        self.make_move(0, chosen);
        if self.halted {
            return Value::DRAW;
        }
        let child = &mut self.frames[1];
        (child.clock, child.quiet) = (self.domain.game().start_clock(&child.position), 0);
        let had_expanded = self.has_expanded;
        self.salt = Self::AFRESH_SALT;
        let value = (self.terminal_value(1)).unwrap_or_else(|| self.value(1, depth - 1, -window));
        (self.salt, self.has_expanded) = (0, had_expanded);
        -value
    }

    #[cold]
    fn add_frame(&mut self) {
        self.frames.push(self.frames[0].copy());
    }

    /// Hands in the nodes visited, and returns whether the search may go on.
    #[cold]
    pub(super) fn look_at_limits(&mut self) -> bool {
        let left = self.search.account(self.granted - self.left);
        self.halted |= left == 0;
        let Size { width, height } = self.domain.game().profile().size;
        let interval = (Self::SQUARES_PER_LOOK / (width * height)).max(1) as u64;
        self.granted = if self.halted { 0 } else { left.min(interval) };
        self.left = self.granted;
        !self.halted
    }

    /// Looks at the limits out of turn, if the moves at `ply` took long to list.
    #[inline(always)]
    pub(super) fn pay_for_moves(&mut self, ply: usize) {
        if self.domain.were_laborious(&self.frames[ply].moves) {
            self.hasten_look(self.left);
        }
    }

    #[inline(always)]
    fn hasten_look(&mut self, nodes: u64) {
        let nodes = nodes.min(self.left);
        (self.granted, self.left) = (self.granted - nodes, self.left - nodes);
    }

    /// Whether `value` is a win or a loss, remembered from another way to the position at `ply`,
    /// that a count would forestall on this one.
    #[inline(always)]
    pub(super) fn comes_too_late(&self, value: Value, ply: usize) -> bool {
        value.plies_to_end().is_some_and(|end| {
            let frame = &self.frames[ply];
            let until_claim = self.claim_limit.saturating_sub(frame.quiet);
            let left = self.domain.plies_left(frame.clock).unwrap_or(until_claim);
            (end as usize).saturating_sub(ply) > left
        })
    }

    /// The best play in the win or loss of the root's child, if it is found within the limits and the
    /// `budget` of positions.
    pub(super) fn real_line(&self, budget: &mut u64) -> Option<Vec<Move<U>>> {
        self.domain.real_line(&self.frames[1], &mut || {
            *budget = budget.saturating_sub(1);
            let is_due = budget.is_multiple_of(Self::POSITIONS_PER_LOOK);
            *budget > 0 && (!is_due || self.search.account(Self::POSITIONS_PER_LOOK) > 0)
        })
    }

    /// The moves by which the tables end the game, once `line` has been played from the root. There
    /// are none unless it leads to `value`, as a line that is kept from an earlier search may not.
    pub(super) fn table_line(&self, line: &[Move<U>], value: Value) -> Option<Vec<Move<U>>> {
        let end = line.iter().fold(self.frames[0].copy(), |parent, chosen| {
            let mut child = parent.copy();
            child.follow(self.domain.game(), &parent, *chosen);
            child
        });
        let known = self.domain.probe_endgames(&end, true)?;
        let at_root = line.iter().fold(known.value(line.len()), |it, _| -it);
        let may_go_on = &mut || !self.search.is_overdue();
        (at_root == value).then(|| self.domain.table_line(&end, may_go_on))?
    }

    #[inline(always)]
    fn terminal_value(&mut self, ply: usize) -> Option<Value> {
        if self.domain.is_decided(self.position(ply)) {
            return Some(self.result(ply));
        }
        if self.is_drawn(ply) {
            return Some(self.draw_unless_blocked(ply));
        }
        match self.probe_endgames(ply) {
            Some(known) => {
                self.hasten_look(Self::NODES_PER_PROBE);
                Some(self.unless_repeated(known.value(ply), ply))
            }
            None => (ply >= Self::LAST_PLY).then(|| self.evaluate(ply)),
        }
    }

    /// A table's `value` at `ply`. It knows nothing of the game so far, in which the reply to the
    /// root's move may repeat a position for the third time.
    #[inline(always)]
    fn unless_repeated(&self, value: Value, ply: usize) -> Value {
        match ply == 1 && value < Value::DRAW && self.has_repeating_reply() {
            true => Value::DRAW,
            false => value,
        }
    }

    #[inline(never)]
    fn has_repeating_reply(&self) -> bool {
        let game = self.domain.game();
        let child = &self.frames[1];
        let mut replies = Vec::new();
        game.moves(&child.position, &mut replies);
        let repeats = |reply| {
            let mut after = child.position.clone();
            game.play(&mut after, reply);
            self.played.earlier_visits(game.key(&after)) > 1
        };
        child.quiet > 0 && replies.into_iter().any(repeats)
    }

    #[inline(always)]
    fn probe_endgames(&self, ply: usize) -> Option<Known> {
        let needs_length = self.needs_lengths || ply <= 1;
        self.domain.probe_endgames(&self.frames[ply], needs_length)
    }

    /// The fewest plies that the tables allow the root's child, if its real length is worth finding.
    /// That of a slow win often is not there to find, so only a search with nothing else to do tries.
    pub(super) fn doubted_length(&self) -> Option<usize> {
        match self.probe_endgames(1)? {
            Known::LongWin(plies) | Known::LongLoss(plies) => Some(plies),
            Known::Slow { plies, .. } => self.probe_endgames(0).map(|_| plies),
            Known::Win(_) | Known::Loss(_) | Known::Draw => None,
        }
    }

    #[inline(always)]
    fn is_drawn(&self, ply: usize) -> bool {
        let frame = &self.frames[ply];
        frame.quiet >= self.claim_limit
            || self.domain.game().drawn_by(frame.clock).is_some()
            || self.is_repeated(ply, frame.quiet)
    }

    /// A return to a position within the search counts as a draw, since it could be made again.
    /// One before the root must have stood twice already.
    #[inline(always)]
    fn is_repeated(&self, ply: usize, quiet: usize) -> bool {
        let key = self.keys[ply];
        let mut cycles = (Self::SHORTEST_CYCLE..quiet.min(ply) + 1).step_by(2);
        cycles.any(|plies| self.keys[ply - plies] == key)
            || quiet > ply && self.played.earlier_visits(key) > 1
    }

    /// A win comes before a draw on the same move.
    #[inline(never)]
    fn draw_unless_blocked(&mut self, ply: usize) -> Value {
        let (game, frame) = (self.domain.game(), &mut self.frames[ply]);
        match game.count_moves(&frame.position, &mut frame.moves) {
            0 => self.result(ply),
            _ => Value::DRAW,
        }
    }

    /// The value of the position at `ply`, which must have no moves.
    pub(super) fn result(&self, ply: usize) -> Value {
        match self.domain.game().winner(self.position(ply)) {
            None => Value::DRAW,
            Some(side) if side == self.side(ply) => Value::win(ply),
            Some(_) => -Value::win(ply),
        }
    }

    /// Makes the line at `ply` be `chosen` and the line that follows it.
    pub(super) fn update_pv(&mut self, ply: usize, chosen: Move<U>) {
        if let [parent, child, ..] = &mut self.frames[ply..] {
            parent.line.clone_from(&child.line);
            parent.line.push(chosen);
        }
    }
}
