//! A failed save, in a form that can be tried again when its game has gone.

use super::{Autosave, is_clash};
use damson_core::Profile;
use damson_play::{Controller, View};
use damson_record::SaveFile;
use damson_store::{DataFolder, Library, Unsaved};
use damson_text::{Worded, message};

/// A record, and the files that lack it.
struct Pending {
    data: DataFolder,
    profile: Profile,
    text: String,
    kept: Option<SaveFile>,
    named: Option<SaveFile>,
}

impl Autosave {
    /// What is left to do of the last save, which failed and was of `text`.
    pub(super) fn pending(&self, text: String, controller: &Controller) -> Unsaved {
        let lacks = |file: &SaveFile| file.contents() != text.as_bytes();
        let is_lost = self.kept.iter().chain(&self.named).all(lacks) && !controller.is_blank();
        let pending = Pending {
            data: self.data.clone(),
            profile: controller.view().profile().clone(),
            kept: self.kept.clone().filter(lacks),
            named: self.named.clone().filter(lacks),
            text,
        };
        pending.into_unsaved(is_lost)
    }
}

impl Pending {
    /// The game `is_lost` if no file at all holds it.
    fn into_unsaved(mut self, is_lost: bool) -> Unsaved {
        let name = match &self.named {
            Some(file) if !is_lost => file.path().message(),
            Some(_) | None => message!("save-game-of", title = View::title_of(&self.profile)),
        };

        Unsaved {
            name,
            record: is_lost.then(|| self.text.clone()),
            file: if is_lost { self.kept.clone() } else { None },
            save: Box::new(move || self.save()),
        }
    }
    fn save(&mut self) -> bool {
        let bytes = self.text.as_bytes();
        let fork = || Library::of(&self.data, &self.profile.game).add(&self.profile, bytes);
        let settles = |saved| match saved {
            Err(error) => is_clash(&error) && fork().is_ok(),
            Ok(()) => true,
        };
        self.kept
            .take_if(|file| settles(self.data.save(file, bytes)));
        self.named.take_if(|file| settles(file.save_bytes(bytes)));
        self.kept.is_none() && self.named.is_none()
    }
}
