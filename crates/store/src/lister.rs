//! Makes the lines of a list from the heads of files.

use crate::challenge::Challenge;
use crate::data_folder::DataFolder;
use crate::listed::Listed;
use crate::names::Names;
use crate::place::{Place, tag};
use crate::storage::FileInfo;
use damson_core::{Family, Profile, Request, Size};
use damson_record::{Heading, Record};
use std::collections::HashMap;
use std::sync::Arc;

/// Reads only the tags of each file, and sets up each rule set once for each board.
pub(crate) struct Lister<'a> {
    data: &'a DataFolder,
    family: &'a dyn Family,
    names: &'a Names,
    game: String,
    setups: HashMap<(String, Size), Option<Setup>>,
}

/// A rule set on one board.
struct Setup {
    profile: Arc<Profile>,
    /// The position that its records give for the usual start. Most give none.
    usual_start: Option<String>,
}

impl<'a> Lister<'a> {
    pub(crate) fn new(data: &'a DataFolder, family: &'a dyn Family, names: &'a Names) -> Self {
        Self {
            data,
            family,
            names,
            game: family.about().name,
            setups: HashMap::new(),
        }
    }

    pub(crate) fn line(&mut self, file: &FileInfo, head: &[u8]) -> Listed {
        let place = Place::of(&file.path, head, self.names);
        let is_own = !place.is_study;
        let mut listed = Listed::unread(self.data, &self.game, file, place);
        if let Some(heading) = Heading::read(head, self.family)
            && let Some(setup) = self.setup(&heading)
        {
            if is_own {
                let is_usual = Setup::start_in(head) == setup.usual_start.as_deref();
                listed.challenge = Challenge::of(&heading.tags, &setup.profile, is_usual);
            }
            listed.describe(heading, &setup.profile);
        }
        listed
    }

    fn setup(&mut self, Heading { rules, size, .. }: &Heading) -> Option<&Setup> {
        let known = self.setups.entry((rules.clone(), *size));
        let open = || Setup::of(self.family, rules, *size);
        known.or_insert_with(open).as_ref()
    }
}

impl Setup {
    /// It is set up on its usual board, since another may be huge.
    fn of(family: &dyn Family, rules: &str, size: Size) -> Option<Self> {
        let start = family.open(&Request::new(Some(rules), None, None)).ok()?;
        let mut profile = start.profile().clone();
        profile.size = size;
        let blank = Record::new(start).to_string();
        Some(Self {
            profile: Arc::new(profile),
            usual_start: Self::start_in(blank.as_bytes()).map(str::to_owned),
        })
    }

    fn start_in(head: &[u8]) -> Option<&str> {
        tag(head, "FEN").or_else(|| tag(head, "DamsonPosition"))
    }
}
