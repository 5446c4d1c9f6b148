//! One attempt at an exercise: what is right, what is wrong, and what happens next.
//!
//! 1. A position with no known solution is appraised, which shows whether it has one.
//! 2. The solver moves. A move of the known solution is right, and in a puzzle any other is wrong.
//!    A lesson or a repertoire judges the move itself. Otherwise the appraisals before and after
//!    it decide.
//! 3. The defence answers a right move, and the refutation a wrong one.
//!
//! The drill only decides. The controller makes the moves that it returns.

mod briefing;

pub use briefing::{Briefing, Tone};

use crate::exercise::{Exercise, Kind};
use crate::refusal::Refusal;
use damson_core::{GameState, Turn};
use damson_lessons::{Judgement, Lesson};
use damson_puzzles::{Appraisal, BasicEnding, Finding, Goal, Placement, Puzzle, Query};
use damson_text::Message;
use std::collections::VecDeque;

/// An exercise, and how far the solver has come.
#[derive(Clone, Debug)]
pub(crate) struct Drill {
    pub(crate) exercise: Exercise,
    pub(crate) stage: Stage,
    /// What is left of the known solution. It is empty once the solver has left that.
    book: VecDeque<Turn>,
    /// The plies before the solver's present turn.
    anchor: usize,
    /// The plies of the game up to which a solution that is being shown may be searched on.
    horizon: usize,
    /// The appraisal at the anchor.
    before: Option<Appraisal>,
    /// The solver's last move.
    attempt: Option<Turn>,
    /// The hints that were asked for at this turn.
    hints: usize,
    /// Whether it was solved with no help and no wrong move, once that is settled.
    pub(crate) mark: Option<bool>,
}

#[derive(Clone, Debug)]
pub(crate) enum Stage {
    /// There is no exercise yet, and this query looks for one.
    Seeking(Query),
    /// It has found this, which needs a board of its own.
    Found(Box<Exercise>),
    /// The first appraisal is awaited.
    Weighing,
    Solving,
    /// The solver has left the known solution, and the appraisals are awaited.
    Judging,
    /// The known defence is about to be played.
    Answering,
    /// The move is wrong, and the refutation is awaited.
    Refuting,
    /// The move was wrong, and this was the position after it.
    Failed(Appraisal),
    /// The move was wrong in a lesson, for this reason. A reply that shows it may be yet to come.
    Missed(Message, Option<Turn>),
    /// The move is not in the repertoire.
    Strayed,
    /// The solution is being played.
    Showing,
    Shown,
    Solved,
    /// Nothing can be solved: the position is worth this, or nothing was found.
    Void(Option<Appraisal>),
    /// The ending has so many pieces that it needs tables, and whether those can be made.
    NoTables(usize, bool),
}

impl Drill {
    /// The solver's moves that hold a draw.
    pub(crate) const MOVES_TO_HOLD: usize = 10;
    /// The plies that are shown of the engine's line, where only its first move was asked for.
    const SHOWN_PLIES: usize = 5;
    /// Those that are shown of one search's line for a problem, and after which no search follows.
    const STRETCH: usize = 13;
    const LONGEST_SHOWN: usize = 30;

    pub(crate) fn new(exercise: Exercise) -> Self {
        let has_book = exercise.goal.is_some() && !exercise.book.is_empty();
        let is_known = has_book || exercise.goal == Some(Goal::Best);
        let mut drill = Self {
            book: exercise.book.iter().cloned().collect(),
            anchor: exercise.lead.len(),
            exercise,
            stage: Stage::Weighing,
            horizon: 0,
            before: None,
            attempt: None,
            hints: 0,
            mark: None,
        };
        if is_known {
            drill.open();
        }
        drill
    }

    fn open(&mut self) {
        self.stage = match self.exercise.first_mover() == self.exercise.solver {
            true => Stage::Solving,
            false => Stage::Answering,
        };
    }

    fn goal(&self) -> Goal {
        self.exercise.goal.unwrap_or(Goal::Best)
    }

    /// What it wants to know, and after how many plies of a game that has `plies`.
    pub(crate) fn query(&self, plies: usize) -> Option<(usize, Query)> {
        let appraise = Query::Appraise(self.exercise.rigour());
        let (is_unknown, has_book) = (self.before.is_none(), !self.book.is_empty());
        match self.stage {
            Stage::Seeking(query) => Some((plies, query)),
            Stage::Judging if is_unknown => Some((self.anchor, appraise)),
            Stage::Answering | Stage::Showing if has_book => Some((plies, Query::Pause)),
            Stage::Missed(_, Some(_)) => Some((plies, Query::Pause)),
            Stage::Solving if has_book || !is_unknown => None,
            Stage::Weighing | Stage::Solving | Stage::Judging => Some((plies, appraise)),
            Stage::Answering | Stage::Refuting | Stage::Showing => Some((plies, appraise)),
            Stage::Found(_) | Stage::Failed(_) | Stage::Shown | Stage::Solved => None,
            Stage::Missed(_, None) | Stage::Strayed | Stage::Void(_) | Stage::NoTables(..) => None,
        }
    }

    /// Takes in the solver's `turn`, which has led to `game`.
    pub(crate) fn hear_move(&mut self, turn: Turn, game: &GameState) {
        match &mut self.exercise.kind {
            Kind::Lesson(lesson) => {
                let judgement = lesson.judge(game, &turn);
                self.hear_judgement(judgement);
            }
            Kind::Repertoire(rehearsal) => match rehearsal.hear(game) {
                Some(sequel) if sequel.is_empty() => self.succeed(),
                Some(sequel) => self.hear_judgement(Judgement::OnTrack(sequel)),
                None => self.stage = Stage::Strayed,
            },
            _ => self.check_book(&turn, game),
        }
        self.attempt = Some(turn);
    }

    fn lesson(&self) -> Option<&Lesson> {
        match &self.exercise.kind {
            Kind::Lesson(lesson) => Some(lesson),
            _ => None,
        }
    }

    fn hear_judgement(&mut self, judgement: Judgement) {
        match judgement {
            Judgement::Done => self.succeed(),
            Judgement::OnTrack(line) => (self.book, self.stage) = (line.into(), Stage::Answering),
            Judgement::Missed(why, reply) => self.stage = Stage::Missed(why, reply),
        }
    }

    fn check_book(&mut self, turn: &Turn, game: &GameState) {
        let is_won = game.outcome().and_then(|it| it.winner) == Some(turn.side);
        let is_known = self.book.pop_front_if(|it| is_same(it, turn)).is_some();
        match self.exercise.kind {
            _ if is_won || is_known && self.book.is_empty() => self.succeed(),
            _ if is_known => self.stage = Stage::Answering,
            Kind::Puzzle(_) => {
                self.forfeit();
                self.stage = Stage::Refuting;
            }
            _ => self.stage = Stage::Judging,
        }
    }

    /// Takes in the answer to its query, and returns the move to make in `game`, if any.
    pub(crate) fn hear(&mut self, finding: Finding, game: &GameState) -> Option<Turn> {
        let is_paused = matches!(self.query(game.plies()), Some((_, Query::Pause)));
        let found = match finding {
            Finding::Appraisal(appraisal) => return self.hear_appraisal(appraisal, game),
            Finding::Nothing if is_paused => return self.follow_book(game),
            Finding::Nothing => None,
            Finding::NoTables(index, can_make) => return self.lack_tables(index, can_make),
            Finding::Puzzle(line) => Puzzle::read(&line, game).map(Exercise::puzzle),
            Finding::Ending(index, text) => {
                Placement::read(&text, game).map(|it| Exercise::ending(it, Some(index)))
            }
        };
        self.stage = found.map(Box::new).map_or(Stage::Void(None), Stage::Found);
        None
    }

    fn lack_tables(&mut self, index: usize, can_make: bool) -> Option<Turn> {
        self.stage = Stage::NoTables(BasicEnding::ALL.get(index)?.pieces(), can_make);
        self.exercise.title = Exercise::ending(self.exercise.start.clone(), Some(index)).title;
        None
    }

    fn hear_appraisal(&mut self, appraisal: Appraisal, game: &GameState) -> Option<Turn> {
        match self.stage {
            Stage::Weighing => self.weigh(appraisal),
            Stage::Judging if self.before.is_some() => return self.judge(appraisal, game),
            Stage::Solving | Stage::Judging => self.before = Some(appraisal),
            Stage::Refuting => return self.fail(appraisal),
            Stage::Answering => return self.defend(appraisal.turns.first()?.clone(), game),
            Stage::Showing => self.show_on(&appraisal, game),
            Stage::Seeking(_) | Stage::Found(_) | Stage::Failed(_) | Stage::Missed(..) => {}
            Stage::Strayed
            | Stage::Shown
            | Stage::Solved
            | Stage::Void(_)
            | Stage::NoTables(..) => {}
        }
        None
    }

    fn weigh(&mut self, appraisal: Appraisal) {
        let solver = self.exercise.solver;
        let goal = *self.exercise.goal.get_or_insert(match appraisal.is_exact {
            _ if appraisal.is_won_by(solver) => Goal::Win,
            true => Goal::Hold,
            false => Goal::Best,
        });
        if appraisal.turns.is_empty()
            || self.book.is_empty() && goal.is_ruled_out(solver, &appraisal)
        {
            self.stage = Stage::Void(Some(appraisal));
        } else {
            self.before = Some(appraisal).filter(|it| it.mover == solver);
            self.open();
        }
    }

    fn judge(&mut self, after: Appraisal, game: &GameState) -> Option<Turn> {
        if !self.is_right(&after)? {
            return self.fail(after);
        }
        self.book.clear();
        if self.is_reached(&after, game) {
            self.succeed();
            return None;
        }
        self.defend(after.turns.first()?.clone(), game)
    }

    fn is_right(&self, after: &Appraisal) -> Option<bool> {
        let (before, attempt) = (self.before.as_ref()?, self.attempt.as_ref()?);
        let is_best = !after.is_exact && is_same(before.turns.first()?, attempt);
        let will_do = self.goal().accepts(self.exercise.solver, before, after);
        Some(is_best || will_do && !self.is_repeat())
    }

    /// Whether the solver has made the game's own mistake again.
    fn is_repeat(&self) -> bool {
        let is_played = |played| self.attempt.as_ref().is_some_and(|it| is_same(it, played));
        matches!(&self.exercise.kind, Kind::Mistake(played) if is_played(played))
    }

    /// Whether a right move, which has led to `game`, is the last that is asked for.
    fn is_reached(&self, after: &Appraisal, game: &GameState) -> bool {
        let is_ending = matches!(self.exercise.kind, Kind::Ending(_));
        let is_held = || game.plies().div_ceil(2) >= Self::MOVES_TO_HOLD || game.claim().is_some();
        after.turns.is_empty()
            || match self.goal() {
                Goal::Best => true,
                Goal::Hold => is_held(),
                Goal::Win => !is_ending && after.has_gained(game, self.exercise.solver),
            }
    }

    /// Returns `defence`, after which it is the solver's turn unless the game is over.
    fn defend(&mut self, defence: Turn, game: &GameState) -> Option<Turn> {
        let (mut after, solver) = (game.clone(), self.exercise.solver);
        after.play(&defence.path).ok()?;
        match Appraisal::of_end(&after) {
            Some(end) if self.goal().is_ruled_out(solver, &end) => _ = self.fail(end),
            Some(_) => self.succeed(),
            None => {
                (self.anchor, self.before, self.hints) = (after.plies(), None, 0);
                self.stage = Stage::Solving;
            }
        }
        Some(defence)
    }

    fn follow_book(&mut self, game: &GameState) -> Option<Turn> {
        if let Stage::Missed(_, reply) = &mut self.stage {
            return reply.take();
        }
        let turn = self.book.pop_front()?;
        if matches!(self.stage, Stage::Showing) {
            if self.book.is_empty() && game.plies() + 1 >= self.horizon {
                self.stage = Stage::Shown;
            }
            return Some(turn);
        }
        let defence = self.defend(turn, game);
        if self.book.is_empty() && self.attempt.is_some() {
            self.succeed();
        }
        defence
    }

    fn succeed(&mut self) {
        self.mark.get_or_insert(true);
        self.stage = Stage::Solved;
    }

    fn fail(&mut self, after: Appraisal) -> Option<Turn> {
        let refutation = after.turns.first().cloned();
        self.stage = match self.attempt {
            Some(_) => Stage::Failed(after),
            None => Stage::Void(Some(after)),
        };
        self.forfeit();
        refutation
    }

    /// Counts it as failed, unless it has a mark already or nothing to solve.
    pub(crate) fn forfeit(&mut self) {
        if self.may_reveal() {
            self.mark.get_or_insert(false);
            if let Kind::Repertoire(rehearsal) = &mut self.exercise.kind {
                rehearsal.note(false);
            }
        }
    }

    pub(crate) fn hint(&mut self) {
        self.forfeit();
        self.hints += 1;
    }

    /// Whether the solver came to its end themselves, after any slips, or was shown the solution.
    pub(crate) fn finish(&self) -> Option<bool> {
        match self.stage {
            Stage::Solved => Some(true),
            Stage::Showing | Stage::Shown => Some(false),
            _ => None,
        }
    }

    /// Takes back the wrong move, or a lesson's solution. Returns the anchor, to which the game must
    /// go back.
    pub(crate) fn retry(&mut self) -> Result<usize, Refusal> {
        if !self.may_retry() {
            return Err(Refusal::NothingToRetry);
        }
        match self.is_wrong() {
            true => (self.stage, self.attempt) = (Stage::Solving, None),
            false => *self = Self::new(self.exercise.clone()),
        }
        Ok(self.anchor)
    }

    pub(crate) fn may_retry(&self) -> bool {
        self.is_wrong() || self.lesson().is_some() && matches!(self.stage, Stage::Shown)
    }

    pub(crate) fn is_wrong(&self) -> bool {
        matches!(
            self.stage,
            Stage::Refuting | Stage::Failed(_) | Stage::Missed(..) | Stage::Strayed
        )
    }

    fn may_reveal(&self) -> bool {
        self.is_wrong() || matches!(self.stage, Stage::Solving | Stage::Judging)
    }

    /// Starts to show the solution. Returns the anchor, to which the game must go back.
    pub(crate) fn reveal(&mut self) -> Result<usize, Refusal> {
        if !self.may_reveal() {
            return Err(Refusal::NothingToReveal);
        }
        self.forfeit();
        let is_known = !self.book.is_empty();
        if !is_known && let Some(before) = &self.before {
            self.book = self.excerpt(before);
        }
        // The engine's line can stop short of the gain, and is then searched on from its end.
        let is_open = !is_known && self.goal() == Goal::Win;
        self.horizon = self.anchor + if is_open { Self::LONGEST_SHOWN } else { 0 };
        self.stage = Stage::Showing;
        Ok(self.anchor)
    }

    /// Shows the line of `appraisal`, which is that of `game`, unless enough has been shown.
    fn show_on(&mut self, appraisal: &Appraisal, game: &GameState) {
        let has_begun = game.plies() > self.anchor;
        self.book = self.excerpt(appraisal);
        if self.book.is_empty() || has_begun && appraisal.has_gained(game, self.exercise.solver) {
            self.stage = Stage::Shown;
        }
    }

    fn excerpt(&self, appraisal: &Appraisal) -> VecDeque<Turn> {
        let plies = match (self.goal(), &self.exercise.kind) {
            (Goal::Win, Kind::Ending(_)) => appraisal.turns.len(),
            (Goal::Win | Goal::Hold, _) => Self::STRETCH,
            (Goal::Best, _) => Self::SHOWN_PLIES,
        };
        appraisal.turns.iter().take(plies).cloned().collect()
    }
}

/// Whether two turns of one position are one move, by whatever paths.
fn is_same(one: &Turn, other: &Turn) -> bool {
    let ends = |turn: &Turn| (turn.path.start(), turn.path.end(), turn.removed().count());
    let is_shared = |taken| other.removed().any(|it| it == taken);
    ends(one) == ends(other) && one.removed().all(is_shared)
}
