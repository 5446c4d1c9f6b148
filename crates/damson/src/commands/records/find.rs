//! The `find` command.

use super::collection::Collection;
use super::convert::Target;
use super::pass::Pass;
use super::title::{players, title};
use crate::context::Context;
use crate::failure::Done;
use damson_core::{Board, Family, GameState, Request, SetupError, Side, Size};
use damson_draughts::{Board8, Draughts};
use damson_record::{Entry, Record, searchable};
use std::collections::HashMap;

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("sought").required(true).multiple(true))]
pub(crate) struct Args {
    #[command(flatten)]
    collection: Collection,

    /// Games whose main line reaches this position; a FEN that starts with ? allows either side to move
    #[arg(long, value_name = "TEXT", group = "sought")]
    position: Option<String>,

    /// Games in which one player's name has all these words, whatever their case and accents; give it twice for a pairing
    #[arg(long, value_name = "NAME", group = "sought")]
    player: Vec<String>,

    /// Write the games themselves, or their final positions, instead of a list
    #[arg(long, value_enum, value_name = "FORMAT", ignore_case = true)]
    to: Option<Target>,
}

impl Args {
    pub(super) fn run(&self, context: &Context) -> Done {
        let request = self.collection.request(context)?;
        let seek = |text| Sought::new(text, &*context.family, &request);
        let mut sought = self.position.as_deref().map(seek).transpose()?;
        let pass = Pass::new(&self.collection, "Searching", context)?;
        let mut found = 0;
        pass.run(&mut |file, entry| {
            pass.notice_faults(file, entry);
            let Some(detail) = self.matches(entry, sought.as_mut()) else {
                return Ok(());
            };
            found += 1;
            self.show(file, entry, &detail, &pass)
        })?;
        let done = pass.finish();
        pass.notice(format!("Found {found} of {} games.", pass.games.get()));
        done
    }

    /// Where `entry` has what is sought, to follow its title, if it has.
    fn matches(&self, entry: &Entry, sought: Option<&mut Sought>) -> Option<String> {
        let plays = |wanted: &String| players(entry).any(|name| is_called(name, wanted));
        self.player.iter().all(plays).then_some(())?;
        let Some(sought) = sought else {
            return Some(String::new());
        };
        let record = entry.playable()?;
        let Some(last) = sought.reached_in(record)?.checked_sub(1) else {
            return Some("; at the start".to_owned());
        };
        let text = record.move_text(&record.line.plies[last]);
        Some(format!("; after {} {text}", record.move_number(last)))
    }

    fn show(&self, file: &str, entry: &Entry, detail: &str, pass: &Pass) -> Done {
        let (line, game, title) = (entry.line, entry.number, title(entry));
        match self.to {
            None => pass.print(format!("{file}:{line}: game {game}: {title}{detail}")),
            Some(target) => target.write(entry, pass),
        }
    }
}

fn is_called(name: &str, wanted: &str) -> bool {
    let (name, wanted) = (searchable(name), searchable(wanted));
    let mut words = wanted.split([' ', ',', '.']);
    words.all(|word| name.contains(word))
}

/// A position, which each rule set and size reads in its own way.
struct Sought<'a> {
    text: &'a str,
    family: &'a dyn Family,
    /// By rules, size and the first mover's colour.
    readings: HashMap<(String, Size, &'static str), Option<Reading>>,
}

/// A position's pieces, and its key for each side that may be to move.
type Reading = (Board, Vec<u64>);

impl<'a> Sought<'a> {
    /// Fails unless `text` is a position under some rules that `request` allows.
    fn new(text: &'a str, family: &'a dyn Family, request: &Request) -> Result<Self, SetupError> {
        let mut sets = family.about().rule_sets;
        sets.sort_by_key(|set| set.size.width);
        let open = |rules: &str| {
            let rules = request.rules.as_deref().unwrap_or(rules);
            family.open(&Request::new(Some(rules), request.size, Some(text)))
        };
        let opened = sets.iter().map(|set| open(&set.name)).reduce(Result::or);
        opened.transpose()?;
        Ok(Self {
            text,
            family,
            readings: HashMap::new(),
        })
    }

    /// The number of moves after which `record` first has the position.
    fn reached_in(&mut self, record: &Record) -> Option<usize> {
        let (mut game, profile) = (record.start().clone(), record.start().profile());
        let (text, family) = (self.text, self.family);
        let reading = self.readings.entry((
            profile.rules.clone(),
            profile.size,
            profile.name(Side::First),
        ));
        let (board, keys) = reading
            .or_insert_with(|| read(text, family, &game))
            .as_ref()?;
        let mut plies = record.line.plies.iter();
        while !(keys.contains(&game.key()) && game.board() == *board) {
            game.play(&plies.next()?.path).ok()?;
        }
        Some(game.plies())
    }
}

/// The position `text` under the rules of `like`.
fn read(text: &str, family: &dyn Family, like: &GameState) -> Option<Reading> {
    let profile = like.profile();
    let request = Request::new(Some(&profile.rules), Some(profile.size), Some(text));
    // Pool with White first has no name of its own to be opened by.
    let game = match like.history::<Draughts<Board8>>() {
        Some(history) => GameState::open(history.game().clone(), Some(text)).ok()?,
        None => family.open(&request).ok()?,
    };
    let (board, mut keys) = (game.board(), vec![game.key()]);
    if text.trim_start().starts_with('?') {
        let other = game.with_board(&board, game.side_to_move().opponent());
        keys.extend(other.map(|other| other.key()));
    }
    Some((board, keys))
}
