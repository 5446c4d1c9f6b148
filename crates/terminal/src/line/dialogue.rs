//! Playing a game in the text format.

use super::conversation::{Conversation, computer_turn, say, tell};
use super::diagram::Diagram;
use super::input::{Input, Line};
use super::timed_input::TimedInput;
use crate::command::{Command, Exit};
use crate::interpreter::{Acted, Interpreter, Reply};
use crate::naming::Naming;
use crate::phrases::Phrases;
use crate::word::Mode;
use damson_core::{Board, printable};
use damson_play::{Action, Clock, NewGame, NodeId, Play, View};
use damson_session::Session;
use damson_store::Done;
use std::io::{self, IsTerminal};
use std::time::Duration;

/// Asks for moves and words, and answers them.
pub(super) struct Dialogue<'a> {
    session: &'a mut Session,
    input: TimedInput,
    diagram: Diagram,
    /// The board as the players last saw it. It trails the game's while hops are shown.
    shown: Board,
    /// The position that they last saw.
    seen: NodeId,
}

impl Conversation for Dialogue<'_> {
    const MODE: Mode = Mode::Play;

    fn interpreter(&mut self) -> Interpreter<'_> {
        Interpreter {
            session: self.session,
            naming: &mut self.diagram.naming,
            pane: None,
        }
    }

    fn greet(&mut self) -> Done {
        say(self.phrases(&self.session.view()).banner())?;
        self.show_game()
    }

    fn ask(&mut self) -> Done<Option<Line>> {
        self.session.warn();
        self.show_news()?;
        let view = self.session.view();
        match (view.outcome.is_some(), view.is_thinking) {
            (true, _) => self.offer_rematch(),
            (false, true) => self.let_computer_move().map(|()| None),
            (false, false) => self.ask_move(),
        }
    }

    fn settle(&mut self, command: Command) -> Done<Command> {
        match self.declines(&command)? {
            true => Ok(Command::Nothing),
            false => Ok(command),
        }
    }

    fn show(&mut self, reply: Reply) -> Done {
        match reply {
            Reply::Acted(acted) => self.show_action(&acted),
            Reply::Help => say(self.phrases(&self.session.view()).help()),
            Reply::Board => self.show_board(),
            Reply::Start(new) => self.start(*new),
            other => tell(other),
        }
    }
}

impl<'a> Dialogue<'a> {
    /// How long each of the computer's hops stays the last board at a terminal.
    const HOP_PAUSE: Duration = Duration::from_millis(400);

    pub(super) fn run(session: &'a mut Session, numbers: bool) -> Done {
        let view = session.view();
        let mut dialogue = Self {
            input: TimedInput::new(Input::new()),
            diagram: Diagram::for_stdout(view.profile(), numbers),
            shown: view.game.board().clone(),
            seen: view.game.node(),
            session,
        };
        dialogue.converse().map(drop)
    }

    /// Prints the last lines of the game, if it is finished.
    pub(super) fn announce(view: &View) -> Done {
        let result = Phrases::of(view, Naming::Coordinates).result();
        result.map_or(Ok(()), say)
    }

    fn phrases<'v>(&self, view: &'v View) -> Phrases<'v> {
        Phrases::of(view, self.diagram.naming)
    }

    /// Shows what another program has done to the game.
    fn show_news(&mut self) -> Done {
        let view = self.session.view();
        if self.seen == view.game.node() {
            return Ok(());
        }
        say("\nThe game has gone on in another program.")?;
        match view.tree[view.game.node()].parent == Some(self.seen) {
            true => self.show_turns(view.game.turns().len() - 1, Duration::ZERO),
            false => self.show_position(),
        }
    }

    /// Only a person who has played the computer is asked. Any other game ends the program.
    fn offer_rematch(&mut self) -> Done<Option<Line>> {
        let view = self.session.view();
        if !self.input.is_typed() || view.seating.challenger().is_none() {
            return Ok(Some(Line::End));
        }
        Self::announce(&view)?;
        let phrases = self.phrases(&view);
        let score = phrases.score(self.session.controller().score());
        score.map_or(Ok(()), say)?;
        self.input.ask(&phrases.rematch_prompt(), self.session)
    }

    fn let_computer_move(&mut self) -> Done {
        let affordable = (self.session.view().clock).map_or(Duration::MAX, Clock::longest_delay);
        let pause = match io::stdout().is_terminal() {
            true => Self::HOP_PAUSE.min(affordable),
            false => Duration::ZERO,
        };
        match computer_turn(self.session)? {
            Some(_) => self.show_turns(self.session.view().game.turns().len() - 1, pause),
            None => Ok(()),
        }
    }

    fn ask_move(&mut self) -> Done<Option<Line>> {
        self.session.tick();
        let view = self.session.view();
        if view.outcome.is_some() {
            return Ok(None);
        }
        self.phrases(&view).times().map_or(Ok(()), say)?;
        self.input.ask(&self.phrases(&view).prompt(), self.session)
    }

    /// Settles an open offer of a draw, and says whether `command` was no more than a refusal of
    /// it. A legal move declines and is played too, since one keyboard serves both players.
    fn declines(&mut self, command: &Command) -> Done<bool> {
        let view = self.session.view();
        let is_move = match command {
            Command::Act(Action::Play(Play::Draw(_) | Play::Accept)) => return Ok(false),
            Command::Leave(Exit::Quit) => return Ok(false),
            Command::Act(Action::Play(Play::Move(path, notation))) => {
                view.game.state().resolve(path, *notation).is_ok()
            }
            _ => false,
        };
        if view.offer.is_none() || self.session.apply(Play::Decline).is_err() {
            return Ok(false);
        }
        self.advise().map(|()| !is_move)
    }

    fn show_action(&mut self, acted: &Acted) -> Done {
        let view = self.session.view();
        match &acted.action {
            Action::Play(Play::Move(..) | Play::Redo) => {
                self.show_turns(view.tree[acted.from].depth, Duration::ZERO)?
            }
            Action::Play(Play::Undo) => say("\nTaken back.").and_then(|()| self.show_position())?,
            Action::Play(Play::Level(_)) => self.phrases(&view).seating().map_or(Ok(()), say)?,
            Action::Play(Play::Draw(_)) if view.offer.is_some() => self.hear_offer()?,
            Action::Play(_) => {}
            Action::Ask(_) => self.hear_engine()?,
            Action::Browse(_) | Action::Edit(_) => self.show_board()?,
        }
        acted.remark("Type undo").map_or(Ok(()), say)
    }

    fn hear_offer(&mut self) -> Done {
        let view = self.session.view();
        match (view.offer, view.seating.challenger()) {
            (Some(side), None) => say(format!("{} offers a draw.", view.profile().name(side))),
            (_, _) => self.hear_engine(),
        }
    }

    fn hear_engine(&mut self) -> Done {
        self.session.wait()?;
        self.advise()
    }

    fn advise(&self) -> Done {
        let view = self.session.view();
        self.phrases(&view).advice().map_or(Ok(()), say)
    }

    fn start(&mut self, new: NewGame) -> Done {
        let kept = whereabouts(self.session);
        self.session.start(new);
        let mut parts = vec!["\nA new game.".to_owned()];
        if self.session.game().autosave.named.is_none() {
            parts.extend(kept);
        }
        parts.extend(self.phrases(&self.session.view()).seating());
        say(parts.join(" "))?;
        self.show_game()
    }

    fn show_game(&mut self) -> Done {
        match self.session.view().game.turns() {
            [] => self.show_board(),
            [_, ..] => self.show_position(),
        }
    }

    fn show_position(&mut self) -> Done {
        self.show_board()?;
        say(self.phrases(&self.session.view()).totals())
    }

    fn show_board(&mut self) -> Done {
        let view = self.session.view();
        self.shown.clone_from(view.game.board());
        self.seen = view.game.node();
        Ok(self.diagram.show(&view)?)
    }

    /// Prints a board for each hop of the turns after the first `known`, with a `pause` between the
    /// hops of a turn.
    fn show_turns(&mut self, known: usize, pause: Duration) -> Done {
        let view = self.session.view();
        self.seen = view.game.node();
        for turn in &view.game.turns()[known..] {
            for (index, hop) in turn.hops.iter().enumerate() {
                if index > 0 {
                    std::thread::sleep(pause);
                }
                hop.apply(&mut self.shown);
                say(format!("\n{}", self.phrases(&view).caption(turn, index)))?;
                let so_far = &turn.hops[..=index];
                self.diagram.print(&view, &self.shown, so_far)?;
            }
        }
        say(self.phrases(&view).totals())
    }
}

/// Where the game that is about to be replaced stays.
fn whereabouts(session: &Session) -> Option<String> {
    let autosave = &session.game().autosave;
    let Some(file) = &autosave.named else {
        let words = "The last one is among your games.";
        return autosave.library_file().map(|_| words.to_owned());
    };
    let name = printable(&file.path().to_string_lossy());
    Some(format!("The last one stays in {name}."))
}
