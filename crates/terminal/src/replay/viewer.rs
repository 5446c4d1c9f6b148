//! Shows one game, move by move.

use crate::command::Command;
use crate::exploring::{Pane, Showing, table};
use crate::interpreter::{Acted, Interpreter, Reply};
use crate::line::{Conversation, Diagram, Input, Line, say};
use crate::phrases::Phrases;
use crate::word::Mode;
use damson_native::Progress;
use damson_play::{Action, Ask, Browse, Evaluation, Refusal, Step, View};
use damson_session::Session;
use damson_store::Done;
use damson_text::{Message, Worded};
use std::fmt::Display;

pub(super) struct Viewer<'a> {
    pub(super) session: &'a mut Session,
    pub(super) input: &'a mut Input,
    pub(super) diagram: Diagram,
    pub(super) pane: &'a mut Pane,
}

impl Conversation for Viewer<'_> {
    const MODE: Mode = Mode::Study;

    fn interpreter(&mut self) -> Interpreter<'_> {
        Interpreter {
            session: self.session,
            naming: &mut self.diagram.naming,
            pane: Some(self.pane),
        }
    }

    fn greet(&mut self) -> Done {
        let rules = &self.session.view().profile().rules;
        say(format!(
            "Rules: {rules}. Enter steps on; back, end, mistake, play and help are among the words."
        ))?;
        if let Some(fault) = &self.session.game().fault {
            say(format!("{fault}\nThe game is shown as far as it is sound."))?;
        }
        self.show_board()
    }

    fn ask(&mut self) -> Done<Option<Line>> {
        self.session.warn();
        let view = self.session.view();
        let place = view.branch().map_or("Replay", |_| "Variation");
        let prompt = format!("{place} {}/{}>", view.shown.turns().len(), view.length());
        self.input.ask_beside(&prompt, self.session).map(Some)
    }

    fn settle(&mut self, command: Command) -> Done<Command> {
        match command {
            Command::Invalid(cause) => say(cause).map(|()| Command::Nothing),
            other => Ok(other),
        }
    }

    fn show(&mut self, reply: Reply) -> Done {
        match reply {
            Reply::Say(text) | Reply::Rules(text) => say(text),
            Reply::Refused(Refusal::NotInVariation) => say("This is the main line."),
            Reply::Refused(refusal) => say(sentence(refusal)),
            Reply::Failed(cause) => say(sentence(cause)),
            Reply::Acted(acted) => self.show_action(&acted),
            Reply::Help => say(Phrases::words(Self::MODE)),
            Reply::Board => self.show_board(),
            Reply::Evaluation(true) => self.evaluate(),
            Reply::Evaluation(false) => say("The evaluation is off."),
            Reply::Explorer if self.pane.showing.is_none() => say("The explorer is off."),
            Reply::Explorer => self.show_explorer(),
            Reply::Opened => self.greet(),
            Reply::Nothing | Reply::Start(_) | Reply::Leave(_) => Ok(()),
        }
    }
}

impl Viewer<'_> {
    fn show_action(&mut self, acted: &Acted) -> Done {
        self.wait()?;
        let has_stayed = self.session.view().shown.node() == acted.from;
        match self.answer(&acted.action) {
            Some(words) if has_stayed => say(words),
            Some(_) | None => self.show_board(),
        }
    }

    /// What to say in place of the board, if `action` has left that where it was.
    fn answer(&self, action: &Action) -> Option<String> {
        let view = self.session.view();
        let words = match action {
            Action::Browse(Browse::Step(Step::Forward)) => "There are no more moves.",
            Action::Browse(Browse::Step(Step::Back)) => "This is the start of the game.",
            Action::Ask(Ask::Review) => &Message::joined(
                view.tree[view.game.node()].notes.summary(view.profile()),
                "\n",
            )
            .to_string(),
            Action::Ask(_) => return Phrases::of(&view, self.diagram.naming).advice(),
            Action::Browse(_) | Action::Edit(_) | Action::Play(_) => return None,
        };
        Some(words.to_owned())
    }

    /// Waits until the engine has nothing left to do.
    fn wait(&mut self) -> Done {
        let progress = Progress::new("Reviewing");
        while self.session.scheduler.is_busy() {
            self.session.wait()?;
            let view = self.session.view();
            if let Some(done) = view.reviewing {
                progress.set(done.len() as u64, view.game.turns().len() as u64);
            }
        }
        Ok(())
    }

    fn evaluate(&mut self) -> Done {
        self.wait()?;
        if self.session.scheduler.evaluation == Evaluation::Off {
            return Ok(());
        }
        let view = self.session.view();
        let evaluation = Phrases::of(&view, self.diagram.naming).evaluation(1);
        evaluation.map_or(Ok(()), say)
    }

    fn show_board(&mut self) -> Done {
        let view = self.session.view();
        let (here, notes) = (view.shown.node(), &view.tree[view.shown.node()].notes);
        self.diagram.show(&view)?;
        let phrases = Phrases::of(&view, self.diagram.naming);
        let times = phrases.times().unwrap_or_default();
        let mut said = vec![notes.prelude(), heading(&view), times, notes.comment()];
        said.extend(notes.review(view.profile()).iter().map(ToString::to_string));
        let others = (1..).zip(view.tree.siblings(here).iter().skip(1));
        for (number, other) in others.filter(|(_, other)| **other != here) {
            let text = phrases.variation(*other);
            said.push(format!("Variation {number}: {text}"));
        }
        said.extend(view.is_at_end().then(|| ending(&view)));
        said.iter().filter(|it| !it.is_empty()).try_for_each(say)?;
        self.evaluate()?;
        self.show_explorer()
    }

    /// A source that fails is told of once, and the explorer goes off.
    fn show_explorer(&mut self) -> Done {
        let Some(showing) = self.pane.showing else {
            return Ok(());
        };
        let text = self.explored(showing);
        let text = text.inspect_err(|_| *self.pane = Pane::default());
        say(text.unwrap_or_else(sentence))
    }

    fn explored(&self, showing: Showing) -> Done<String> {
        let (view, progress) = (self.session.view(), Progress::new("Indexing"));
        let show_progress = |done, total| progress.set(done, total);
        let (context, position) = (self.session.context(), view.shown.state());
        let listing = self.pane.look(context, position, &show_progress)?;
        let (opening, naming) = (&listing.findings.opening, self.diagram.naming);
        let numbered = |(number, card): (usize, &damson_explorer::Card)| {
            format!("{number:>4}. {}\n", card.message())
        };
        let rows = match showing {
            Showing::Moves if opening.continuations.is_empty() => String::new(),
            Showing::Moves => table(opening, view.profile(), |it| {
                naming.path(view.profile(), &it.path, it.captures)
            }),
            Showing::Games => (1..).zip(&listing.cards).map(numbered).collect(),
        };
        Ok(format!("{rows}{}. {}", self.pane.title(), listing.summary))
    }
}

/// The move that led to the board with its marks, or else whose turn it is.
fn heading(view: &View) -> String {
    let node = &view.tree[view.shown.node()];
    let Some(ply) = &node.ply else {
        let mover = view.profile().name(view.shown.side_to_move());
        return format!("{mover} to move.");
    };
    let number = view.header.move_number(node.depth - 1);
    let (text, signs) = (view.header.move_text(ply), node.notes.signs());
    format!("{number} {text} {signs}").trim_end().to_owned()
}

fn ending(view: &View) -> String {
    match &view.outcome {
        _ if !view.is_live() => "The variation ends here; up leaves it.".to_owned(),
        Some(outcome) => format!("{}: {}.", outcome.reason, view.profile().verdict(outcome)),
        None => "The record ends here.".to_owned(),
    }
}

fn sentence(clause: impl Display) -> String {
    let mut text = format!("{clause}.");
    text.get_mut(..1).map(str::make_ascii_uppercase);
    text
}
