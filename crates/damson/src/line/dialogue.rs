//! The text format: a conversation for people.

use super::command::{Command, Word};
use super::phrases::Phrases;
use super::{Conversation, Diagram, Input, Line, LineArgs};
use crate::failure::Done;
use crate::referee::Referee;
use crate::sitting::Sitting;
use damson_core::{Board, Notation, Path, Turn};
use damson_engine::{Control, Engine};
use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::time::Duration;

/// Asks for moves and words, and answers them.
pub(super) struct Dialogue {
    input: Input,
    diagram: Diagram,
    /// The board as the players last saw it. It trails the referee's while hops are shown.
    shown: Board,
    left: bool,
}

impl Conversation for Dialogue {
    fn converse(&mut self, sitting: &mut Sitting) -> Done {
        say(Phrases::of(sitting.referee()).banner(&sitting.computer))?;
        self.show_board(sitting.referee())?;
        if !sitting.referee().turns().is_empty() {
            say(sitting.referee().totals_line())?;
        }
        while sitting.referee().outcome().is_none() && !self.left {
            super::warn(sitting);
            if sitting.is_computers_turn() {
                self.let_computer_move(sitting)?;
            } else {
                let line = self.input.ask(&Phrases::of(sitting.referee()).prompt())?;
                self.answer(line, sitting)?;
            }
        }
        Ok(())
    }

    fn announce(&mut self, referee: &Referee) -> Done {
        Phrases::of(referee).result().map_or(Ok(()), say)
    }
}

impl Dialogue {
    /// How long each of the computer's hops stays the last board at a terminal.
    const HOP_PAUSE: Duration = Duration::from_millis(400);

    pub(super) fn new(sitting: &Sitting, args: LineArgs) -> Self {
        let mut diagram = Diagram::for_stdout();
        diagram.numbers = args.numbers;
        diagram.flipped = sitting.is_flipped();
        Self {
            input: Input::new(),
            diagram,
            shown: sitting.referee().board().clone(),
            left: false,
        }
    }

    fn let_computer_move(&mut self, sitting: &mut Sitting) -> Done {
        let pause = Self::HOP_PAUSE * u32::from(io::stdout().is_terminal());
        let turn = super::computer_turn(sitting)?;
        turn.map_or(Ok(()), |turn| {
            self.show_turns(&[turn], sitting.referee(), pause)
        })
    }

    fn answer(&mut self, line: Line, sitting: &mut Sitting) -> Done {
        let command = match &line {
            Line::End => Ok(Command::Word(Word::Quit)),
            Line::Refused(cause) => Err((*cause).to_owned()),
            Line::Text(text) => Command::read(text, sitting.referee().profile()),
        };
        if Self::declines(command.as_ref().ok(), sitting)? {
            return Ok(());
        }
        match command {
            Ok(Command::Move(path, notation)) => self.play(&path, notation, sitting),
            Ok(Command::Word(word)) => self.obey(word, sitting),
            Ok(Command::Save { file, overwrite }) => {
                sitting.save(&file, overwrite).map_or_else(refuse, say)
            }
            Err(_) if line == Line::Text(String::new()) => Ok(()),
            Err(cause) => refuse(cause),
        }
    }

    /// Settles an open offer of a draw, and says whether `command` was no more than a refusal of
    /// it. A legal move declines and is played too, since one keyboard serves both players.
    fn declines(command: Option<&Command>, sitting: &mut Sitting) -> Done<bool> {
        let is_no = !matches!(command, Some(Command::Word(Word::Draw | Word::Quit)));
        let Some(news) = is_no.then(|| sitting.decline_draw()).flatten() else {
            return Ok(false);
        };
        say(news)?;
        let state = sitting.referee().state();
        Ok(match command {
            Some(Command::Move(path, notation)) => state.resolve(path, *notation).is_err(),
            _ => true,
        })
    }

    fn play(&mut self, path: &Path, notation: Notation, sitting: &mut Sitting) -> Done {
        let longer = sitting.referee().continuations(path, notation);
        match sitting.play(path, notation) {
            Ok(turn) => self.show_turns(&[turn], sitting.referee(), Duration::ZERO)?,
            Err(rejection) => return refuse(rejection),
        }
        Phrases::of(sitting.referee())
            .could_go_on(&longer, "Type undo")
            .map_or(Ok(()), say)
    }

    fn obey(&mut self, word: Word, sitting: &mut Sitting) -> Done {
        let phrases = Phrases::of(sitting.referee());
        match word {
            Word::Help => say(phrases.help())?,
            Word::Rules => say(phrases.rules())?,
            Word::Moves => say(phrases.moves())?,
            Word::Position => say(sitting.referee().state().position_text())?,
            Word::Board => self.show_board(sitting.referee())?,
            Word::Flip => self.flip(sitting.referee())?,
            Word::Numbers => self.toggle_numbers(sitting.referee())?,
            Word::Undo => self.undo(sitting)?,
            Word::Redo => self.redo(sitting)?,
            Word::Draw => sitting.draw().map_or(Ok(()), say)?,
            Word::Resign => sitting.resign(),
            Word::Hint => Self::hint(sitting.referee())?,
            Word::Quit => self.left = true,
        }
        Ok(())
    }

    fn flip(&mut self, referee: &Referee) -> Done {
        self.diagram.flipped = !self.diagram.flipped;
        self.show_board(referee)
    }

    fn toggle_numbers(&mut self, referee: &Referee) -> Done {
        if referee.profile().numbering.is_none() {
            return refuse("squares have no numbers in this game");
        }
        self.diagram.numbers = !self.diagram.numbers;
        self.show_board(referee)
    }

    fn undo(&mut self, sitting: &mut Sitting) -> Done {
        if !sitting.undo() {
            return refuse("there is no move to take back");
        }
        say("\nTaken back.")?;
        self.show_board(sitting.referee())?;
        say(sitting.referee().totals_line())
    }

    fn redo(&mut self, sitting: &mut Sitting) -> Done {
        match &sitting.redo()[..] {
            [] => refuse("there is no move to play again"),
            turns => self.show_turns(turns, sitting.referee(), Duration::ZERO),
        }
    }

    fn hint(referee: &Referee) -> Done {
        let hint = Engine::default().hint(referee.state(), &Control::default());
        say(Phrases::of(referee).hint(hint.as_ref()))
    }

    fn show_board(&mut self, referee: &Referee) -> Done {
        self.shown.clone_from(referee.board());
        let last = referee.turns().last().map_or(&[][..], |turn| &turn.hops);
        Ok(self.diagram.print(referee.profile(), &self.shown, last)?)
    }

    /// Prints a board for each hop of `turns`, which have just been played, with a `pause` between
    /// the hops of a turn.
    fn show_turns(&mut self, turns: &[Turn], referee: &Referee, pause: Duration) -> Done {
        for turn in turns {
            for (index, hop) in turn.hops.iter().enumerate() {
                std::thread::sleep(pause * u32::from(index > 0));
                hop.apply(&mut self.shown);
                say(format!("\n{}", Phrases::of(referee).caption(turn, index)))?;
                let so_far = &turn.hops[..=index];
                self.diagram.print(referee.profile(), &self.shown, so_far)?;
            }
        }
        say(referee.totals_line())
    }
}

fn say(text: impl Display) -> Done {
    Ok(writeln!(io::stdout(), "{text}")?)
}

fn refuse(cause: impl Display) -> Done {
    say(format!("Refused: {cause}."))
}
