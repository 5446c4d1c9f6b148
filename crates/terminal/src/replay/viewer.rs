//! Shows one game, move by move.

use crate::analysing::Preview;
use crate::command::Command;
use crate::exploring::{Pane, Showing};
use crate::interpreter::{Acted, Reply};
use crate::line::{Answer, Conversation, Talk, print};
use crate::phrases::full_stop;
use crate::word::Mode;
use damson_explorer::Continuation;
use damson_native::Progress;
use damson_play::{Action, Ask, Browse, Edit, Evaluation, Refusal, Step, View};
use damson_store::Done;
use damson_text::{Message, Worded, message};
use std::time::Duration;

/// The mode of a [`Talk`] that studies a game.
pub(super) struct Viewer;

impl Conversation for Talk<'_, Viewer> {
    const MODE: Mode = Mode::Study;

    fn greet(&mut self) -> Done {
        let rules = damson_play::View::rules_title(&self.session.view().profile().rules);
        self.say(message!("replay-greeting", rules))?;
        self.say_each(self.session.game().notice.as_ref())?;
        let fault = self.session.game().fault.as_ref();
        self.say_each(fault.map(|fault| message!("replay-unsound", fault)))?;
        self.show_board()
    }

    fn ask(&mut self) -> Answer {
        self.session.warn();
        let view = self.session.view();
        let (shown, length) = (view.shown.turns().len(), view.length());
        let prompt = match view.branch() {
            Some(_) => message!("replay-ask-in-variation", shown, length),
            None => message!("replay-ask", shown, length),
        };
        self.input.ask_beside(prompt, self.session)
    }

    fn settle(&mut self, command: Command) -> Done<Command> {
        match command {
            Command::Invalid(cause) => self.say(cause).map(|()| Command::Nothing),
            other => Ok(other),
        }
    }

    fn show(&mut self, reply: Reply) -> Done {
        let is_exploring = self.pane.showing.is_some();
        match reply {
            Reply::Refused(Refusal::NotInVariation) => self.say(message!("replay-main-line")),
            Reply::Refused(refusal) => self.say(refusal.sentence()),
            Reply::Failed(cause) => self.say(cause.sentence()),
            Reply::Acted(acted) => self.show_action(&acted),
            Reply::Help => print(self.phrases().words(Self::MODE)),
            Reply::Board => self.show_board(),
            Reply::Evaluation(true) => self.evaluate(),
            Reply::Evaluation(false) => self.say(message!("replay-evaluation-off")),
            Reply::Preview(preview) => self.show_preview(&preview),
            Reply::Explorer if is_exploring => self.show_explorer(),
            Reply::Explorer => self.say(message!("replay-explorer-off")),
            Reply::Opened => self.greet(),
            other => self.tell(other),
        }
    }
}

impl Talk<'_, Viewer> {
    /// How long a person waits for the best lines. The search then goes on while they type.
    const GLANCE: Duration = Duration::from_secs(1);

    fn show_action(&mut self, acted: &Acted) -> Done {
        self.wait()?;
        let has_stayed = self.session.view().shown.node() == acted.from;
        match self.answer(&acted.action) {
            Some(words) if has_stayed => self.say(words),
            Some(_) | None => self.show_board(),
        }
    }

    /// What to say in place of the board, if `action` has left that where it was.
    fn answer(&self, action: &Action) -> Option<Message> {
        let view = self.session.view();
        let notes = &view.tree[view.game.node()].notes;
        match action {
            Action::Browse(Browse::Step(Step::Forward)) => Some(message!("replay-at-end")),
            Action::Browse(Browse::Step(Step::Back)) => Some(message!("replay-at-start")),
            Action::Ask(Ask::Review(_)) => {
                Some(Message::joined(notes.summary(view.profile()), "\n"))
            }
            Action::Ask(_) => self.phrases().advice(),
            Action::Edit(Edit::Details(_)) => Some(self.phrases().details()),
            Action::Browse(_) | Action::Edit(_) | Action::Play(_) => None,
        }
    }

    /// Waits until the engine has nothing left to do, but for the best lines.
    fn wait(&mut self) -> Done {
        let language = &self.session.context().language;
        let progress = Progress::new(message!("replay-reviewing"), language);
        while self.session.scheduler.is_awaited() {
            self.session.wait()?;
            let view = self.session.view();
            if let Some(review) = view.reviewing {
                progress.set(review.done() as u64, view.game.turns().len() as u64);
            }
        }
        Ok(())
    }

    fn evaluate(&mut self) -> Done {
        self.wait()?;
        match self.session.scheduler.evaluation {
            Evaluation::Off => Ok(()),
            Evaluation::Quick => self.say_each(self.phrases().evaluation(1)),
            Evaluation::Deep if self.session.view().shown.outcome().is_some() => Ok(()),
            Evaluation::Deep => self.show_lines(),
        }
    }

    /// A script gets the end of the search, if that has one, and else at least its first lines.
    fn show_lines(&mut self) -> Done {
        if !self.input.is_typed && self.session.view().analysis().is_none() {
            self.session.wait()?;
        }
        let has_end = self.session.scheduler.analysis().seconds.is_some();
        self.session.listen(match has_end && !self.input.is_typed {
            true => Duration::MAX,
            false => Self::GLANCE,
        });
        self.say(self.phrases().search_summary())?;
        self.say_each(self.phrases().best_lines())
    }

    fn show_preview(&self, preview: &Preview) -> Done {
        let view = self.session.view();
        (self.diagram).print(&view, &preview.board(), preview.last_hops())?;
        self.say(self.phrases().previewed(preview))
    }

    fn show_board(&mut self) -> Done {
        let (view, phrases) = (self.session.view(), self.phrases());
        let (here, notes) = (view.shown.node(), &view.tree[view.shown.node()].notes);
        let written = |note: String| (!note.is_empty()).then_some(note);
        self.diagram.show(&view)?;
        self.say_each(written(notes.prelude()))?;
        self.say(phrases.last_move().unwrap_or_else(|| to_move(&view)))?;
        self.say_each(phrases.times())?;
        self.say_each(written(notes.comment()))?;
        self.say_each(phrases.figures())?;
        self.say_each(notes.review(view.profile()))?;
        let others = (1_usize..).zip(view.tree.siblings(here).iter().skip(1));
        for (number, other) in others.filter(|(_, other)| **other != here) {
            let moves = phrases.written(Some(*other));
            self.say(message!("replay-variation", number, moves))?;
        }
        self.say_each(view.is_at_end().then(|| ending(&view)))?;
        self.evaluate()?;
        self.show_explorer()
    }

    /// A source that fails is told of once, and the explorer goes off.
    fn show_explorer(&mut self) -> Done {
        match self.pane.showing.map(|showing| self.explored(showing)) {
            None => Ok(()),
            Some(Ok(text)) => print(text),
            Some(Err(failure)) => {
                self.pane = Pane::default();
                self.say(failure.sentence())
            }
        }
    }

    fn explored(&self, showing: Showing) -> Done<String> {
        let (context, game) = (self.session.context(), self.session.view().shown.state());
        let progress = Progress::new(message!("replay-indexing"), &context.language);
        let listing = (self.pane).look(context, game, &|done, all| progress.set(done, all))?;
        let (findings, naming) = (listing.findings, self.diagram.naming);
        let name = |it: &Continuation| naming.path(game.profile(), &it.path, it.captures);
        let numbered = |(number, card)| format!("{number:>4}. {}\n", context.say(card));
        let rows = match showing {
            Showing::Moves if findings.opening.continuations.is_empty() => String::new(),
            Showing::Moves => findings.table(&context.language, name),
            Showing::Games => (1..).zip(&listing.cards).map(numbered).collect(),
        };
        let (source, summary) = (self.pane.title(), listing.summary);
        Ok(rows + &context.say(message!("replay-explored", source, summary)))
    }
}

fn to_move(view: &View) -> Message {
    let side = view.profile().colour(view.shown.side_to_move());
    full_stop(message!("talk-to-move", side))
}

fn ending(view: &View) -> Message {
    let outcome = view.outcome.as_ref();
    match outcome.map(|it| (&it.reason, view.profile().verdict(it))) {
        _ if !view.is_live() => message!("replay-variation-ends"),
        Some((reason, verdict)) => message!("replay-result", reason, verdict),
        None => message!("replay-record-ends"),
    }
}
