//! Shows one game, move by move.

use crate::diagram_file;
use crate::exploring::{Pane, PaneWord, Showing, table};
use crate::line::{Diagram, Input, Line, Phrases};
use crate::study::{Exit, Show, Study};
use damson_native::Progress;
use damson_play::{Action, Ask, Browse, Evaluation, NodeId, Notes, Refusal, Step, View};
use damson_session::Session;
use damson_store::Done;
use std::fmt::Display;
use std::io::{self, Write};

pub(super) struct Viewer<'a> {
    session: &'a mut Session,
    diagram: Diagram,
    pane: &'a mut Pane,
}

impl<'a> Viewer<'a> {
    pub(super) fn new(session: &'a mut Session, pane: &'a mut Pane, numbers: bool) -> Self {
        let diagram = Diagram::for_stdout(session.view().profile(), numbers);
        Self {
            session,
            diagram,
            pane,
        }
    }

    pub(super) fn run(&mut self, input: &mut Input) -> Done<Exit> {
        self.greet()?;
        loop {
            self.session.warn();
            let study = match input.ask_beside(&self.prompt(), self.session)? {
                Line::End => Ok(Study::Leave(Exit::Quit)),
                Line::Refused(cause) => Err(cause.to_owned()),
                Line::Text(text) => Study::read(&text),
            };
            if let Some(exit) =
                study.map_or_else(|cause| say(cause).map(|()| None), |it| self.take(it))?
            {
                return Ok(exit);
            }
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
        self.show()
    }

    fn prompt(&self) -> String {
        let view = self.session.view();
        let place = view.branch().map_or("Replay", |_| "Variation");
        format!("{place} {}/{}>", view.shown.turns().len(), view.length())
    }

    fn take(&mut self, study: Study) -> Done<Option<Exit>> {
        let view = self.session.view();
        match study {
            Study::Act(action) => self.act(action)?,
            Study::Move(number, side) => match Study::find_move(&view, number, side) {
                Ok(go) => self.act(go.into())?,
                Err(cause) => say(sentence(cause))?,
            },
            Study::Explore(word) => self.explore(word)?,
            Study::Diagram(file) => say(diagram_file::save(&view, &file).unwrap_or_else(sentence))?,
            Study::Evaluate => self.toggle_evaluation()?,
            Study::Show(Show::Board) => self.show()?,
            Study::Show(Show::Moves) => say(self.moves())?,
            Study::Show(Show::Position) => say(view.shown.state().position_text())?,
            Study::Show(Show::Help) => say(Study::HELP)?,
            Study::Leave(exit) => return Ok(Some(exit)),
        }
        Ok(None)
    }

    fn act(&mut self, action: Action) -> Done {
        let before = self.session.view().shown.node();
        match self.session.apply(action.clone()) {
            Err(Refusal::NotInVariation) => return say("This is the main line."),
            Err(refusal) => return say(sentence(refusal)),
            Ok(()) => self.wait()?,
        }
        let has_stayed = self.session.view().shown.node() == before;
        match self.answer(&action) {
            Some(words) if has_stayed => say(words),
            Some(_) | None => self.show(),
        }
    }

    /// What to say in place of the board, if `action` has left that where it was.
    fn answer(&self, action: &Action) -> Option<String> {
        let view = self.session.view();
        match action {
            Action::Browse(Browse::Step(Step::Forward)) => Some("There are no more moves.".into()),
            Action::Browse(Browse::Step(Step::Back)) => {
                Some("This is the start of the game.".into())
            }
            Action::Ask(Ask::Review) => {
                Some(view.tree[view.game.node()].notes.summary().join("\n"))
            }
            Action::Ask(_) => Phrases::of(&view, self.diagram.naming).advice(),
            Action::Browse(_) | Action::Edit(_) | Action::Play(_) => None,
        }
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

    fn toggle_evaluation(&mut self) -> Done {
        match self.session.toggle_evaluation() {
            true => self.evaluate(),
            false => say("The evaluation is off."),
        }
    }

    fn evaluate(&mut self) -> Done {
        self.wait()?;
        let view = self.session.view();
        let is_wanted = self.session.scheduler.evaluation != Evaluation::Off;
        let (true, Some(report), Some(score)) = (is_wanted, view.analysis, view.score()) else {
            return Ok(());
        };
        let best = self.diagram.naming.turn(view.profile(), report.best());
        say(format!(
            "Evaluation: {}. Best is {best}.",
            view.standing(score)
        ))
    }

    fn show(&mut self) -> Done {
        let view = self.session.view();
        let (here, notes) = (view.shown.node(), &view.tree[view.shown.node()].notes);
        self.diagram.show(&view)?;
        let times = Phrases::of(&view, self.diagram.naming)
            .times()
            .unwrap_or_default();
        let mut said = vec![notes.prelude(), heading(&view), times, notes.comment()];
        said.extend(notes.review());
        let others = (1..).zip(view.tree.siblings(here).iter().skip(1));
        for (number, other) in others.filter(|(_, other)| **other != here) {
            let text = variation_text(&view, *other);
            said.push(format!("Variation {number}: {text}"));
        }
        said.extend(view.is_at_end().then(|| ending(&view)));
        said.iter().filter(|it| !it.is_empty()).try_for_each(say)?;
        self.evaluate()?;
        self.show_explorer()
    }

    fn explore(&mut self, word: PaneWord) -> Done {
        if let PaneWord::Open(number) = word {
            return self.open_explored(number);
        }
        self.pane.obey(word);
        match self.pane.showing {
            Some(_) => self.show_explorer(),
            None => say("The explorer is off."),
        }
    }

    fn open_explored(&mut self, number: usize) -> Done {
        let (context, view) = (self.session.context(), self.session.view());
        match self.pane.open(context, view.shown.state(), number) {
            Ok(game) => self.session.replace(game),
            Err(failure) => return say(sentence(failure)),
        };
        self.greet()
    }

    /// A source that fails is told of once, and the explorer goes off.
    fn show_explorer(&mut self) -> Done {
        let Some(showing) = self.pane.showing else {
            return Ok(());
        };
        let text = self
            .explored(showing)
            .inspect_err(|_| *self.pane = Pane::default());
        say(text.unwrap_or_else(sentence))
    }

    fn explored(&self, showing: Showing) -> Done<String> {
        let (view, progress) = (self.session.view(), Progress::new("Indexing"));
        let show_progress = |done, total| progress.set(done, total);
        let listing = self
            .pane
            .look(self.session.context(), view.shown.state(), &show_progress)?;
        let (opening, naming) = (&listing.findings.opening, self.diagram.naming);
        let rows = match showing {
            Showing::Moves if opening.continuations.is_empty() => String::new(),
            Showing::Moves => table(opening, view.profile(), |it| {
                naming.path(view.profile(), &it.path, it.captures)
            }),
            Showing::Games => (1..)
                .zip(&listing.cards)
                .map(|(number, card)| format!("{number:>4}. {card}\n"))
                .collect(),
        };
        Ok(format!("{rows}{}. {}", self.pane.title(), listing.summary))
    }

    fn moves(&self) -> String {
        let view = self.session.view();
        match view.branch() {
            Some(first) => variation_text(&view, first),
            None => Notes::readable(
                &view
                    .header
                    .line_text(&self.session.controller().record().line, 0),
            ),
        }
    }
}

/// The move that led to the board with its marks, or else whose turn it is.
fn heading(view: &View) -> String {
    let node = &view.tree[view.shown.node()];
    let Some(ply) = &node.ply else {
        return format!(
            "{} to move.",
            view.profile().name(view.shown.side_to_move())
        );
    };
    let (number, text) = (
        view.header.move_number(node.depth - 1),
        view.header.move_text(ply),
    );
    format!("{number} {text} {}", node.notes.signs())
        .trim_end()
        .to_owned()
}

fn variation_text(view: &View, first: NodeId) -> String {
    let line = view.tree.variation(first);
    Notes::readable(&view.header.line_text(&line, view.tree[first].depth - 1))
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

fn say(text: impl Display) -> Done {
    Ok(writeln!(io::stdout(), "{text}")?)
}
