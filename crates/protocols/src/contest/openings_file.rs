//! The file of `--openings`.

use damson_core::{GameState, Profile, Request};
use damson_explorer::Notices;
use damson_native::{Context, Input};
use damson_record::{Entry, Reader};
use damson_session::GameArgs;
use damson_store::{Done, Failure};
use damson_text::message;
use std::collections::HashSet;
use std::path::Path;

/// The ends of a file's games, each position once.
pub(super) struct OpeningsFile<'a> {
    context: &'a Context,
    states: Vec<GameState>,
    seen: HashSet<u64>,
    /// The games that are left out as finished.
    finished: usize,
    /// Those that are left out as ending where an earlier one does.
    repeated: usize,
}

impl<'a> OpeningsFile<'a> {
    /// Each is held in memory.
    const MOST: usize = 100_000;

    /// At least one opening, all under one rule set. Any fault in the file is a failure, since a
    /// match from part of it is not what was asked for.
    pub(super) fn read(path: &Path, game: &GameArgs, context: &'a Context) -> Done<Vec<GameState>> {
        let mut file = Self {
            context,
            states: Vec::new(),
            seen: HashSet::new(),
            finished: 0,
            repeated: 0,
        };
        game.open(context)?;
        for input in Input::named(path) {
            file.add_all(&input, &game.request(context)?)?;
        }
        file.finish(path)
    }

    fn add_all(&mut self, input: &Input, request: &Request) -> Done {
        let (context, name, mut notices) = (self.context, input.name(), Notices::default());
        let unread = |cause| Failure::unreadable(Path::new(&name), cause);
        let reader = Reader::new(input.open().map_err(unread)?, &*context.family);
        for entry in reader.under(request) {
            let entry = entry.map_err(unread)?;
            for notice in notices.news(&entry, None) {
                context.notice(notice.in_file(&name));
            }
            self.add(&entry, &name).map_err(Failure::failed)?;
        }
        Ok(())
    }

    fn add(&mut self, entry: &Entry, file: &str) -> Result<(), String> {
        let record = entry.record.as_ref();
        let state = record
            .map_err(|it| it.faults[0].in_file(file).to_string())?
            .end();
        let (line, number) = (entry.line, entry.number);
        self.check(state.profile())
            .map_err(|cause| format!("{file}:{line}: game {number}: {cause}"))?;
        if state.outcome().or_else(|| state.claim()).is_some() {
            self.finished += 1;
        } else if self.seen.insert(state.key()) {
            self.states.push(state);
        } else {
            self.repeated += 1;
        }
        Ok(())
    }

    /// Fails unless there is room for one more opening, with `profile`.
    fn check(&self, profile: &Profile) -> Result<(), String> {
        let name = |it: &Profile| format!("{} {}", it.rules, it.size);
        match self.states.first().map(GameState::profile) {
            Some(first) if first != profile => Err(format!(
                "it is {}, but the first opening is {}; a match has one rule set",
                name(profile),
                name(first)
            )),
            Some(_) if self.states.len() == Self::MOST => {
                Err(format!("a match takes at most {} openings", Self::MOST))
            }
            Some(_) | None => Ok(()),
        }
    }

    fn finish(self, path: &Path) -> Done<Vec<GameState>> {
        for (count, why) in [
            (self.finished, "are over"),
            (self.repeated, "repeat a position"),
        ] {
            if count > 0 {
                self.context
                    .notice(format!("Openings left out because they {why}: {count}"));
            }
        }
        let cause = "it holds no position or unfinished game";
        let states = Some(self.states).filter(|states| !states.is_empty());
        states.ok_or_else(|| Failure::Failed(message!("openings-unusable", path, cause)))
    }
}
