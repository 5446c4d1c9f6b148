//! Training, by reading a line and printing a board.

use super::conversation::{Conversation, Talk, print};
use super::diagram::Diagram;
use super::input::{Answer, Input, Line};
use crate::command::Command;
use crate::interpreter::Reply;
use crate::phrases::full_stop;
use crate::word::Mode;
use damson_native::Progress;
use damson_play::{Action, Briefing, Browse, Evaluation, NodeId, Play, Refusal, Tone};
use damson_session::{Course, CourseKind, Session, Training};
use damson_store::Done;
use damson_text::{Message, Worded, message};

/// Shows a session's exercises, and takes the answers.
#[derive(Default)]
pub struct Tutor {
    /// Whether the user asked for the squares' numbers.
    numbers: bool,
    /// The game and the position that were printed last.
    shown: Option<(u64, NodeId)>,
    /// The moves of the game that the solver has made or been told of.
    known: usize,
    /// What has been said since the solver's last action.
    said: Vec<Message>,
    /// The rating and the warning, as they were last told.
    notes: [Option<Message>; 2],
    /// Whether the user has been told what costs rating.
    knows_stake: bool,
}

impl Conversation for Talk<'_, Tutor> {
    const MODE: Mode = Mode::Training;

    fn greet(&mut self) -> Done {
        self.say(message!("tutor-greeting"))
    }

    fn ask(&mut self) -> Answer {
        let Some(training) = self.wait()? else {
            return Ok(Some(Line::End));
        };
        if let Some(farewell) = &training.farewell {
            return self.say(farewell).map(|()| Some(Line::End));
        }
        let prompt = self.prompt(&training.briefing);
        self.report(training)?;
        self.input.ask_beside(prompt, self.session)
    }

    fn settle(&mut self, command: Command) -> Done<Command> {
        let command = match command {
            Command::Nothing => self.on_enter(),
            Command::New => Command::NextExercise,
            Command::Rematch(_) | Command::Save(..) => {
                Command::Invalid(Refusal::NotInTraining.message())
            }
            other => other,
        };
        if command == Command::NextExercise {
            self.session.scheduler.evaluation = Evaluation::Off;
        }
        Ok(command)
    }

    fn show(&mut self, reply: Reply) -> Done {
        match reply {
            Reply::Acted(acted) => self.follow(&acted.action),
            Reply::Help => {
                print(self.phrases().words(Self::MODE))?;
                self.say(message!("tutor-other-words"))
            }
            Reply::Board => self.show_board(),
            other => self.tell(other),
        }
    }
}

impl Tutor {
    /// Goes on until the user leaves or the exercises of `session` run out. Squares are written as
    /// `numbers`, or as the rules do.
    ///
    /// # Errors
    ///
    /// If input or output fails, or the engine stops.
    pub fn run(session: &mut Session, input: &mut Input, numbers: bool) -> Done {
        let tutor = Self {
            numbers,
            ..Self::default()
        };
        let mut talk = Talk::new(session, input, numbers, tutor);
        talk.converse().map(drop)
    }

    /// Sets the mistakes of the session's game, and then puts that back.
    pub(crate) fn teach(session: &mut Session, numbers: bool, input: &mut Input) -> Done {
        let game = match Course::mistakes(&session.view()).and_then(|it| session.train(it)) {
            Ok(game) => game,
            Err(cause) => return print(session.context().say(message!("term-refused", cause))),
        };
        let taught = Tutor::run(session, input, numbers);
        session.replace(game);
        taught
    }
}

impl Talk<'_, Tutor> {
    const SHOWN_PLIES: usize = 6;

    fn training(&self) -> Option<Training> {
        self.session.training(self.diagram.naming.notation())
    }

    /// Waits for the engine. Right and wrong are told as soon as they are known.
    fn wait(&mut self) -> Done<Option<Training>> {
        let mut progress = None;
        while let Some(Training { briefing, .. }) = self.training().filter(|it| self.is_busy(it)) {
            let view = self.session.view();
            if let Some(review) = view.reviewing {
                let language = &self.session.context().language;
                let bar =
                    progress.get_or_insert_with(|| Progress::new(briefing.headline, language));
                bar.set(review.done() as u64, view.game.turns().len() as u64);
            } else if briefing.tone != Tone::Plain || briefing.task.is_none() {
                progress = None;
                self.say_once(Some(full_stop(&briefing.headline)))?;
            }
            self.session.wait()?;
        }
        Ok(self.training())
    }

    fn is_busy(&self, training: &Training) -> bool {
        training.briefing.is_busy
            || self.session.view().is_analysing && self.session.scheduler.is_awaited()
    }

    fn report(&mut self, training: Training) -> Done {
        if self.own.shown.map(|(serial, _)| serial) != Some(self.session.serial()) {
            self.introduce(&training)?;
        }
        self.show_changes(training.course)?;
        if !self.session.view().is_analysing {
            self.tell_verdict(&training.briefing)?;
        } else {
            self.say_once(self.phrases().evaluation(Self::SHOWN_PLIES))?;
        }
        self.tell_notes(training)
    }

    fn tell_notes(&mut self, training: Training) -> Done {
        if training.is_at_stake && !std::mem::replace(&mut self.own.knows_stake, true) {
            self.say_each(training.stake())?;
        }
        let notes = [training.standing.map(full_stop), training.warning];
        let before = std::mem::replace(&mut self.own.notes, notes);
        let news = self.own.notes.iter().filter(|it| !before.contains(it));
        self.say_each(news.flatten())
    }

    fn tell_verdict(&mut self, briefing: &Briefing) -> Done {
        if briefing.tone != Tone::Plain || !briefing.may_reveal {
            self.say_once(Some(full_stop(&briefing.headline)))?;
        }
        self.say_once(briefing.detail.clone())
    }

    fn introduce(&mut self, training: &Training) -> Done {
        let view = self.session.view();
        self.diagram = Diagram::for_stdout(view.profile(), self.own.numbers);
        (self.own.known, self.own.said) = (0, Vec::new());
        let (exercise, game) = (training.heading(), view.title());
        self.say_apart(message!("tutor-exercise", exercise, game))?;
        let task = training.task_with_stars(view.profile(), self.diagram.naming.notation());
        self.say_once(task)?;
        self.recall_lead()
    }

    /// Lists the moves that are on the board as a line of a repertoire begins.
    fn recall_lead(&mut self) -> Done {
        let exercise = self.session.controller().exercise();
        let lead = exercise.map(|it| &it.lead[..]).unwrap_or_default();
        let (profile, notation) = (
            self.session.view().profile(),
            self.diagram.naming.notation(),
        );
        let moves = Message::joined(lead.iter().map(|it| profile.write_turn(it, notation)), " ");
        self.own.known = lead.len();
        self.say_each((!lead.is_empty()).then(|| message!("tutor-lead", moves)))
    }

    fn show_changes(&mut self, course: CourseKind) -> Done {
        let view = self.session.view();
        let unknown = view.game.turns().get(self.own.known..).unwrap_or_default();
        // Several at once are a solution, which the briefing lists unless it is a lesson's.
        let is_listed = unknown.len() > 1 && course != CourseKind::Lessons;
        for turn in if is_listed { &[] } else { unknown } {
            let (side, turn) = (view.profile().colour(turn.side), self.phrases().named(turn));
            self.say(message!("talk-plays", side, turn))?;
        }
        self.own.known = view.game.turns().len();
        let now = Some((self.session.serial(), view.shown.node()));
        if std::mem::replace(&mut self.own.shown, now) != now {
            self.show_board()?;
        }
        Ok(())
    }

    fn show_board(&self) -> Done {
        let stars = self
            .training()
            .map(|it| it.briefing.stars)
            .unwrap_or_default();
        Ok(self.diagram.show_with_stars(&self.session.view(), &stars)?)
    }

    fn prompt(&self, briefing: &Briefing) -> Message {
        match (briefing.may_retry, briefing.may_reveal) {
            _ if self.session.view().is_analysing => message!("tutor-ask-analysis"),
            (true, true) => message!("tutor-ask-again"),
            (false, true) => message!("tutor-ask-move"),
            (_, false) => message!("tutor-ask-next"),
        }
    }

    fn follow(&mut self, action: &Action) -> Done {
        let is_evaluating = self.session.scheduler.evaluation != Evaluation::Off;
        if self.session.view().is_analysing != is_evaluating {
            self.session.toggle_evaluation();
        }
        self.own.known = self.session.view().game.turns().len();
        self.own.said.clear();
        match action {
            Action::Browse(Browse::Flip) => self.show(Reply::Board),
            _ => Ok(()),
        }
    }

    /// What an empty line does.
    fn on_enter(&self) -> Command {
        match self.training().map(|it| it.briefing) {
            Some(briefing) if !briefing.may_reveal => Command::NextExercise,
            Some(briefing) if briefing.may_retry => Command::play(Play::Undo),
            Some(_) => Command::Nothing,
            None => Command::NextExercise,
        }
    }

    fn say_once(&mut self, news: Option<Message>) -> Done {
        if let Some(news) = news.filter(|it| !self.own.said.contains(it)) {
            self.say(&news)?;
            self.own.said.push(news);
        }
        Ok(())
    }
}
