//! The `find` command.

mod sought;

use super::collection::Collection;
use super::convert::Target;
use super::pass::Pass;
use damson_explorer::{Card, Hit, Index, PlayerFilter};
use damson_native::Context;
use damson_record::{Entry, Record, searchable};
use damson_session::{Games, read_back};
use damson_store::{Done, Failure};
use damson_text::{Message, message};
use sought::Sought;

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

/// One run of the command.
struct Search<'a> {
    pass: &'a Pass<'a>,
    players: PlayerFilter,
    to: Option<Target>,
    found: usize,
}

impl Args {
    pub(super) fn run(&self, context: &Context) -> Done {
        let games = self.collection.games(context)?;
        let seek = |text| Sought::new(text, &*context.family, &games.corpus.request);
        let sought = self.position.as_deref().map(seek).transpose()?;
        let pass = Pass::new(&self.collection, message!("find-searching"), context)?;
        let mut search = Search {
            pass: &pass,
            players: PlayerFilter::new(&self.player, None),
            to: self.to,
            found: 0,
        };
        search.run(&games, sought)?;
        let (done, found) = (pass.finish(), search.found);
        pass.notice(message!("find-summary", found, games = pass.games.get()));
        done
    }
}

impl Search<'_> {
    /// An index is never begun for this, but one that is more than half there is completed.
    fn run(&mut self, games: &Games, mut sought: Option<Sought>) -> Done {
        let pass = self.pass;
        let progress = |done, total| pass.bar.set(done, total);
        if let Some(sought) = &mut sought
            && games.corpus.documents.iter().all(|it| it.stamp().is_some())
            && let mut index = games.index(&progress)
            && let (indexed, all) = index.coverage()
            && indexed > all / 2
        {
            return self.look_up(games, &mut index, sought);
        }
        pass.run(&mut |file, entry| self.examine(file, entry, sought.as_mut()))
    }

    fn examine(&mut self, file: &str, entry: &Entry, sought: Option<&mut Sought>) -> Done {
        self.pass.notice_faults(file, entry);
        let Some(line) = self.matches(file, entry, sought) else {
            return Ok(());
        };
        self.found += 1;
        match self.to {
            None => self.pass.say(line),
            Some(target) => target.write(entry, self.pass),
        }
    }

    /// The line that lists the game of `entry`, if it has what is sought.
    fn matches(&self, file: &str, entry: &Entry, sought: Option<&mut Sought>) -> Option<Message> {
        let names = Card::names(entry).map(|name| name.map(searchable));
        let names = names.each_ref().map(Option::as_deref);
        self.players.accepts(names).then_some(())?;
        let Some(sought) = sought else {
            return Some(Card::of(entry).in_file(file));
        };
        let record = entry.playable()?;
        let plies = sought.reached_in(record)?;
        Some(placed(Card::of(entry).in_file(file), record, plies))
    }

    /// Says all that reading the files would have.
    fn look_up(&mut self, games: &Games, index: &mut Index, sought: &mut Sought) -> Done {
        let hits = self.hits(index, sought)?;
        let mut found = index.cards(&hits)?.into_iter().zip(hits).peekable();
        let told = index.reports()?.into_iter().zip(index.notices()?);
        for (document, (report, notices)) in told.enumerate() {
            let file = games.corpus.documents[document].name();
            for notice in notices {
                self.pass.notice(notice.in_file(&file));
            }
            while let Some(((_, card), hit)) = found.next_if(|((its, _), _)| *its == document) {
                let record = read_back(&index.record(hit)?, &*games.corpus.family);
                self.show(&file, &card, &record.map_err(Failure::failed)?, hit)?;
            }
            self.pass.conclude(&file, &report);
        }
        Ok(())
    }

    fn hits(&self, index: &mut Index, sought: &mut Sought) -> Done<Vec<Hit>> {
        let mut hits = Vec::new();
        for (variant, _) in index.variants()? {
            for game in sought.under(variant) {
                hits.extend(index.explore(game, &self.players)?.hits);
            }
        }
        hits.sort();
        hits.dedup_by(|later, first| later.is_same_game(first));
        Ok(hits)
    }

    fn show(&mut self, file: &str, card: &Card, record: &Record, hit: Hit) -> Done {
        self.found += 1;
        match self.to {
            None => self.pass.say(placed(card.in_file(file), record, hit.plies)),
            Some(target) if card.is_whole => target.print(record, self.pass),
            Some(_) => Ok(()),
        }
    }
}

/// The line of a `game`, and where in it the position comes: after so many `plies` of `record`.
fn placed(game: Message, record: &Record, plies: usize) -> Message {
    let Some(last) = plies.checked_sub(1) else {
        return message!("find-at-start", game);
    };
    let text = record.move_text(&record.line.plies[last]);
    message!("find-after", game, number = record.move_number(last), text)
}
