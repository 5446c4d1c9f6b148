//! All that the trainer says, for any front end to show.

use super::{Drill, Stage};
use crate::exercise::Kind;
use crate::referee::Referee;
use damson_core::{Notation, Profile, Square, Turn};
use damson_engine::Score;
use damson_puzzles::{Appraisal, Goal, Query};

/// How an exercise stands, in words and choices. Each text is whole sentences, or empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Briefing {
    /// What the exercise is. It has no full stop.
    pub title: String,
    /// What to do.
    pub task: String,
    /// How it is going, in a word or two with no full stop.
    pub headline: &'static str,
    /// The refutation, the hint or the solution.
    pub detail: String,
    /// Whether the news is good.
    pub tone: Tone,
    /// The square of the piece to move, or after a second hint its whole path.
    pub hint: Vec<Square>,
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
        let (speaker, (headline, tone)) = (Speaker::new(self, game, notation), self.headline());
        let awaits_hint = self.hints > 0 && self.hinted().is_none();
        let is_free = matches!(self.stage, Stage::Solving) && !awaits_hint;
        Briefing {
            title: self.exercise.title.clone(),
            task: speaker.task(),
            headline,
            detail: speaker.detail().trim().to_owned(),
            tone,
            hint: self.hinted_squares(),
            is_busy: !is_free && self.query(game.turns().len()).is_some(),
            may_retry: self.may_retry(),
            may_reveal: self.may_reveal(),
        }
    }

    fn hinted_squares(&self) -> Vec<Square> {
        match self.hinted() {
            Some(turn) if self.hints > 1 => turn.path.squares().to_vec(),
            turn => Vec::from_iter(turn.map(|it| it.path.start())),
        }
    }

    fn headline(&self) -> (&'static str, Tone) {
        match self.stage {
            Stage::Seeking(Query::Mine(_)) => ("Finding a puzzle", Tone::Plain),
            Stage::Seeking(_) | Stage::Found(_) | Stage::Weighing => ("Getting ready", Tone::Plain),
            Stage::Solving | Stage::Answering if self.is_on_track() => ("Right", Tone::Right),
            Stage::Answering => ("The defence moves first", Tone::Plain),
            Stage::Solving => ("Your move", Tone::Plain),
            Stage::Judging => ("Checking", Tone::Plain),
            Stage::Refuting | Stage::Failed(_) => ("Wrong", Tone::Wrong),
            Stage::Showing | Stage::Shown => ("The solution", Tone::Plain),
            Stage::Solved => ("Solved", Tone::Right),
            Stage::Void(_) => ("Nothing to solve", Tone::Plain),
            Stage::NoTables(..) => ("Larger tables are needed", Tone::Plain),
        }
    }

    fn is_on_track(&self) -> bool {
        self.attempt.is_some()
    }

    fn hinted(&self) -> Option<&Turn> {
        let best = self
            .book
            .front()
            .or(self.before.as_ref().and_then(|it| it.turns.first()));
        let is_hinted = self.hints > 0 && matches!(self.stage, Stage::Solving);
        if is_hinted { best } else { None }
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

    fn task(&self) -> String {
        let exercise = &self.drill.exercise;
        let name = self.game.profile().name(exercise.solver);
        let task = |goal| format!("{name} {}.", self.aim(goal));
        exercise.goal.map(task).unwrap_or_default()
    }

    fn aim(&self, goal: Goal) -> String {
        let (exercise, profile) = (&self.drill.exercise, self.game.profile());
        let (moves, to_hold) = (exercise.book.len().div_ceil(2), Drill::MOVES_TO_HOLD);
        match (&exercise.kind, goal) {
            (Kind::Mistake(it), _) => format!("played {} here. Find a better move", self.name(it)),
            (Kind::Puzzle(_), _) if profile.goal != damson_core::Goal::Outlast => {
                Self::prize(profile).to_owned()
            }
            (Kind::Puzzle(_), _) if exercise.finish > 0 => {
                "to play and win, by getting a stone ahead".to_owned()
            }
            (Kind::Puzzle(_), _) if moves == 1 => "to play and win at once".to_owned(),
            (Kind::Puzzle(_), _) => format!("to play and win in {moves} moves"),
            (_, Goal::Win) => "to win".to_owned(),
            (_, Goal::Hold) if moves > 0 => "to draw".to_owned(),
            (_, Goal::Hold) => format!("to draw: hold out for {to_hold} moves"),
            (_, Goal::Best) => "to play the best move".to_owned(),
        }
    }

    fn prize(profile: &Profile) -> &'static str {
        match profile.goal {
            damson_core::Goal::GiveAway => "to play and win, by being left with no move",
            _ => "to play and win material or the game",
        }
    }

    fn detail(&self) -> String {
        let solution = || self.line(&self.game.turns()[self.drill.anchor..]);
        match &self.drill.stage {
            Stage::Solving => self.hint().unwrap_or_else(|| self.encouragement()),
            Stage::Failed(after) => format!("{} {}", self.blame(after), self.refutation(after)),
            Stage::Shown => format!("{}. {}", solution(), self.moral()),
            Stage::Solved => self.comparison().unwrap_or_else(|| self.moral()),
            Stage::Void(worth) => format!("{} Go on to another.", self.flaw(worth.as_ref())),
            Stage::NoTables(pieces, can_make) => self.need(*pieces, *can_make),
            Stage::Seeking(_) | Stage::Found(_) | Stage::Weighing | Stage::Judging => String::new(),
            Stage::Answering | Stage::Refuting | Stage::Showing => String::new(),
        }
    }

    fn hint(&self) -> Option<String> {
        let turn = self.drill.hinted()?;
        let square = self
            .game
            .profile()
            .write_square(turn.path.start(), self.notation);
        Some(match self.drill.hints {
            1 => format!("Move the piece on {square}."),
            _ => format!("Play {}.", self.name(turn)),
        })
    }

    fn encouragement(&self) -> String {
        let (drill, solver) = (self.drill, self.drill.exercise.solver);
        let is_unseen = drill
            .before
            .as_ref()
            .is_some_and(|it| !it.is_won_by(solver));
        let words = match drill.goal() {
            Goal::Win if is_unseen && drill.book.is_empty() => {
                "The computer sees no win yet, so it can only tell you if a move is worse than its own."
            }
            Goal::Win | Goal::Hold | Goal::Best if drill.is_on_track() => "Keep going.",
            Goal::Win | Goal::Hold | Goal::Best => "",
        };
        words.to_owned()
    }

    /// Names the wrong move, and what it has cost.
    fn blame(&self, after: &Appraisal) -> String {
        let (drill, score) = (self.drill, after.score_of(self.drill.exercise.solver));
        let cost = match (drill.goal(), score) {
            _ if drill.is_repeat() => "is the move that was played in the game".to_owned(),
            (Goal::Win, Score::WinsIn(_)) => "wins too, but more slowly".to_owned(),
            (Goal::Win, Score::Points(_)) if after.is_exact => {
                "throws away the win: it is a draw".to_owned()
            }
            (Goal::Hold, Score::LosesIn(_)) => "throws away the draw: it loses".to_owned(),
            (_, Score::LosesIn(_)) => "loses".to_owned(),
            (Goal::Win, _) if !after.is_won_by(drill.exercise.solver) => {
                format!("does not win ({score})")
            }
            (Goal::Win | Goal::Hold | Goal::Best, _) => format!("is not the best ({score})"),
        };
        let name = drill.attempt.as_ref().map(|turn| self.name(turn));
        format!("{} {cost}.", name.unwrap_or_default())
    }

    fn refutation(&self, after: &Appraisal) -> String {
        match &after.turns[..after.turns.len().min(Self::REFUTATION_PLIES)] {
            [] => String::new(),
            turns => format!("The reply is {}.", self.line(turns)),
        }
    }

    /// What there is to add at the end.
    fn moral(&self) -> String {
        match (&self.drill.exercise.kind, self.game.outcome()) {
            (Kind::Puzzle(puzzle), _) => {
                format!("The theme is: {}. {}", puzzle.theme.name(), self.finish())
            }
            (_, Some(outcome)) => format!("{}.", outcome.reason),
            (_, None) => String::new(),
        }
    }

    fn finish(&self) -> String {
        match self.drill.exercise.finish {
            0 => String::new(),
            1 => "The win is proved, and takes one more move.".to_owned(),
            moves => format!("The win is proved, and takes at most {moves} more moves."),
        }
    }

    /// The computer's own move, where the solver has found another as good.
    fn comparison(&self) -> Option<String> {
        let best = self.drill.before.as_ref()?.turns.first()?;
        let differs = self.drill.goal() == Goal::Best && self.drill.attempt.as_ref()? != best;
        let name = self.name(best);
        differs.then(|| format!("That is about as good as the computer's {name}."))
    }

    fn need(&self, pieces: usize, can_make: bool) -> String {
        let Profile {
            game, rules, size, ..
        } = self.game.profile();
        let call = format!(
            "{game} tables {} --rules \"{rules}\" --pieces {pieces}",
            size.width
        );
        let way = match can_make {
            true => format!("which the program makes once: {call}"),
            false => "which only the program can make, and not on every board".to_owned(),
        };
        format!(
            "This lesson needs the tables of {pieces} pieces, {way}. Your place is kept. Go on to practise from lesson 1."
        )
    }

    fn flaw(&self, appraisal: Option<&Appraisal>) -> String {
        let (exercise, profile) = (&self.drill.exercise, self.game.profile());
        let name = profile.name(exercise.solver);
        let cause = match appraisal.map(|it| (it.turns.is_empty(), it.score_of(exercise.solver))) {
            Some((true, _)) => "the game is over".to_owned(),
            Some((false, Score::LosesIn(_))) => format!("{name} loses against best play"),
            Some((false, _)) => "it is a draw with best play".to_owned(),
            None if matches!(exercise.kind, Kind::Ending(_)) => {
                return "The tables do not hold these pieces: set up fewer.".to_owned();
            }
            None => {
                return "No puzzle turned up here: the usual rules and board have many.".to_owned();
            }
        };
        format!(
            "This has no solution under the {} rules, as {cause}.",
            profile.rules
        )
    }

    fn line(&self, turns: &[Turn]) -> String {
        Vec::from_iter(turns.iter().map(|turn| self.name(turn))).join(" ")
    }

    fn name(&self, turn: &Turn) -> String {
        self.game.profile().write_turn(turn, self.notation)
    }
}
