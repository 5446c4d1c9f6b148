//! Carries out what a page asks for.

use super::Desk;
use crate::computer::{Computer, ComputerArgs};
use crate::web::Answer;
use crate::web::action::{Action, NewGame, Seen};
use crate::web::catalog::square_at;
use crate::web::coaching::Work;
use crate::web::game::Game;
use damson_core::Path;
use damson_engine::Level;
use damson_record::Record;

impl Desk {
    /// The most moves in a record that is opened, with its variations.
    const MOST_MOVES: usize = 20_000;

    /// A refused action changes nothing.
    pub(in crate::web) fn act(&mut self, action: Action) -> Answer {
        match action {
            Action::New(new) => self.start(&new),
            Action::Paste { text } => self.paste(&text),
            Action::Pick { index } => self.study(self.collection.record(&self.catalog, index)?),
            Action::Previous => self.go_back(),
            Action::Move { seen, path } => self.move_along(seen, &path),
            Action::Type { seen, text } => self.move_as_typed(seen, &text),
            Action::Go { node } => self.game.go(node),
            Action::Undo => self.game.undo(),
            Action::Hint => self.ask_hint(),
            Action::Draw => self.game.ask_draw(),
            Action::Accept => self.answer_draw(true),
            Action::Decline => self.answer_draw(false),
            Action::Resign => self.game.resign(),
            Action::Prune => self.game.prune(),
            adjustment => self.adjust(&adjustment),
        }?;
        self.is_fresh = false;
        Ok(())
    }

    /// The actions that are about how the game is looked at.
    fn adjust(&mut self, action: &Action) -> Answer {
        match *action {
            Action::Step { to } => self.game.step(to),
            Action::Analyse { on } => self.game.analyse(on),
            Action::Flip => self.game.flipped ^= true,
            Action::Promote => self.game.promote(),
            Action::Review => self.ask_review()?,
            _ => {}
        }
        Ok(())
    }

    fn start(&mut self, new: &NewGame) -> Answer {
        let level = new.level.map_or(Some(Level::default()), Level::new);
        let level = level.ok_or("a level is from 1 to 10")?;
        let record = Record::new(self.catalog.open(&new.setup)?);
        let game = Game::of(record, Computer::new(new.computer, level, self.seed))?;
        self.replace(if new.analysing {
            game.for_study()
        } else {
            game
        });
        Ok(())
    }

    fn paste(&mut self, position: &str) -> Answer {
        let present = self.game.base().start();
        self.study(Record::new(self.catalog.open_position(position, present)?))
    }

    fn study(&mut self, record: Record) -> Answer {
        let computer = Self::computer_of(&record, self.seed)?;
        let game = Game::of(record, computer)?;
        if game.tree().nodes().len() > Self::MOST_MOVES + 1 {
            let most = Self::MOST_MOVES;
            return Err(format!("that game has more than {most} moves"));
        }
        self.replace(game.for_study());
        Ok(())
    }

    /// The opponent that `record` names.
    pub(super) fn computer_of(record: &Record, seed: Option<u64>) -> Answer<Computer> {
        let args = ComputerArgs {
            seed,
            ..ComputerArgs::default()
        };
        let seated = args.seat(record);
        seated.map_err(|_| "the record names an opponent that cannot play".to_owned())
    }

    fn go_back(&mut self) -> Answer {
        let previous = self.previous.take().ok_or("there is no previous game")?;
        self.replace(previous);
        Ok(())
    }

    fn move_along(&mut self, seen: Seen, squares: &[usize]) -> Answer {
        self.check(seen)?;
        let profile = self.game.referee().profile();
        let squares = squares.iter().map(|index| square_at(profile.size, *index));
        let path = Path::new(squares.collect::<Answer<_>>()?);
        let path = path.ok_or("a move has at least two squares")?;
        self.game.play(&path, profile.notation)
    }

    fn move_as_typed(&mut self, seen: Seen, text: &str) -> Answer {
        self.check(seen)?;
        let read = self.game.referee().profile().read_path(text);
        let (path, notation) = read.map_err(|error| error.to_string())?;
        self.game.play(&path, notation)
    }

    fn check(&self, seen: Seen) -> Answer {
        let (serial, node) = (self.serial, self.game.cursor());
        let is_current = seen == Seen { serial, node };
        let stale = || "the position changed before that move arrived".to_owned();
        is_current.then_some(()).ok_or_else(stale)
    }

    fn ask_hint(&mut self) -> Answer {
        self.game.lock(&self.game.shown()).map_or(Ok(()), Err)?;
        self.coaching.wants_hint = true;
        Ok(())
    }

    fn ask_review(&mut self) -> Answer {
        if self.game.referee().turns().is_empty() {
            return Err("there are no moves to review".to_owned());
        }
        self.game.analyse(true);
        self.coaching.review.get_or_insert_with(Work::default);
        Ok(())
    }

    fn answer_draw(&mut self, accepts: bool) -> Answer {
        let answerer = self.game.answerer();
        let person = answerer.filter(|side| !self.game.computer.plays(*side));
        person.ok_or("there is no offer of a draw to answer")?;
        self.coaching.say(self.game.answer_draw(accepts));
        Ok(())
    }
}
