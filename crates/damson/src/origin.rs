//! Where a game comes from: the arguments, or a file.

use crate::archive::Archive;
use crate::context::Context;
use crate::failure::{Done, Failure};
use crate::game_args::GameArgs;
use crate::referee::Referee;
use damson_core::{Profile, Request};
use damson_record::{Record, Resumed, SaveFile};
use std::path::Path;

/// A game that is about to be played.
pub(crate) struct Origin {
    pub(crate) referee: Referee,
    /// Its tags and notes.
    pub(crate) record: Record,
    /// The file that it came from, if it goes on being saved there.
    pub(crate) file: Option<SaveFile>,
    /// Whether that file is in the user's data folder.
    pub(crate) is_archived: bool,
}

impl Origin {
    /// The game of `referee`, with no notes and no file.
    pub(crate) fn of(referee: Referee) -> Self {
        Self {
            record: Record::new(referee.start()),
            referee,
            file: None,
            is_archived: false,
        }
    }

    /// The last game of the file at `path`, or else the last interactive game.
    pub(crate) fn resume(path: Option<&Path>, game: &GameArgs, context: &Context) -> Done<Self> {
        // Wrong rules or a wrong size are the arguments' fault, not the file's.
        game.open(context)?;
        let latest = || Archive::of(&context.family.about().name)?.latest();
        let none = || Failure::Failed("there is no earlier game to resume; name a file".to_owned());
        let file = path.map(Path::to_owned).or_else(latest).ok_or_else(none)?;
        let resumed = Resumed::open(
            &file,
            context.family.as_ref(),
            &overrides(&file, game, context)?,
        );
        let resumed = resumed.map_err(|error| Failure::Failed(error.to_string()))?;
        explain(&resumed, &file, context);
        Ok(Self {
            referee: replay(&resumed.record)?,
            record: resumed.record,
            file: resumed.file,
            is_archived: path.is_none(),
        })
    }
}

/// The rules and size that the arguments impose on `file`. One of our own games keeps its own,
/// since it would be saved back under the others.
fn overrides(file: &Path, game: &GameArgs, context: &Context) -> Done<Request> {
    let request = game.request(context)?;
    let as_saved = || Resumed::open(file, context.family.as_ref(), &Request::default()).ok();
    let saved = (request != Request::default() && file.is_file())
        .then(as_saved)
        .flatten();
    let Some(ours) = saved.filter(|saved| saved.file.is_some()) else {
        return Ok(request);
    };
    let Profile { rules, size, .. } = ours.record.start().profile();
    let is_other = |asked: &String| !asked.trim().eq_ignore_ascii_case(rules);
    if request.rules.as_ref().is_some_and(is_other)
        || request.size.is_some_and(|asked| asked != *size)
    {
        let saved = format!("{} is a {rules} game on {size}", file.display());
        return Err(Failure::Usage(format!(
            "{saved}; leave out --rules and the size to resume it"
        )));
    }
    Ok(Request::default())
}

fn replay(record: &Record) -> Done<Referee> {
    let paths = record.line.plies.iter().map(|ply| &ply.path);
    let replayed = Referee::replaying(record.start().clone(), paths);
    let mut referee = replayed.map_err(|refusal| Failure::Failed(refusal.to_string()))?;
    if let Some(outcome) = record.outcome() {
        referee.declare(outcome);
    }
    Ok(referee)
}

fn explain(resumed: &Resumed, file: &Path, context: &Context) {
    let (file, games) = (file.display(), resumed.games);
    if games > 1 {
        context.notice(format!(
            "{file} holds {games} games, and this is the last. The replay command lets you pick."
        ));
    }
    if let Some(rules) = &resumed.inferred {
        context.notice(format!(
            "{file} names no rules, and fits {rules}. --rules overrides that."
        ));
    }
    if resumed.file.is_none() && resumed.record.outcome().is_none() {
        context.notice(format!(
            "{file} is left as it is. --save FILE keeps this game in a file of its own."
        ));
    }
}
