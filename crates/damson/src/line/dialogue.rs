//! The text format: a conversation for people.

use super::command::{Command, Word};
use super::phrases::Phrases;
use super::{Conversation, Diagram, Input, Line, LineArgs};
use crate::failure::Done;
use crate::referee::{DrawStep, Referee};
use crate::sitting::Sitting;
use damson_core::{Board, Notation, Outcome, Path, Turn};
use std::fmt::Display;
use std::io::{self, Write};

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
        say(Phrases::of(&sitting.referee).banner())?;
        self.show_board(&sitting.referee)?;
        while sitting.referee.outcome().is_none() && !self.left {
            let line = self.input.ask(&Phrases::of(&sitting.referee).prompt())?;
            self.answer(line, sitting)?;
        }
        Ok(())
    }

    fn announce(&mut self, sitting: &Sitting, outcome: &Outcome) -> Done {
        let verdict = sitting.referee.profile().verdict(outcome);
        say(format!(
            "{}.\n{verdict}",
            damson_core::printable(&outcome.reason)
        ))
    }
}

impl Dialogue {
    pub(super) fn new(sitting: &Sitting, args: LineArgs) -> Self {
        let mut diagram = Diagram::for_stdout();
        diagram.numbers = args.numbers;
        Self {
            input: Input::new(),
            diagram,
            shown: sitting.referee.board().clone(),
            left: false,
        }
    }

    fn answer(&mut self, line: Line, sitting: &mut Sitting) -> Done {
        let command = match &line {
            Line::End => Ok(Command::Word(Word::Quit)),
            Line::Refused(cause) => Err((*cause).to_owned()),
            Line::Text(text) => Command::read(text, sitting.referee.profile()),
        };
        if Self::declines(command.as_ref().ok(), &mut sitting.referee)? {
            return Ok(());
        }
        match command {
            Ok(Command::Move(path, notation)) => self.play(&path, notation, sitting),
            Ok(Command::Word(word)) => self.obey(word, sitting),
            Err(_) if line == Line::Text(String::new()) => Ok(()),
            Err(cause) => refuse(cause),
        }
    }

    /// Settles an open offer of a draw, and says whether `command` was no more than a refusal of
    /// it. A legal move declines and is played too, since one keyboard serves both players.
    fn declines(command: Option<&Command>, referee: &mut Referee) -> Done<bool> {
        let is_no = !matches!(command, Some(Command::Word(Word::Draw | Word::Quit)));
        let Some(side) = referee.offer().filter(|_| is_no) else {
            return Ok(false);
        };
        referee.decline_draw();
        say(format!(
            "{} declines.",
            referee.profile().name(side.opponent())
        ))?;
        Ok(match command {
            Some(Command::Move(path, notation)) => {
                referee.state().resolve(path, *notation).is_err()
            }
            _ => true,
        })
    }

    fn play(&mut self, path: &Path, notation: Notation, sitting: &mut Sitting) -> Done {
        let longer = sitting.referee.continuations(path, notation);
        match sitting.referee.play(path, notation) {
            Ok(turn) => self.show_turn(&turn, sitting)?,
            Err(rejection) => return refuse(rejection),
        }
        Phrases::of(&sitting.referee)
            .could_go_on(&longer)
            .map_or(Ok(()), say)
    }

    fn obey(&mut self, word: Word, sitting: &mut Sitting) -> Done {
        let phrases = Phrases::of(&sitting.referee);
        match word {
            Word::Help => say(phrases.help())?,
            Word::Rules => say(phrases.rules())?,
            Word::Moves => say(phrases.moves())?,
            Word::Position => say(sitting.referee.state().position_text())?,
            Word::Board => self.show_board(&sitting.referee)?,
            Word::Flip => self.flip(&sitting.referee)?,
            Word::Numbers => self.toggle_numbers(&sitting.referee)?,
            Word::Undo => self.undo(sitting)?,
            Word::Redo => self.redo(sitting)?,
            Word::Draw => Self::draw(sitting)?,
            Word::Resign => Self::resign(sitting),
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
        if !sitting.referee.undo() {
            return refuse("there is no move to take back");
        }
        sitting.keep_up();
        say("\nTaken back.")?;
        self.show_board(&sitting.referee)?;
        say(sitting.referee.totals_line())
    }

    fn redo(&mut self, sitting: &mut Sitting) -> Done {
        match sitting.referee.redo() {
            Some(turn) => self.show_turn(&turn, sitting),
            None => refuse("there is no move to play again"),
        }
    }

    fn draw(sitting: &mut Sitting) -> Done {
        let referee = &mut sitting.referee;
        let side = referee
            .offer()
            .map_or(referee.side_to_move(), |side| side.opponent());
        if referee.draw(side) == DrawStep::Offered {
            return say(format!("{} offers a draw.", referee.profile().name(side)));
        }
        sitting.keep_up();
        Ok(())
    }

    fn resign(sitting: &mut Sitting) {
        sitting.referee.resign(sitting.referee.side_to_move());
        sitting.keep_up();
    }

    fn show_board(&mut self, referee: &Referee) -> Done {
        self.shown.clone_from(referee.board());
        let last = referee.turns().last().map_or(&[][..], |turn| &turn.hops);
        Ok(self.diagram.print(referee.profile(), &self.shown, last)?)
    }

    /// Keeps `turn`, which has just been played, and prints a board for each of its hops.
    fn show_turn(&mut self, turn: &Turn, sitting: &mut Sitting) -> Done {
        sitting.keep_up();
        let referee = &sitting.referee;
        for (index, hop) in turn.hops.iter().enumerate() {
            hop.apply(&mut self.shown);
            say(format!("\n{}", Phrases::of(referee).caption(turn, index)))?;
            self.diagram
                .print(referee.profile(), &self.shown, &turn.hops[..=index])?;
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
