//! The `explore` command.

mod position;

use super::collection::Collection;
use damson_core::{GameState, Request, excerpt};
use damson_explorer::{Document, Index, Notice, PlayerFilter, Report, Scope, Variant};
use damson_native::{Context, Progress};
use damson_session::Games;
use damson_store::{Done, Failure};
use damson_terminal::Findings;
use damson_text::message;
use position::Position;
use std::io::{self, BufWriter, Write};
use std::path::Path;

#[derive(clap::Args)]
#[command(mut_arg("words", |arg| arg.help(Args::FILES)))]
pub(crate) struct Args {
    #[command(flatten)]
    files: Collection,

    #[command(flatten)]
    position: Position,

    /// Explore this one of the collections that you have added
    #[arg(long, value_name = "NAME")]
    collection: Option<String>,

    /// Count only the games of a player whose name has all these words; give it twice for a pairing
    #[arg(long, value_name = "NAME")]
    player: Vec<String>,

    /// Count only the games in which that player had this colour
    #[arg(long = "as", value_name = "COLOUR", requires = "player")]
    colour: Option<String>,

    /// Where the games are of several kinds, count those of these rules or this board, as in "russian" or "original 6x4"
    #[arg(long, value_name = "RULES")]
    only: Option<String>,

    /// Count the games' variations too, each as a line with no result
    #[arg(long)]
    variations: bool,

    /// List the games that reach the position, instead of the moves
    #[arg(long)]
    games: bool,
}

impl Args {
    const FILES: &'static str = "Files of games, or folders of them; - is standard input, and none is your own games. A board's size may stand among them";

    pub(super) fn run(&self, context: &Context) -> Done {
        let (games, wanted) = (self.source(context)?, self.wanted(context)?);
        let progress = Progress::new(message!("explore-indexing"), &context.language);
        let show_progress = |done, total| progress.set(done, total);
        let mut index = games.index(&show_progress);
        let variants = index.variants()?;
        progress.finish();
        let read = tell_of_files(&games, &mut index, context);
        if variants.is_empty() {
            let cause = Findings::no_games(&games, &context.program);
            return read.and(Err(Failure::failed(cause)));
        }
        let findings = self.find(&mut index, &kinds(&variants, &wanted)?, context)?;
        match self.games {
            true => list(&findings, &games, &mut index, context)?,
            false => print_table(&findings, context)?,
        }
        sum_up(&findings, &variants, context);
        read
    }

    fn source(&self, context: &Context) -> Done<Games<'static>> {
        let family = context.family.clone();
        match (self.files.named_files().next(), &self.collection) {
            (Some(_), Some(_)) => Err(Failure::usage(message!("explore-two-sources"))),
            (Some(_), None) => self.files.games(context),
            (None, None) => Ok(Games::own(context, family)),
            (None, Some(name)) => Games::named(context, family, name),
        }
    }

    /// The rules and board to count. Games that are not in a FILE have theirs already, so there
    /// `--rules` and a size pick among them.
    fn wanted(&self, context: &Context) -> Done<Request> {
        let only = Collection::only(self.only.as_deref(), context)?;
        let given = self.files.request(context)?;
        let (rules, size) = (only.rules.or(given.rules), only.size.or(given.size));
        Ok(Request::new(rules.as_deref(), size, None))
    }

    /// The position under the first of `kinds` whose games reach it, or else the first that has it.
    fn find(&self, index: &mut Index, kinds: &[&Variant], context: &Context) -> Done<Findings> {
        let mut tries = Vec::new();
        for variant in kinds {
            let game = self.position.under(variant, &*context.family);
            match game.and_then(|game| Ok((self.scope(&game)?, game))) {
                Ok((scope, game)) => tries.push(Ok(Findings::new(index, game, &scope)?)),
                Err(failure) => tries.push(Err(failure)),
            }
        }
        let is_unreached = |it: &Findings| it.opening.hits.is_empty();
        let demerit = |it: &Done<Findings>| it.as_ref().map(is_unreached).map_err(drop);
        let none = || Err(Failure::failed(message!("explore-nothing")));
        tries.into_iter().min_by_key(demerit).unwrap_or_else(none)
    }

    fn scope(&self, game: &GameState) -> Done<Scope> {
        let [one, other] = game.profile().colours.map(|colour| colour.name());
        let side = |name: &str| {
            let cause = message!("explore-no-such-side", one, other, name = excerpt(name));
            let side = game.profile().side_named(name);
            side.ok_or(Failure::Usage(cause))
        };
        let side = self.colour.as_deref().map(side).transpose()?;
        Ok(Scope {
            players: PlayerFilter::new(&self.player, side),
            has_variations: self.variations,
        })
    }
}

fn list(findings: &Findings, games: &Games, index: &mut Index, context: &Context) -> Done {
    let mut out = BufWriter::new(io::stdout());
    for (document, card) in index.cards(&games.listed(&findings.opening.hits))? {
        let file = games.corpus.documents[document].name();
        writeln!(out, "{}", context.say(card.in_file(&file)))?;
    }
    Ok(out.flush()?)
}

fn print_table(findings: &Findings, context: &Context) -> Done {
    let table = findings.table(&context.language, |it| it.text.clone());
    context.print(table.trim_end())
}

/// Those of `variants` that are `wanted`.
fn kinds<'a>(variants: &'a [(Variant, usize)], wanted: &Request) -> Done<Vec<&'a Variant>> {
    let mut kinds = Vec::from_iter(variants.iter().map(|(variant, _)| variant));
    kinds.retain(|kind| kind.is_among(wanted));
    if kinds.is_empty() {
        let census = Findings::census(variants);
        return Err(Failure::failed(message!("explore-no-such-kind", census)));
    }
    Ok(kinds)
}

/// Says what is wrong, in short, and what was guessed about a lone file. Fails if a file could not be read.
fn tell_of_files(games: &Games, index: &mut Index, context: &Context) -> Done {
    if let [file] = &games.corpus.documents[..] {
        let notices = index.notices()?.concat();
        let guesses = notices.iter().filter(|it| matches!(it, Notice::Guess(_)));
        guesses.for_each(|guess| context.notice(guess.in_file(&file.name())));
    }
    let mut read = Ok(());
    for (file, report) in games.corpus.documents.iter().zip(index.reports()?) {
        read = read.and(tell_of_faults(&**file, &report, context));
    }
    if let Some(trouble) = index.trouble() {
        context.notice(message!("explore-trouble", trouble));
    }
    read
}

fn tell_of_faults(file: &dyn Document, report: &Report, context: &Context) -> Done {
    let (bad, all) = (report.rejected, report.games);
    if let Some(cause) = report.failure() {
        context.report(&Failure::unreadable(Path::new(&file.name()), cause));
        return Err(Failure::Reported);
    } else if bad > 0 {
        context.notice(message!("explore-faults", file = file.name(), all, bad));
    }
    Ok(())
}

/// Says how many games were counted, and which kinds were left out.
fn sum_up(findings: &Findings, variants: &[(Variant, usize)], context: &Context) {
    context.notice(findings.summary(variants));
    let mut others = variants.to_vec();
    others.retain(|(variant, _)| *variant != Variant::of(findings.game.profile()));
    if let Some((first, _)) = others.first() {
        let census = Findings::census(&others);
        let first = first.to_string();
        context.notice(message!("explore-left-out", census, first));
    }
}
