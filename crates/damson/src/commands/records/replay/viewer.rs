//! Shows one game, move by move.

use super::step::Step;
use super::walk::Walk;
use crate::failure::{Done, Failure};
use crate::line::{Diagram, Input, Line};
use crate::referee::Referee;
use damson_core::{Refusal, Side};
use damson_record::{Mark, Ply, Record};
use std::fmt::Display;
use std::io::{self, Write};

/// Where the user goes from a game.
pub(super) enum Exit {
    Quit,
    Games,
    Play(Box<Referee>),
}

pub(super) struct Viewer<'a> {
    record: &'a Record,
    walk: Walk<'a>,
    diagram: Diagram,
}

impl<'a> Viewer<'a> {
    pub(super) fn new(record: &'a Record, diagram: Diagram) -> Self {
        Self {
            record,
            walk: Walk::new(record),
            diagram,
        }
    }

    pub(super) fn run(&mut self, input: &mut Input) -> Done<Exit> {
        let rules = &self.record.start().profile().rules;
        say(format!(
            "Rules: {rules}. Enter steps on; back, end, play and help are among the words."
        ))?;
        self.show()?;
        loop {
            let step = match input.ask(&self.prompt())? {
                Line::End => Ok(Step::Quit),
                Line::Refused(cause) => Err(cause.to_owned()),
                Line::Text(text) => Step::read(&text),
            };
            match step {
                Ok(Step::Quit) => return Ok(Exit::Quit),
                Ok(Step::Games) => return Ok(Exit::Games),
                Ok(Step::Play) => return self.play_on(),
                Ok(step) => self.take(step)?,
                Err(cause) => say(cause)?,
            }
        }
    }

    fn prompt(&self) -> String {
        let place = if self.walk.is_in_variation() {
            "Variation"
        } else {
            "Replay"
        };
        format!(
            "{place} {}/{}>",
            self.walk.turns().len(),
            self.walk.length()
        )
    }

    fn play_on(&self) -> Done<Exit> {
        let paths = self.walk.turns().iter().map(|turn| &turn.path);
        let referee = Referee::replaying(self.record.start().clone(), paths).map_err(broken)?;
        Ok(Exit::Play(Box::new(referee)))
    }

    fn take(&mut self, step: Step) -> Done {
        let (here, (line, before)) = (self.walk.turns().len(), self.walk.line());
        self.diagram.flipped ^= step == Step::Flip;
        match step {
            Step::Next if here == self.walk.length() => say("There are no more moves."),
            Step::Back if here == 0 => say("This is the start of the game."),
            Step::Up if !self.walk.is_in_variation() => say("This is the main line."),
            Step::Next => self.go(|walk| walk.go_to(here + 1)),
            Step::Back => self.go(|walk| walk.go_to(here - 1)),
            Step::Start => self.go(|walk| walk.go_to(0)),
            Step::End => self.go(|walk| walk.go_to(usize::MAX)),
            Step::Up => self.go(Walk::leave),
            Step::Move(number, side) => self.go_to_move(number, side),
            Step::Variation(number) => self.enter(number),
            Step::Moves => say(self.record.line_text(line, before)),
            Step::Position => say(self.walk.game().position_text()),
            Step::Help => say(Step::HELP),
            _ => self.show(),
        }
    }

    fn go(&mut self, step: impl FnOnce(&mut Walk<'a>) -> Result<(), Refusal>) -> Done {
        step(&mut self.walk).map_err(broken)?;
        self.show()
    }

    fn go_to_move(&mut self, number: usize, side: Side) -> Done {
        let wanted = format!("{number}{}", [".", "..."][side.index()]);
        let is_it = |plies: &usize| self.record.move_number(*plies).starts_with(&wanted);
        match (0..self.walk.length()).find(is_it) {
            Some(plies) => self.go(|walk| walk.go_to(plies + 1)),
            None => say(format!("There is no move {wanted} here.")),
        }
    }

    fn enter(&mut self, number: usize) -> Done {
        let variations = self.walk.last().map_or(&[][..], |ply| &ply.variations);
        match number
            .checked_sub(1)
            .and_then(|index| variations.get(index))
        {
            Some(line) => self.go(|walk| walk.enter(line)),
            None => say(format!("This move has no variation {number}.")),
        }
    }

    fn show(&self) -> Done {
        let (game, turns) = (self.walk.game(), self.walk.turns());
        let hops = turns.last().map_or(&[][..], |turn| &turn.hops);
        self.diagram.print(game.profile(), &game.board(), hops)?;
        let (line, before) = self.walk.line();
        if turns.len() == before + usize::from(self.walk.is_in_variation()) {
            line.comments.iter().try_for_each(say)?;
        }
        match self.walk.last() {
            Some(ply) => self.describe(ply, turns.len() - 1)?,
            None => say(format!(
                "{} to move.",
                game.profile().name(game.side_to_move())
            ))?,
        }
        if turns.len() == self.walk.length() {
            say(self.ending())?;
        }
        Ok(())
    }

    fn describe(&self, ply: &Ply, before: usize) -> Done {
        let (number, text) = (self.record.move_number(before), self.record.move_text(ply));
        let marks: Vec<String> = ply.marks.iter().map(Mark::to_string).collect();
        say(format!("{number} {text} {}", marks.join(" ")).trim_end())?;
        ply.comments.iter().try_for_each(say)?;
        for (index, variation) in (1..).zip(&ply.variations) {
            let text = self.record.line_text(variation, before);
            say(format!("Variation {index}: {text}"))?;
        }
        Ok(())
    }

    fn ending(&self) -> String {
        let game = self.walk.game();
        match self.record.outcome().or_else(|| game.outcome()) {
            _ if self.walk.is_in_variation() => "The variation ends here; up leaves it.".to_owned(),
            Some(outcome) => format!("{}: {}.", outcome.reason, game.profile().verdict(&outcome)),
            None => "The record ends here.".to_owned(),
        }
    }
}

fn say(text: impl Display) -> Done {
    Ok(writeln!(io::stdout(), "{text}")?)
}

/// The reader has played every move, so none is expected to be refused.
fn broken(refusal: Refusal) -> Failure {
    Failure::Failed(format!("the record does not replay: {refusal}"))
}
