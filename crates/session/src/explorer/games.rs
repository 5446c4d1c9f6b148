//! Some games to explore, and where their index is kept.

use super::collections::{AddedCollection, Collections};
use crate::context::Context;
use crate::open_game::{OpenGame, read_back};
use damson_core::{Family, Request, Size};
use damson_explorer::{Cache, Card, Corpus, Document, Hit, Index, MemoryCache, Opening};
use damson_play::{Browse, GameTree, NodeId};
use damson_store::{DataFolder, Done, Failure, FileInfo, Library, Names, Place};
use damson_text::{Message, Worded};
use std::io::{self, Cursor, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// The user's own games, or those of some files.
pub struct Games<'a> {
    /// The documents, and how they are read.
    pub corpus: Corpus<'a>,
    /// The platform's cache, or else one that lasts as long as this does.
    pub cache: Arc<dyn Cache>,
    /// The file of each document, if these are the user's own games.
    own: Option<Vec<PathBuf>>,
}

/// A file of the library. One that the user has only studied counts as empty.
struct OwnGame {
    data: DataFolder,
    file: FileInfo,
    names: Arc<Names>,
    id: String,
    stamp: String,
}

impl<'a> Games<'a> {
    /// The games of `corpus`.
    pub fn of(context: &Context, corpus: Corpus<'a>) -> Self {
        let cache = context.platform.index_cache();
        Self {
            corpus,
            cache: cache.unwrap_or_else(|| Arc::new(MemoryCache::default())),
            own: None,
        }
    }

    /// The library of `family`. Its files are named by when they began, so in the order of their
    /// names a new game disturbs only the end of the index.
    pub fn own(context: &Context, family: Arc<dyn Family>) -> Self {
        let mut files = Library::of(&context.data, &family.about().name).files();
        files.sort_by(|one, other| one.path.as_os_str().cmp(other.path.as_os_str()));
        let own = Some(files.iter().map(|file| file.path.clone()).collect());
        let names = Arc::new(Names::recall(&context.data));
        let document =
            |file| Box::new(OwnGame::new(&context.data, file, &names)) as Box<dyn Document>;
        let corpus = Corpus::new(files.into_iter().map(document).collect(), family);
        let games = Self::of(context, corpus);
        Self { own, ..games }
    }

    /// The games in the files of `added`, as they now are.
    pub fn added(context: &Context, family: Arc<dyn Family>, added: &AddedCollection) -> Self {
        let paths = added.paths.iter();
        let documents = paths.flat_map(|path| context.platform.documents(path));
        let mut corpus = Corpus::new(documents.collect(), family);
        let size = added.size.map(|[width, height]| Size::new(width, height));
        corpus.request = Request::new(added.rules.as_deref(), size, None);
        corpus.encoding = added.encoding.as_ref().and_then(|name| name.parse().ok());
        Self::of(context, corpus)
    }

    /// Those of the added collection called `name`.
    ///
    /// # Errors
    ///
    /// If there is none, or the list of them cannot be read.
    pub fn named(context: &Context, family: Arc<dyn Family>, name: &str) -> Done<Self> {
        let collections = Collections::of(&context.data, &family.about().name)?;
        Ok(Self::added(context, family, collections.named(name)?))
    }

    /// Whether they are the user's own.
    pub fn are_own(&self) -> bool {
        self.own.is_some()
    }

    /// See [`Index::open`].
    pub fn index<'i>(&'i self, progress: &'i dyn Fn(u64, u64)) -> Index<'i> {
        Index::open(&self.corpus, &*self.cache, progress)
    }

    /// Completes `index`, which must be of these games.
    ///
    /// # Errors
    ///
    /// If a file cannot be read, or is not of games. One bad file among the user's own is no error.
    pub fn require_readable(&self, index: &mut Index) -> Done {
        let reports = self.corpus.documents.iter().zip(index.reports()?);
        for (file, report) in reports {
            if !self.are_own()
                && let Some(cause) = report.failure()
            {
                return Err(Failure::unreadable(Path::new(&file.name()), cause));
            }
        }
        Ok(())
    }

    /// The first file that cannot be read, or else why `index`, which must be of these games, could
    /// not be kept.
    pub fn problem(&self, index: &mut Index) -> Option<Message> {
        let unread = self.require_readable(index).err();
        unread.map(|it| it.message()).or(index.trouble())
    }

    /// Some `games` of these as a list shows them: a file's in order, and the user's newest first.
    pub fn listed<T: Clone>(&self, games: &[T]) -> Vec<T> {
        let mut games = games.to_vec();
        if self.are_own() {
            games.reverse();
        }
        games
    }

    /// The cards of the first `count` games of `opening` in such a list. `index` must be of these games.
    ///
    /// # Errors
    ///
    /// See [`Index`].
    pub fn cards(&self, index: &mut Index, opening: &Opening, count: usize) -> Done<Vec<Card>> {
        let hits = self.listed(&opening.hits);
        let cards = index.cards(&hits[..count.min(hits.len())])?;
        Ok(cards.into_iter().map(|(_, card)| card).collect())
    }

    /// The game of `hit` on the analysis board, at the position that was sought. `index` must be
    /// of these games.
    ///
    /// # Errors
    ///
    /// If it can no longer be read.
    pub fn open(&self, data: &DataFolder, index: &mut Index, hit: Hit) -> Done<OpenGame> {
        let mut game = self.read(data, index, hit)?.analysed();
        let route = hit.route_in(&game.controller.record());
        let tree = game.controller.view().tree;
        let follow = |node: NodeId, path: &damson_core::Path| {
            let is_it = |child: &&NodeId| tree[**child].ply.iter().any(|ply| ply.path == *path);
            tree[node].children.iter().find(is_it).copied()
        };
        let node = route.iter().try_fold(GameTree::ROOT, follow);
        let went = game
            .controller
            .apply(Browse::Go(node.unwrap_or(GameTree::ROOT)));
        went.map_err(Failure::failed)?;
        Ok(game)
    }

    fn read(&self, data: &DataFolder, index: &mut Index, hit: Hit) -> Done<OpenGame> {
        let ((document, card), family) = (index.cards(&[hit])?.remove(0), &*self.corpus.family);
        if let (Some(paths), 1) = (&self.own, card.number) {
            return OpenGame::kept(data, &paths[document], family);
        }
        let record = read_back(&index.record(hit)?, family).map_err(Failure::failed)?;
        Ok(OpenGame {
            fault: card.fault,
            ..OpenGame::recognised(data, record, family)
        })
    }
}

impl OwnGame {
    fn new(data: &DataFolder, file: FileInfo, names: &Arc<Names>) -> Self {
        Self {
            names: Arc::clone(names),
            data: data.clone(),
            id: file.path.to_string_lossy().into_owned(),
            stamp: format!("{:?} {} {:?}", file.modified, file.length, names.list()),
            file,
        }
    }
}

impl Document for OwnGame {
    fn id(&self) -> &str {
        &self.id
    }

    fn stamp(&self) -> Option<&str> {
        Some(&self.stamp)
    }

    fn length(&self) -> u64 {
        self.file.length
    }

    fn open(&self) -> io::Result<Box<dyn Read + '_>> {
        let mut bytes = self.data.read(&self.file.path, usize::MAX)?;
        if Place::is_study(&bytes, &self.names) {
            bytes.clear();
        }
        Ok(Box::new(Cursor::new(bytes)))
    }
}
