//! Training, by reading a line and printing a board.

use super::conversation::{Conversation, refuse, say, tell};
use super::diagram::Diagram;
use super::input::{Input, Line};
use crate::command::Command;
use crate::interpreter::{Interpreter, Reply};
use crate::phrases::Phrases;
use crate::word::Mode;
use damson_native::Progress;
use damson_play::{Action, Briefing, Browse, Evaluation, NodeId, Play, Refusal, Tone};
use damson_session::{Course, Session, Training};
use damson_store::Done;

/// Shows a session's exercises, and takes the answers.
pub struct Tutor<'a> {
    session: &'a mut Session,
    input: &'a mut Input,
    diagram: Diagram,
    /// Whether the user asked for the squares' numbers.
    numbers: bool,
    /// The game and the position that were printed last.
    shown: Option<(u64, NodeId)>,
    /// The moves of the game that the solver has made or been told of.
    known: usize,
    /// What has been said since the solver's last action.
    said: Vec<String>,
    /// The rating and the warning, as they were last told.
    notes: [Option<String>; 2],
}

impl Conversation for Tutor<'_> {
    const MODE: Mode = Mode::Training;

    fn interpreter(&mut self) -> Interpreter<'_> {
        Interpreter {
            session: self.session,
            naming: &mut self.diagram.naming,
            pane: None,
        }
    }

    fn greet(&mut self) -> Done {
        say(Self::GREETING)
    }

    fn ask(&mut self) -> Done<Option<Line>> {
        let Some(training) = self.wait()? else {
            return Ok(Some(Line::End));
        };
        if let Some(farewell) = &training.farewell {
            return say(farewell).map(|()| Some(Line::End));
        }
        self.report(&training)?;
        let prompt = self.prompt(&training.briefing);
        self.input.ask_beside(prompt, self.session).map(Some)
    }

    fn settle(&mut self, command: Command) -> Done<Command> {
        let command = match command {
            Command::Nothing => self.on_enter(),
            Command::New => Command::NextExercise,
            Command::Rematch(_) | Command::Save { .. } => {
                Command::Invalid(Refusal::NotInTraining.to_string())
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
            Reply::Help => say(Phrases::words(Self::MODE) + "\n" + Self::OTHER_WORDS),
            Reply::Board => Ok(self.diagram.show(&self.session.view())?),
            other => tell(other),
        }
    }
}

impl<'a> Tutor<'a> {
    const GREETING: &'static str =
        "Type a move, or one of hint, solution, analyse, next, help and quit.";
    const SHOWN_PLIES: usize = 6;
    const OTHER_WORDS: &'static str =
        "board, flip, numbers, moves, position, rules and quit work as in a game.";

    /// Goes on until the user leaves or the exercises of `session` run out. Squares are written as
    /// `numbers`, or as the rules do.
    ///
    /// # Errors
    ///
    /// If input or output fails, or the engine stops.
    pub fn run(session: &'a mut Session, input: &'a mut Input, numbers: bool) -> Done {
        let mut tutor = Self {
            diagram: Diagram::for_stdout(session.view().profile(), numbers),
            session,
            input,
            numbers,
            shown: None,
            known: 0,
            said: Vec::new(),
            notes: [None, None],
        };
        tutor.converse().map(drop)
    }

    /// Sets the mistakes of the session's game, and then puts that back.
    pub(crate) fn teach(session: &mut Session, numbers: bool, input: &mut Input) -> Done {
        let game = match Course::mistakes(&session.view()).and_then(|it| session.train(it)) {
            Ok(game) => game,
            Err(failure) => return refuse(failure),
        };
        let taught = Tutor::run(session, input, numbers);
        session.replace(game);
        taught
    }

    fn training(&self) -> Option<Training> {
        self.session.training(self.diagram.naming.notation())
    }

    /// Waits for the engine. Right and wrong are told as soon as they are known.
    fn wait(&mut self) -> Done<Option<Training>> {
        let mut progress = None;
        while let Some(Training { briefing, .. }) = self.training().filter(|it| self.is_busy(it)) {
            let view = self.session.view();
            if let Some(done) = view.reviewing {
                let progress =
                    progress.get_or_insert_with(|| Progress::new(&briefing.headline.to_string()));
                progress.set(done.len() as u64, view.game.turns().len() as u64);
            } else if briefing.tone != Tone::Plain || briefing.task.to_string().is_empty() {
                progress = None;
                self.say_once(format!("{}.", briefing.headline))?;
            }
            self.session.wait()?;
        }
        Ok(self.training())
    }

    fn is_busy(&self, training: &Training) -> bool {
        training.briefing.is_busy
            || self.session.view().is_analysing && self.session.scheduler.is_busy()
    }

    fn report(&mut self, training: &Training) -> Done {
        if self.shown.map(|(serial, _)| serial) != Some(self.session.serial()) {
            self.introduce(&training.briefing)?;
        }
        self.show_changes()?;
        let view = self.session.view();
        let evaluation = || Phrases::of(&view, self.diagram.naming).evaluation(Self::SHOWN_PLIES);
        match view.is_analysing {
            true => self.say_once(evaluation().unwrap_or_default())?,
            false => self.tell_verdict(&training.briefing)?,
        }
        let standing = training.standing.as_ref().map(|it| format!("{it}."));
        self.tell_notes([standing, training.warning.clone().map(|it| it.to_string())])
    }

    fn tell_verdict(&mut self, briefing: &Briefing) -> Done {
        if briefing.tone != Tone::Plain || !briefing.may_reveal {
            self.say_once(format!("{}.", briefing.headline))?;
        }
        self.say_once(briefing.detail.to_string())
    }

    fn tell_notes(&mut self, notes: [Option<String>; 2]) -> Done {
        let before = std::mem::replace(&mut self.notes, notes);
        let news = self.notes.iter().filter(|it| !before.contains(it));
        news.flatten().try_for_each(say)
    }

    fn introduce(&mut self, briefing: &Briefing) -> Done {
        let view = self.session.view();
        self.diagram = Diagram::for_stdout(view.profile(), self.numbers);
        (self.known, self.said) = (0, Vec::new());
        say(format!("\n{}. {}.", briefing.title, view.title()))?;
        self.say_once(briefing.task.to_string())
    }

    fn show_changes(&mut self) -> Done {
        let (view, naming) = (self.session.view(), self.diagram.naming);
        let unknown = view.game.turns().get(self.known..).unwrap_or_default();
        // Several at once are a solution, which the briefing lists.
        if let [turn] = unknown {
            let name = view.profile().name(turn.side);
            let text = naming.turn(view.profile(), turn);
            say(format!("{name} plays {text}."))?;
        }
        self.known = view.game.turns().len();
        let now = Some((self.session.serial(), view.shown.node()));
        if std::mem::replace(&mut self.shown, now) != now {
            self.diagram.show(&view)?;
        }
        Ok(())
    }

    fn prompt(&self, briefing: &Briefing) -> &'static str {
        match (briefing.may_retry, briefing.may_reveal) {
            _ if self.session.view().is_analysing => {
                "Analysis (a move, back, analyse to stop, or next)>"
            }
            (true, _) => "Enter tries again (or solution, analyse, next)>",
            (false, true) => "Your move>",
            (false, false) => "Enter goes on (or analyse, quit)>",
        }
    }

    fn follow(&mut self, action: &Action) -> Done {
        let is_evaluating = self.session.scheduler.evaluation != Evaluation::Off;
        if self.session.view().is_analysing != is_evaluating {
            self.session.toggle_evaluation();
        }
        self.known = self.session.view().game.turns().len();
        self.said.clear();
        match action {
            Action::Browse(Browse::Flip) => self.show(Reply::Board),
            _ => Ok(()),
        }
    }

    /// What an empty line does.
    fn on_enter(&self) -> Command {
        match self.training().map(|it| it.briefing) {
            Some(briefing) if briefing.may_retry => Command::play(Play::Undo),
            Some(briefing) if briefing.may_reveal => Command::Nothing,
            Some(_) | None => Command::NextExercise,
        }
    }

    fn say_once(&mut self, text: String) -> Done {
        if !text.is_empty() && !self.said.contains(&text) {
            say(&text)?;
            self.said.push(text);
        }
        Ok(())
    }
}
