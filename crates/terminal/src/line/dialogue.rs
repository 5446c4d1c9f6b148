//! Playing a game in the text format.

use super::conversation::{Conversation, Talk, computer_turn, print};
use super::input::{Answer, Input, Line};
use crate::command::{Command, Exit};
use crate::interpreter::{Acted, Reply};
use crate::naming::Naming;
use crate::phrases::Phrases;
use crate::word::Mode;
use damson_core::Board;
use damson_play::{Action, Ask, Browse, Clock, Edit, NewGame, NodeId, Play};
use damson_session::Session;
use damson_store::Done;
use damson_text::{Message, message};
use std::io::{self, IsTerminal};
use std::time::Duration;

/// Asks for moves and words, and answers them.
pub(super) struct Dialogue {
    /// The board as the players last saw it. It trails the game's while hops are shown.
    shown: Board,
    /// The position that they last saw.
    seen: NodeId,
}

impl Conversation for Talk<'_, Dialogue> {
    const MODE: Mode = Mode::Play;

    fn greet(&mut self) -> Done {
        self.say(self.phrases().banner())?;
        self.show_game()
    }

    fn ask(&mut self) -> Answer {
        self.session.warn();
        self.show_news()?;
        let view = self.session.view();
        match (view.outcome.is_some(), view.is_thinking) {
            (true, _) => self.offer_rematch(),
            (false, true) => self.let_computer_move().map(|()| None),
            (false, false) => self.ask_move(),
        }
    }

    /// Whatever does not accept an open offer of a draw declines it. A legal move is played too,
    /// since one keyboard serves both players.
    fn settle(&mut self, command: Command) -> Done<Command> {
        let view = self.session.view();
        let is_move = match &command {
            Command::Act(Action::Play(Play::Draw(_) | Play::Accept)) => return Ok(command),
            Command::Leave(Exit::Quit) => return Ok(command),
            _ if view.offer.is_none() => return Ok(command),
            Command::Act(Action::Play(Play::Move(path, notation))) => {
                view.game.state().resolve(path, *notation).is_ok()
            }
            _ => false,
        };
        if self.session.apply(Play::Decline).is_err() {
            return Ok(command);
        }
        self.say_each(self.phrases().advice())?;
        Ok(if is_move { command } else { Command::Nothing })
    }

    fn show(&mut self, reply: Reply) -> Done {
        match reply {
            Reply::Acted(acted) => match self.phrases().doubt() {
                Some(doubt) => self.say(doubt),
                None => self.show_action(&acted),
            },
            Reply::Help => self.say(self.phrases().help()),
            Reply::NotesHelp => print(self.phrases().note_words()),
            Reply::Board => self.show_board(),
            Reply::Start(new) => self.start(*new),
            other => self.tell(other),
        }
    }
}

impl Dialogue {
    pub(super) fn run(session: &mut Session, numbers: bool) -> Done {
        let game = session.view().game;
        let (shown, seen) = (game.board().clone(), game.node());
        let mut input = Input::new();
        let mut talk = Talk::new(session, &mut input, numbers, Self { shown, seen });
        talk.converse().map(drop)
    }

    /// Prints the last lines of the game, if it is finished.
    pub(super) fn announce(session: &Session) -> Done {
        let result = Phrases::of(session, Naming::Coordinates).result();
        result.map_or(Ok(()), print)
    }
}

impl Talk<'_, Dialogue> {
    /// How long each of the computer's hops stays the last board at a terminal.
    const HOP_PAUSE: Duration = Duration::from_millis(400);

    fn put(&mut self, question: Message) -> Answer {
        let prompt = self.session.context().say(message!("term-ask", question));
        self.input.ask_in_game(&prompt, self.session)
    }

    /// Shows what another program has done to the game.
    fn show_news(&mut self) -> Done {
        let view = self.session.view();
        if self.own.seen == view.game.node() {
            return Ok(());
        }
        self.say_apart(message!("talk-elsewhere"))?;
        match view.tree[view.game.node()].parent == Some(self.own.seen) {
            true => self.show_turns(view.game.turns().len() - 1, Duration::ZERO),
            false => self.show_position(),
        }
    }

    /// Only a person who has played the computer is asked. Any other game ends the program.
    fn offer_rematch(&mut self) -> Answer {
        if !self.input.is_typed || self.session.view().seating.challenger().is_none() {
            return Ok(Some(Line::End));
        }
        Dialogue::announce(self.session)?;
        self.say_each(self.phrases().score())?;
        self.put(self.phrases().rematch())
    }

    fn let_computer_move(&mut self) -> Done {
        let affordable = (self.session.view().clock).map_or(Duration::MAX, Clock::longest_delay);
        let pause = match io::stdout().is_terminal() {
            true => Self::HOP_PAUSE.min(affordable),
            false => Duration::ZERO,
        };
        match computer_turn(self.session)? {
            Some(_) => self.show_turns(self.session.view().game.turns().len() - 1, pause),
            None => self.say_each(self.phrases().breakdown()),
        }
    }

    fn ask_move(&mut self) -> Answer {
        self.session.tick();
        if self.session.view().outcome.is_some() {
            return Ok(None);
        }
        self.say_each(self.phrases().times())?;
        self.put(self.phrases().awaited())
    }

    fn show_action(&mut self, acted: &Acted) -> Done {
        let view = self.session.view();
        match &acted.action {
            Action::Play(Play::Move(..) | Play::Redo) => {
                self.show_turns(view.tree[acted.from].depth, Duration::ZERO)?
            }
            Action::Play(Play::Undo) => self.show_undo()?,
            Action::Play(Play::Level(_) | Play::Engine(_)) => {
                self.say_each(self.phrases().seating())?
            }
            Action::Play(Play::Draw(_)) if view.offer.is_some() => self.hear_offer()?,
            Action::Play(_) | Action::Browse(Browse::Reconsider) => {}
            Action::Ask(Ask::Coach(_)) => self.say(self.phrases().coach())?,
            Action::Ask(_) => self.hear_engine()?,
            Action::Browse(_) => self.show_board()?,
            Action::Edit(edit) => self.show_edit(edit)?,
        }
        let longer = acted.longer.as_ref();
        self.say_each(longer.map(|jump| message!("talk-stopped-short", jump)))
    }

    fn show_undo(&mut self) -> Done {
        self.say_apart(message!("talk-taken-back"))?;
        self.show_position()
    }

    fn show_edit(&mut self, edit: &Edit) -> Done {
        if matches!(edit, Edit::Details(_)) {
            return self.say(self.phrases().details());
        }
        self.show_board()?;
        self.say(self.phrases().own_notes())
    }

    fn hear_offer(&mut self) -> Done {
        let view = self.session.view();
        let offerer = view.offer.map(|side| view.profile().colour(side));
        match (offerer, view.seating.challenger()) {
            (Some(side), None) => self.say(message!("talk-offer", side)),
            (_, _) => self.hear_engine(),
        }
    }

    fn hear_engine(&mut self) -> Done {
        self.session.wait()?;
        self.say_each(self.phrases().advice())
    }

    fn start(&mut self, new: NewGame) -> Done {
        let kept = whereabouts(self.session);
        self.session.start(new);
        let mut parts = vec![message!("talk-new-game")];
        if self.session.game().autosave.named.is_none() {
            parts.extend(kept);
        }
        parts.extend(self.phrases().seating());
        self.say_apart(Message::joined(parts, " "))?;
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
        self.say(self.phrases().totals())
    }

    fn show_board(&mut self) -> Done {
        let view = self.session.view();
        self.own.shown.clone_from(view.game.board());
        self.own.seen = view.game.node();
        Ok(self.diagram.show(&view)?)
    }

    /// Prints a board for each hop of the turns after the first `known`, with a `pause` between the
    /// hops of a turn.
    fn show_turns(&mut self, known: usize, pause: Duration) -> Done {
        let view = self.session.view();
        self.own.seen = view.game.node();
        for turn in &view.game.turns()[known..] {
            for (index, hop) in turn.hops.iter().enumerate() {
                if index > 0 {
                    std::thread::sleep(pause);
                }
                hop.apply(&mut self.own.shown);
                self.say_apart(self.phrases().caption(turn, index))?;
                self.say_each(self.phrases().crowning(hop))?;
                self.diagram
                    .print(&view, &self.own.shown, &turn.hops[..=index])?;
            }
        }
        self.say(self.phrases().totals())
    }
}

/// Where the game that is about to be replaced stays.
fn whereabouts(session: &Session) -> Option<Message> {
    let autosave = &session.game().autosave;
    match &autosave.named {
        Some(file) => Some(message!("talk-last-stays", path = file.path())),
        None if autosave.library_file().is_some() => Some(message!("talk-last-is-kept")),
        None => None,
    }
}
