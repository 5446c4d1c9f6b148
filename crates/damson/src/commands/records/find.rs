//! The `find` command.

use super::collection::Collection;
use super::convert::Target;
use super::pass::Pass;
use damson_explorer::{Card, Hit, Index, Match, Query, Report, Search};
use damson_native::Context;
use damson_record::Entry;
use damson_session::{Games, read_back};
use damson_store::{Done, Failure};
use damson_text::{Message, Worded, message};

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    files: Collection,

    #[command(flatten)]
    sought: Sought,

    /// Search this one of the collections that you have added, instead of files
    #[arg(long, value_name = "NAME")]
    collection: Option<String>,

    /// Search your own games, instead of files
    #[arg(long, conflicts_with = "collection")]
    mine: bool,

    /// Write the games themselves, or their final positions, instead of a list
    #[arg(long, value_enum, value_name = "FORMAT", ignore_case = true)]
    to: Option<Target>,
}

#[derive(clap::Args)]
#[group(required = true, multiple = true)]
struct Sought {
    /// Games whose main line reaches this position (a FEN that starts with ? allows either side to move)
    #[arg(long, value_name = "TEXT")]
    position: Option<String>,

    /// Games that at some point have these pieces and these empty squares (E), whatever else is on the board: W27,K28:B19:E29 in Checkers, Rb2,c3:Bc2:Ea1 in Fission
    #[arg(long, value_name = "TEXT")]
    pattern: Option<String>,

    /// Games in which one player's name has all these words, whatever their case and accents; give it twice for a pairing
    #[arg(long, value_name = "NAME")]
    player: Vec<String>,

    /// Games whose event has all these words
    #[arg(long, value_name = "TEXT")]
    event: Option<String>,

    /// Games of this year, month or day, or of a range: 1995, 1995.03, 1990-1995, 1990- or -1995
    #[arg(long, value_name = "DATE", allow_hyphen_values = true)]
    date: Option<String>,

    /// Games with this result: 1-0, 0-1, 1/2-1/2, the same out of two, draw, the winner's colour, or * for none
    #[arg(long, value_name = "RESULT")]
    result: Option<String>,

    /// Games of these rules or this board, as in "russian" or "original 6x4"
    #[arg(long, value_name = "RULES")]
    only: Option<String>,
}

/// One run of the command.
struct Listing<'a> {
    pass: &'a Pass<'a>,
    games: &'a Games<'a>,
    search: Search<'a>,
    to: Option<Target>,
    found: usize,
}

impl Args {
    pub(super) fn run(&self, context: &Context) -> Done {
        let (games, query) = (self.source(context)?, self.sought.query(context)?);
        let (corpus, pass) = (&games.corpus, self.pass(context)?);
        let search = Search::new(&query, &*corpus.family, &corpus.request);
        let mut listing = Listing {
            pass: &pass,
            games: &games,
            search: search.map_err(Failure::Usage)?,
            to: self.to,
            found: 0,
        };
        let progress = |done, total| pass.bar.set(done, total);
        match self.index(&games, &query, &progress)? {
            Some(mut index) => listing.look_up(&mut index)?,
            None => pass.run(&mut |file, entry| listing.examine(file, entry))?,
        }
        listing.finish()
    }

    fn is_of_files(&self) -> bool {
        !self.mine && self.collection.is_none()
    }

    fn source(&self, context: &Context) -> Done<Games<'static>> {
        if self.is_of_files() {
            return self.files.games(context);
        }
        if self.files.names_a_file() {
            return Err(Failure::usage(message!("find-two-sources")));
        }
        match &self.collection {
            Some(name) => Games::named(context, context.family.clone(), name),
            None => Ok(Games::own(context, context.family.clone())),
        }
    }

    fn pass<'a>(&'a self, context: &'a Context) -> Done<Pass<'a>> {
        let doing = message!("find-searching");
        match self.is_of_files() {
            true => Pass::new(&self.files, doing, context),
            false => Pass::over(Vec::new(), &self.files, doing, context),
        }
    }

    /// The index to search, unless the files are to be read. It is begun only for a pattern, which
    /// takes several tries to get right, but one that is more than half there is completed.
    fn index<'a>(
        &self,
        games: &'a Games,
        query: &Query,
        progress: &'a dyn Fn(u64, u64),
    ) -> Done<Option<Index<'a>>> {
        let mut index = games.index(progress);
        let (indexed, all) = index.coverage();
        let can_be_kept = games.corpus.documents.iter().all(|it| it.stamp().is_some());
        let is_worth_it = can_be_kept && (query.pattern.is_some() || indexed > all / 2);
        let is_used = !self.is_of_files()
            || is_worth_it && (query.needs_a_board() || has_every_game(&mut index)?);
        Ok(is_used.then_some(index))
    }
}

/// An index lacks the games that cannot be set up, whose tags may still match.
fn has_every_game(index: &mut Index) -> Done<bool> {
    let read: usize = index.reports()?.iter().map(|report| report.games).sum();
    let kept: usize = index.variants()?.iter().map(|(_, games)| games).sum();
    Ok(read == kept)
}

impl Sought {
    fn query(&self, context: &Context) -> Done<Query> {
        Ok(Query {
            players: self.player.clone(),
            event: self.event.clone(),
            date: self.date.clone(),
            result: self.result.clone(),
            pattern: self.pattern.clone(),
            position: self.position.clone(),
            only: Collection::only(self.only.as_deref(), context)?,
        })
    }
}

impl Listing<'_> {
    fn examine(&mut self, file: &str, entry: &Entry) -> Done {
        self.pass.notice_faults(file, entry);
        let Some(found) = self.search.examine(entry)? else {
            return Ok(());
        };
        self.found += 1;
        match self.to {
            None => self.list(file, &Card::of(entry), &found),
            Some(target) => target.write(entry, self.pass),
        }
    }

    /// Says all that reading the files would have.
    fn look_up(&mut self, index: &mut Index) -> Done {
        let matches = index.search(&mut self.search)?;
        let hits = Vec::from_iter(matches.iter().map(|(hit, _)| *hit));
        let mut found = index.cards(&hits)?.into_iter().zip(matches).peekable();
        let told = index.reports()?.into_iter().zip(index.notices()?);
        for (document, (report, notices)) in told.enumerate() {
            let file = self.games.corpus.documents[document].name();
            for notice in notices {
                self.pass.notice(notice.in_file(&file));
            }
            while let Some(((_, card), it)) = found.next_if(|((its, _), _)| *its == document) {
                self.show(&file, &card, it, index)?;
            }
            self.conclude(&file, &report);
        }
        self.warn(index.trouble());
        Ok(())
    }

    /// One of the user's own files that they have only studied counts as empty, which is no news.
    fn conclude(&self, file: &str, report: &Report) {
        if report.games > 0 || !self.games.are_own() {
            self.pass.conclude(file, report);
        }
    }

    fn warn(&self, trouble: Option<Message>) {
        if let Some(trouble) = trouble {
            self.pass.notice(message!("explore-trouble", trouble));
        }
    }

    fn show(&mut self, file: &str, card: &Card, found: (Hit, Match), index: &mut Index) -> Done {
        self.found += 1;
        match self.to {
            None => self.list(file, card, &found.1),
            Some(target) if card.is_whole => {
                let record = read_back(&index.record(found.0)?, &*self.games.corpus.family);
                target.print(&record.map_err(Failure::failed)?, self.pass)
            }
            Some(_) => Ok(()),
        }
    }

    fn list(&self, file: &str, card: &Card, found: &Match) -> Done {
        let place = found.place.as_ref().map(Worded::message);
        let parts = [card.in_file(file)].into_iter().chain(place);
        self.pass.say(Message::joined(parts, "; "))
    }

    fn finish(self) -> Done {
        let (pass, found) = (self.pass, self.found);
        let done = pass.finish();
        pass.notice(message!("find-summary", found, games = pass.games.get()));
        for remark in self.search.remarks() {
            pass.notice(remark);
        }
        done
    }
}
