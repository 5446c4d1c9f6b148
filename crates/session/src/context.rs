//! What every command and front end is handed.

use damson_core::{Family, Profile, excerpt};
use damson_explorer::{Cache, Document};
use damson_games::Registry;
use damson_store::{DataFolder, Done, Failure};
use damson_text::{Language, Worded, message};
use std::path::Path;
use std::sync::Arc;

/// What a process and a browser each do in their own way.
pub trait Platform: Send + Sync {
    /// Tells `message` to a user who is watching the program itself, and not a board.
    fn notice(&self, message: &str);

    /// Tells of a loss that nothing else will show.
    fn alert(&self, message: &str) {
        self.notice(message);
    }

    /// Calls `work` once, and lets it end even if the program is told to stop.
    fn postpone(&self, work: &mut dyn FnMut()) {
        work();
    }

    /// Where the explorer's indexes outlast the program. Without that they are kept in memory.
    fn index_cache(&self) -> Option<Arc<dyn Cache>> {
        None
    }

    /// The files of games that `path` stands for, outside the [`DataFolder`] too.
    fn documents(&self, _path: &Path) -> Vec<Box<dyn Document>> {
        Vec::new()
    }
}

/// The program that is running.
#[derive(Clone)]
pub struct Context {
    /// Its own game.
    pub family: Arc<dyn Family>,
    /// The name that it was started by.
    pub program: String,
    /// The user's files.
    pub data: DataFolder,
    /// What it runs on.
    pub platform: Arc<dyn Platform>,
    /// The language of whoever started it. Each page has its own.
    pub language: Language,
}

impl Context {
    /// See [`Platform::notice`].
    pub fn notice(&self, message: impl Worded) {
        self.platform.notice(&self.say(message));
    }

    /// See [`Platform::alert`].
    pub fn alert(&self, message: impl Worded) {
        self.platform.alert(&self.say(message));
    }

    /// The words for `message`, in the language of whoever started the program.
    pub fn say(&self, message: impl Worded) -> String {
        self.language.say(message)
    }

    /// Does `work` to its end even if a signal comes. It must not call this again.
    ///
    /// # Panics
    ///
    /// If the platform fails to call it.
    pub fn postpone<T>(&self, work: impl FnOnce() -> T) -> T {
        let (mut work, mut done) = (Some(work), None);
        (self.platform).postpone(&mut || done = work.take().map(|work| work()));
        done.expect("a platform does the work once")
    }

    /// Tells the user of `failure`, if there is anything to tell.
    pub fn report(&self, failure: &Failure) {
        match failure {
            Failure::Failed(_) | Failure::Usage(_) => {
                self.notice(format!("{}: {}", self.program, self.say(failure)))
            }
            Failure::Reported | Failure::ClosedPipe | Failure::Interrupted => {}
        }
    }

    /// This program's game, and then the others that Damson has.
    pub fn games(&self) -> Registry {
        Registry::starting_with(Arc::clone(&self.family))
    }

    /// The one of those that is called `name`, in any letter case.
    ///
    /// # Errors
    ///
    /// If there is none.
    pub fn family_named(&self, name: &str) -> Done<Arc<dyn Family>> {
        self.games()
            .named(name)
            .ok_or_else(|| Failure::failed(message!("unknown-game", name = excerpt(name))))
    }

    /// The one of those that has set up a game of `profile`.
    pub fn family_of(&self, profile: &Profile) -> Arc<dyn Family> {
        (self.family_named(&profile.game)).unwrap_or_else(|_| Arc::clone(&self.family))
    }

    /// The name of the program that plays `game`.
    pub fn program_of<'a>(&'a self, game: &'a str) -> &'a str {
        if game == self.family.about().name {
            &self.program
        } else {
            game
        }
    }
}
