//! Everything that the pages share.

mod open;
mod restore;
mod training;

use crate::bookmark::Bookmark;
use crate::catalog::Catalog;
use crate::collection::Collection;
use crate::error::Answer;
use crate::offered::Offered;
use crate::request::{Board, PlayRequest, Request};
use crate::store::Store;
use crate::stored::Stored;
use damson_play::{Action, NodeId, Revision, Viewpoint};
use damson_session::Session;
use damson_text::{Message, message};
use std::time::Duration;

/// The session, and what the server remembers around it.
pub struct Room {
    pub(crate) session: Session,
    pub(crate) catalog: Catalog,
    /// Its games. Describing one opens it, so that is done once.
    pub(crate) offered: Vec<Offered>,
    pub(crate) collection: Collection,
    /// Whether the game is only a stand-in, until the player chooses one.
    pub(crate) is_fresh: bool,
    /// The serial number of the game that the program's arguments chose, if they did.
    pub(crate) launched: Option<u64>,
    /// What the store holds, or will at the next change.
    pub(crate) stored: Stored,
    store: Store,
    /// When the stored bookmark was made.
    marked: Option<Moment>,
    /// Why the store could not be written.
    problem: Option<Message>,
    /// Whether the store has a copy of the collection, or why that could not be written.
    collection_kept: Result<(), Message>,
}

/// All that a bookmark depends on, so that the engine's progress writes nothing.
#[derive(PartialEq)]
struct Moment {
    serial: u64,
    revision: Revision,
    viewpoint: Viewpoint,
    shown: NodeId,
    is_reviewing: bool,
    is_behind: bool,
}

impl Moment {
    fn of(session: &Session) -> Self {
        Self {
            serial: session.serial(),
            revision: session.controller().revision(),
            viewpoint: session.controller().viewpoint(),
            shown: session.view().shown.node(),
            is_reviewing: session.view().reviewing.is_some(),
            is_behind: session.game().autosave.is_behind(),
        }
    }
}

impl Room {
    /// The wait before a store that could not be written is tried again.
    const RETRY: Duration = Duration::from_secs(1);

    /// See [`Session::timeout`].
    pub(crate) fn timeout(&self) -> Option<Duration> {
        let has_failed = self.problem.is_some() || self.collection_kept.is_err();
        self.session.timeout().or(has_failed.then_some(Self::RETRY))
    }

    /// Carries out what a page asks for. A refused request changes nothing.
    pub(crate) fn act(&mut self, request: Request) -> Answer {
        if !matches!(request, Request::Play(_) | Request::Study(_)) {
            self.session.catch_up();
        }
        let board = Board {
            serial: self.session.serial(),
            view: self.session.view(),
        };
        match request {
            Request::Play(play @ PlayRequest::Move { look: true, .. }) => {
                Ok(self.session.look_at(board.play(play)?.into())?)
            }
            Request::Play(play) => self.apply(board.play(play)?.into()),
            Request::Study(study) => self.apply(board.study(study)?),
            Request::Start(start) => self.start(start),
            Request::Open(open) => self.open(open),
            Request::Engines(asked) => asked.carry_out(&mut self.session),
        }
    }

    fn apply(&mut self, action: Action) -> Answer {
        self.session.apply(action)?;
        self.is_fresh = false;
        Ok(())
    }

    pub(crate) fn set_collection(&mut self, collection: Collection) {
        self.collection_kept = self.store.keep_collection(&collection.bytes);
        self.stored.encoding = collection.encoding.map(|it| it.to_string());
        (self.collection, self.marked) = (collection, None);
    }

    /// What is wrong with the files.
    pub(crate) fn problem(&self) -> Option<Message> {
        let unkept = self.collection_kept.clone().err();
        let own = self.problem.clone().or(unkept);
        let undrawn = self.session.picture().drawn().and_then(Result::err);
        self.session.problem().or(own).or(undrawn)
    }

    /// Brings the store up to date. The session has seen to the game's own files.
    pub(crate) fn keep(&mut self) {
        self.session.warn();
        if self.collection_kept.is_err() {
            self.collection_kept = self.store.keep_collection(&self.collection.bytes);
        }
        self.keep_bookmark();
    }

    fn keep_bookmark(&mut self) {
        let now = Some(Moment::of(&self.session));
        if self.is_fresh || self.session.is_training() || self.marked == now {
            return;
        }
        let bookmark = Bookmark::of(self.session.game()).without_needless_checksum();
        self.stored.set_current(bookmark);
        let (context, write) = (self.session.context(), || self.store.keep(&self.stored));
        let problem = context.postpone(write).err();
        let not_saved = |news: &Message| message!("restore-not-saved", news);
        match &problem {
            Some(news) if problem != self.problem => context.notice(not_saved(news)),
            Some(_) => {}
            None => self.marked = now,
        }
        self.problem = problem;
    }
}
