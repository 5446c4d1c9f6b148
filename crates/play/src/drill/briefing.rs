//! All that the trainer says, for any front end to show.

use super::{Drill, Stage};
use crate::exercise::Kind;
use crate::referee::Referee;
use crate::rehearsal::Rehearsal;
use crate::repertoire::Choice;
use crate::view::View;
use damson_core::{Colour, Notation, Square, Turn};
use damson_engine::Score;
use damson_lessons::Lesson;
use damson_puzzles::{Appraisal, Goal, Query};
use damson_text::{Message, Worded, message};

/// How an exercise stands, in words and choices. Each text is whole sentences.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Briefing {
    /// What the exercise is. It has no full stop.
    pub title: Message,
    /// What to do.
    pub task: Option<Message>,
    /// How it is going, in a word or two with no full stop.
    pub headline: Message,
    /// The refutation, the hint or the solution.
    pub detail: Option<Message>,
    /// Whether the news is good.
    pub tone: Tone,
    /// The square of the piece to move, or after a second hint its whole path.
    pub hint: Vec<Square>,
    /// The squares to mark with a star.
    pub stars: Vec<Square>,
    /// Whether the solver must wait for the engine.
    pub is_busy: bool,
    /// Whether a wrong move can be taken back.
    pub may_retry: bool,
    /// Whether the solution can be asked for.
    pub may_reveal: bool,
}

/// The kind of news in a [`Briefing`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    /// There is none.
    Plain,
    /// The last move was right.
    Right,
    /// It was wrong.
    Wrong,
}

struct Speaker<'a> {
    drill: &'a Drill,
    game: &'a Referee,
    notation: Notation,
}

impl Drill {
    pub(crate) fn briefing(&self, game: &Referee, notation: Notation) -> Briefing {
        let speaker = Speaker::new(self, game, notation);
        let awaits_hint = self.hints > 0 && self.hinted().is_none();
        let is_free = matches!(self.stage, Stage::Solving) && !awaits_hint;
        Briefing {
            title: self.exercise.title.clone(),
            task: self.exercise.goal.map(|goal| speaker.task(goal)),
            headline: self.headline(),
            detail: speaker.detail(),
            tone: self.tone(),
            hint: self.hinted_squares(),
            stars: self.stars(),
            is_busy: !is_free && self.query(game.turns().len()).is_some(),
            may_retry: self.may_retry(),
            may_reveal: self.may_reveal(),
        }
    }

    fn rehearsal(&self) -> Option<&Rehearsal> {
        match &self.exercise.kind {
            Kind::Repertoire(rehearsal) => Some(rehearsal),
            _ => None,
        }
    }

    fn stars(&self) -> Vec<Square> {
        self.lesson().map(|it| it.stars.clone()).unwrap_or_default()
    }

    fn hinted_squares(&self) -> Vec<Square> {
        match self.hinted() {
            Some(turn) if self.hints > 1 => turn.path.squares().to_vec(),
            turn => Vec::from_iter(turn.map(|it| it.path.start())),
        }
    }

    fn headline(&self) -> Message {
        match self.stage {
            Stage::Seeking(Query::Mine(..)) => message!("drill-finding"),
            Stage::Seeking(_) | Stage::Found(_) | Stage::Weighing => message!("drill-preparing"),
            Stage::Solving | Stage::Answering if self.is_on_track() => message!("drill-right"),
            Stage::Answering => message!("drill-defence-first"),
            Stage::Solving => message!("drill-your-move"),
            Stage::Judging => message!("drill-checking"),
            Stage::Refuting | Stage::Failed(_) => message!("drill-wrong"),
            Stage::Showing | Stage::Shown => message!("drill-solution"),
            Stage::Strayed => message!("drill-strayed"),
            Stage::Missed(..) => Lesson::verdict(false),
            Stage::Solved if self.lesson().is_some() => Lesson::verdict(true),
            Stage::Solved if self.rehearsal().is_some() => message!("drill-line-done"),
            Stage::Solved => message!("drill-solved"),
            Stage::Void(_) => message!("drill-void"),
            Stage::NoTables(..) => message!("drill-no-tables"),
        }
    }

    fn tone(&self) -> Tone {
        match self.stage {
            Stage::Solving | Stage::Answering if self.is_on_track() => Tone::Right,
            Stage::Solved => Tone::Right,
            _ if self.is_wrong() => Tone::Wrong,
            _ => Tone::Plain,
        }
    }

    fn is_on_track(&self) -> bool {
        self.attempt.is_some()
    }

    fn hinted(&self) -> Option<&Turn> {
        let appraised = || self.before.as_ref()?.turns.first();
        let is_hinted = self.hints > 0 && matches!(self.stage, Stage::Solving);
        is_hinted.then(|| self.book.front().or_else(appraised))?
    }
}

impl<'a> Speaker<'a> {
    const REFUTATION_PLIES: usize = 5;

    fn new(drill: &'a Drill, game: &'a Referee, notation: Notation) -> Self {
        Self {
            drill,
            game,
            notation,
        }
    }

    fn task(&self, goal: Goal) -> Message {
        let exercise = &self.drill.exercise;
        let side = self.game.profile().colour(exercise.solver);
        match (&exercise.kind, goal) {
            (Kind::Mistake(it), _) => message!("task-mistake", side, turn = self.name(it)),
            (Kind::Lesson(lesson), _) => lesson.topic.task(),
            (Kind::Repertoire(_), _) => message!("task-repertoire", side),
            (Kind::Puzzle(_), _) => self.prize(side),
            (_, Goal::Win) => message!("task-win", side),
            (_, Goal::Hold) if !exercise.book.is_empty() => message!("task-draw", side),
            (_, Goal::Hold) => message!("task-hold", side, moves = Drill::MOVES_TO_HOLD),
            (_, Goal::Best) => message!("task-best", side),
        }
    }

    fn prize(&self, side: Colour) -> Message {
        let exercise = &self.drill.exercise;
        match self.game.profile().goal {
            damson_core::Goal::GiveAway => message!("task-give-away", side),
            damson_core::Goal::Outlast if exercise.finish > 0 => message!("task-get-ahead", side),
            damson_core::Goal::Outlast => {
                message!("task-win-in", side, moves = exercise.book.len().div_ceil(2))
            }
            _ => message!("task-material", side),
        }
    }

    /// Up to two sentences or so.
    fn detail(&self) -> Option<Message> {
        let solution = || self.line(&self.game.turns()[self.drill.anchor..]);
        let (first, second) = match &self.drill.stage {
            Stage::Solving => (self.hint().or_else(|| self.encouragement())?, None),
            Stage::Failed(after) => (self.blame(after), self.refutation(after)),
            Stage::Missed(why, _) => (why.clone(), None),
            Stage::Strayed => (self.prepared()?, None),
            Stage::Shown if self.drill.rehearsal().is_some() => (self.prepared()?, None),
            Stage::Shown if self.drill.lesson().is_some() => (self.moral()?, None),
            Stage::Shown => (solution().sentence(), self.moral()),
            Stage::Solved if self.drill.rehearsal().is_some() => (self.comment()?, None),
            Stage::Solved => (self.comparison().or_else(|| self.moral())?, None),
            Stage::Void(worth) => (self.flaw(worth.as_ref()), Some(message!("drill-go-on"))),
            Stage::NoTables(pieces, can_make) => (self.need(*pieces, *can_make), None),
            Stage::Seeking(_) | Stage::Found(_) | Stage::Weighing | Stage::Judging => return None,
            Stage::Answering | Stage::Refuting | Stage::Showing => return None,
        };
        Some(Message::joined(std::iter::once(first).chain(second), " "))
    }

    fn hint(&self) -> Option<Message> {
        let (turn, profile) = (self.drill.hinted()?, self.game.profile());
        let square = profile.write_square(turn.path.start(), self.notation);
        Some(match self.drill.hints {
            1 => message!("drill-hint-piece", square),
            _ => message!("drill-hint-move", turn = self.name(turn)),
        })
    }

    fn encouragement(&self) -> Option<Message> {
        let drill = self.drill;
        let is_unseen = |it: &Appraisal| !it.is_won_by(drill.exercise.solver);
        let seeks_win = drill.goal() == Goal::Win && drill.book.is_empty();
        match seeks_win && drill.before.as_ref().is_some_and(is_unseen) {
            true => Some(message!("drill-no-win-seen")),
            false if !drill.is_on_track() => None,
            false => self.comment().or(Some(message!("drill-keep-going"))),
        }
    }

    /// What the repertoire says of the right move that has just been made.
    fn comment(&self) -> Option<Message> {
        self.drill.rehearsal()?.comment.as_ref().map(Message::plain)
    }

    /// The moves that the repertoire has here, and what it says of them.
    fn prepared(&self) -> Option<Message> {
        let choices = self.drill.rehearsal()?.choices();
        let moves = Message::one_of(choices.iter().map(|it| self.name(&it.turn)));
        let comments = choices.iter().filter_map(|Choice { turn, comment, .. }| {
            let (turn, comment) = (self.name(turn), comment.clone()?);
            Some(message!(
                "drill-comment",
                turn,
                comment,
                count = choices.len()
            ))
        });
        let parts = std::iter::once(message!("drill-prepared", moves)).chain(comments);
        Some(Message::joined(parts, " "))
    }

    /// Names the wrong move, and what it has cost.
    fn blame(&self, after: &Appraisal) -> Message {
        let drill = self.drill;
        let score = after.score_of(drill.exercise.solver);
        let turn = drill.attempt.as_ref().map(|turn| self.name(turn));
        let turn = turn.unwrap_or_default();
        let is_won = after.is_won_by(drill.exercise.solver);
        match (drill.goal(), score) {
            _ if drill.is_repeat() => message!("blame-repeat", turn),
            (Goal::Win, Score::WinsIn(_)) => message!("blame-slower", turn),
            (Goal::Win, Score::Points(_)) if after.is_exact => message!("blame-draws", turn),
            (Goal::Hold, Score::LosesIn(_)) => message!("blame-draw-lost", turn),
            (_, Score::LosesIn(_)) => message!("blame-loses", turn),
            (Goal::Win, _) if !is_won => message!("blame-no-win", turn, score),
            (Goal::Win | Goal::Hold | Goal::Best, _) => message!("blame-not-best", turn, score),
        }
    }

    fn refutation(&self, after: &Appraisal) -> Option<Message> {
        let line = self.line(&after.turns[..after.turns.len().min(Self::REFUTATION_PLIES)]);
        (!line.is_empty()).then(|| message!("drill-reply", line))
    }

    /// What there is to add at the end.
    fn moral(&self) -> Option<Message> {
        let moves = self.drill.exercise.finish;
        match &self.drill.exercise.kind {
            Kind::Puzzle(puzzle) => Some(message!("drill-theme", theme = puzzle.theme, moves)),
            Kind::Lesson(lesson) => Some(lesson.topic.moral()),
            _ => Some(self.game.outcome()?.reason.sentence()),
        }
    }

    /// The computer's own move, where the solver has found another as good.
    fn comparison(&self) -> Option<Message> {
        let best = self.drill.before.as_ref()?.turns.first()?;
        let differs = self.drill.goal() == Goal::Best && self.drill.attempt.as_ref()? != best;
        let name = self.name(best);
        differs.then(|| message!("drill-as-good", name))
    }

    fn need(&self, pieces: usize, can_make: bool) -> Message {
        let profile = self.game.profile();
        let (game, rules, width) = (&profile.game, &profile.rules, profile.size.width);
        let call = format!("{game} tables {width} --rules \"{rules}\" --pieces {pieces}");
        message!("drill-needs-tables", pieces, can_make, call)
    }

    fn flaw(&self, appraisal: Option<&Appraisal>) -> Message {
        let (exercise, profile) = (&self.drill.exercise, self.game.profile());
        let (side, rules) = (
            profile.colour(exercise.solver),
            View::rules_title(&profile.rules),
        );
        match appraisal.map(|it| (it.turns.is_empty(), it.score_of(exercise.solver))) {
            Some((true, _)) => message!("flaw-over", rules),
            Some((false, Score::LosesIn(_))) => message!("flaw-lost", rules, side),
            Some((false, _)) => message!("flaw-drawn", rules),
            None if matches!(exercise.kind, Kind::Ending(_)) => message!("flaw-too-many"),
            None => message!("flaw-none-found"),
        }
    }

    fn line(&self, turns: &[Turn]) -> String {
        Vec::from_iter(turns.iter().map(|turn| self.name(turn))).join(" ")
    }

    fn name(&self, turn: &Turn) -> String {
        self.game.profile().write_turn(turn, self.notation)
    }
}
