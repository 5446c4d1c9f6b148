//! The text format: a conversation for people.

use super::command::{Command, Word};
use super::conversation::{Conversation, computer_turn};
use super::diagram::Diagram;
use super::input::{Input, Line};
use super::phrases::Phrases;
use super::timed_input::TimedInput;
use damson_core::{Board, Turn, printable};
use damson_play::{Action, Clock, NewGame, NodeId, Play, View};
use damson_session::Session;
use damson_store::Done;
use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::time::Duration;

/// Asks for moves and words, and answers them.
pub(super) struct Dialogue {
    input: TimedInput,
    diagram: Diagram,
    /// The board as the players last saw it. It trails the game's while hops are shown.
    shown: Board,
    /// The position that they last saw.
    seen: NodeId,
    left: bool,
}

impl Conversation for Dialogue {
    fn converse(&mut self, session: &mut Session) -> Done {
        say(self.phrases(&session.view()).banner())?;
        self.show_game(&session.view())?;
        while !self.left {
            session.warn();
            self.show_news(&session.view())?;
            match (session.view().outcome.is_some(), session.view().is_thinking) {
                (true, _) => self.offer_rematch(session)?,
                (false, true) => self.let_computer_move(session)?,
                (false, false) => self.ask_move(session)?,
            }
        }
        Ok(())
    }

    fn announce(&mut self, view: &View) -> Done {
        self.phrases(view).result().map_or(Ok(()), say)
    }
}

impl Dialogue {
    /// How long each of the computer's hops stays the last board at a terminal.
    const HOP_PAUSE: Duration = Duration::from_millis(400);

    pub(super) fn new(session: &Session, numbers: bool) -> Self {
        let view = session.view();
        Self {
            input: TimedInput::new(Input::new()),
            diagram: Diagram::for_stdout(view.profile(), numbers),
            shown: view.game.board().clone(),
            seen: view.game.node(),
            left: false,
        }
    }

    fn phrases<'a>(&self, view: &'a View) -> Phrases<'a> {
        Phrases::of(view, self.diagram.naming)
    }

    /// Shows what another program has done to the game.
    fn show_news(&mut self, view: &View) -> Done {
        if self.seen == view.game.node() {
            return Ok(());
        }
        say("\nThe game has gone on in another program.")?;
        match view.game.turns().last() {
            Some(turn) if view.tree[view.game.node()].parent == Some(self.seen) => {
                self.show_turns(std::slice::from_ref(turn), view, Duration::ZERO)
            }
            Some(_) | None => self.show_position(view),
        }
    }

    /// Only a person who has played the computer is asked. Any other game ends the program.
    fn offer_rematch(&mut self, session: &mut Session) -> Done {
        let view = session.view();
        self.left = !self.input.is_typed() || view.seating.challenger().is_none();
        if self.left {
            return Ok(());
        }
        self.announce(&view)?;
        let score = self.phrases(&view).score(session.controller().score());
        score.map_or(Ok(()), say)?;
        self.ask(&self.phrases(&view).rematch_prompt(), session)
    }

    fn let_computer_move(&mut self, session: &mut Session) -> Done {
        let affordable = (session.view().clock).map_or(Duration::MAX, Clock::longest_delay);
        let pause = match io::stdout().is_terminal() {
            true => Self::HOP_PAUSE.min(affordable),
            false => Duration::ZERO,
        };
        let turn = computer_turn(session)?;
        turn.map_or(Ok(()), |turn| {
            self.show_turns(&[turn], &session.view(), pause)
        })
    }

    fn ask_move(&mut self, session: &mut Session) -> Done {
        session.tick();
        let view = session.view();
        if view.outcome.is_some() {
            return Ok(());
        }
        self.phrases(&view).times().map_or(Ok(()), say)?;
        self.ask(&self.phrases(&view).prompt(), session)
    }

    fn ask(&mut self, prompt: &str, session: &mut Session) -> Done {
        let Some(line) = self.input.ask(prompt, session)? else {
            return Ok(());
        };
        let command = match &line {
            Line::End => Ok(Command::Word(Word::Quit)),
            Line::Refused(cause) => Err((*cause).to_owned()),
            Line::Text(text) => Command::read(text, &session.view()),
        };
        if self.declines(command.as_ref().ok(), session)? {
            return Ok(());
        }
        match command {
            Ok(command) => self.obey(command, session),
            Err(_) if line == Line::Text(String::new()) => Ok(()),
            Err(cause) => refuse(cause),
        }
    }

    /// Settles an open offer of a draw, and says whether `command` was no more than a refusal of
    /// it. A legal move declines and is played too, since one keyboard serves both players.
    fn declines(&self, command: Option<&Command>, session: &mut Session) -> Done<bool> {
        let is_move = match command {
            Some(
                Command::Act(Action::Play(Play::Draw(_) | Play::Accept))
                | Command::Word(Word::Quit),
            ) => return Ok(false),
            Some(Command::Act(Action::Play(Play::Move(path, notation)))) => {
                session.view().game.state().resolve(path, *notation).is_ok()
            }
            Some(_) | None => false,
        };
        if session.view().offer.is_none() || session.apply(Play::Decline).is_err() {
            return Ok(false);
        }
        self.phrases(&session.view()).advice().map_or(Ok(()), say)?;
        Ok(!is_move)
    }

    fn obey(&mut self, command: Command, session: &mut Session) -> Done {
        match command {
            Command::Act(Action::Play(play)) => self.play(&play, session),
            Command::Act(action @ Action::Ask(_)) => match session.apply(action) {
                Ok(()) => self.hear_engine(session),
                Err(refusal) => refuse(refusal),
            },
            Command::Act(action @ (Action::Browse(_) | Action::Edit(_))) => session
                .apply(action)
                .map_or_else(refuse, |()| self.show_board(&session.view())),
            Command::Word(word) => self.answer(word, session),
            Command::Rematch(how) => match session.controller().rematch(how) {
                Ok(new) => self.start(new, session),
                Err(refusal) => refuse(refusal),
            },
            Command::Save { file, overwrite } => {
                session.save(&file, overwrite).map_or_else(refuse, say)
            }
        }
    }

    fn play(&mut self, play: &Play, session: &mut Session) -> Done {
        let view = session.view();
        let before = view.game.turns().len();
        let remark = self.phrases(&view).could_go_on(play, "Type undo");
        if let Err(refusal) = session.apply(play.clone()) {
            return refuse(refusal);
        }
        let view = session.view();
        match play {
            Play::Move(..) | Play::Redo => {
                self.show_turns(&view.game.turns()[before..], &view, Duration::ZERO)?
            }
            Play::Undo => say("\nTaken back.").and_then(|()| self.show_position(&view))?,
            Play::Level(_) => self.phrases(&view).seating().map_or(Ok(()), say)?,
            Play::Draw(_) if view.offer.is_some() => self.hear_offer(session)?,
            Play::Draw(_) | Play::Accept | Play::Decline | Play::Resign(_) | Play::Pause(_) => {}
        }
        remark.map_or(Ok(()), say)
    }

    fn hear_offer(&self, session: &mut Session) -> Done {
        let view = session.view();
        match (view.offer, view.seating.challenger()) {
            (Some(side), None) => say(format!("{} offers a draw.", view.profile().name(side))),
            (_, _) => self.hear_engine(session),
        }
    }

    fn hear_engine(&self, session: &mut Session) -> Done {
        session.wait()?;
        self.phrases(&session.view()).advice().map_or(Ok(()), say)
    }

    fn answer(&mut self, word: Word, session: &mut Session) -> Done {
        let view = session.view();
        match word {
            Word::Help => say(self.phrases(&view).help())?,
            Word::Rules => say(self.phrases(&view).rules())?,
            Word::Moves => say(self.phrases(&view).moves())?,
            Word::Position => say(view.game.state().position_text())?,
            Word::Board => self.show_board(&view)?,
            Word::Numbers => match self.diagram.naming.toggle(view.profile()) {
                Ok(()) => self.show_board(&view)?,
                Err(cause) => refuse(cause)?,
            },
            Word::New => self.start(session.controller().again(), session)?,
            Word::Quit => self.left = true,
        }
        Ok(())
    }

    fn start(&mut self, new: NewGame, session: &mut Session) -> Done {
        let kept = whereabouts(session);
        session.start(new);
        let view = session.view();
        let mut parts = vec!["\nA new game.".to_owned()];
        if session.game().autosave.named.is_none() {
            parts.extend(kept);
        }
        parts.extend(self.phrases(&view).seating());
        say(parts.join(" "))?;
        self.show_game(&view)
    }

    fn show_game(&mut self, view: &View) -> Done {
        match view.game.turns() {
            [] => self.show_board(view),
            [_, ..] => self.show_position(view),
        }
    }

    fn show_position(&mut self, view: &View) -> Done {
        self.show_board(view)?;
        say(self.phrases(view).totals())
    }

    fn show_board(&mut self, view: &View) -> Done {
        self.shown.clone_from(view.game.board());
        self.seen = view.game.node();
        Ok(self.diagram.show(view)?)
    }

    /// Prints a board for each hop of `turns`, which have just been played, with a `pause` between
    /// the hops of a turn.
    fn show_turns(&mut self, turns: &[Turn], view: &View, pause: Duration) -> Done {
        self.seen = view.game.node();
        for turn in turns {
            for (index, hop) in turn.hops.iter().enumerate() {
                if index > 0 {
                    std::thread::sleep(pause);
                }
                hop.apply(&mut self.shown);
                say(format!("\n{}", self.phrases(view).caption(turn, index)))?;
                self.diagram
                    .print(view, &self.shown, &turn.hops[..=index])?;
            }
        }
        say(self.phrases(view).totals())
    }
}

/// Where the game that is about to be replaced stays.
fn whereabouts(session: &Session) -> Option<String> {
    let autosave = &session.game().autosave;
    let named = autosave
        .named
        .as_ref()
        .map(|file| printable(&file.path().to_string_lossy()));
    let named = named.map(|file| format!("The last one stays in {file}."));
    named.or(autosave
        .library_file()
        .map(|_| "The last one is among your games.".to_owned()))
}

fn say(text: impl Display) -> Done {
    Ok(writeln!(io::stdout(), "{text}")?)
}

fn refuse(cause: impl Display) -> Done {
    say(format!("Refused: {cause}."))
}
