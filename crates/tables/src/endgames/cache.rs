//! The tables that are at hand, and what they say of a position.

use super::block_cache::BlockCache;
use super::entry::Entry;
use super::grade::Grade;
use super::material::Material;
use super::scope::Scope;
use super::slot::Slot;
use super::time_budget::{MayGoOn, TimeBudget};
use super::{Progress, Source};
use crate::stop::Stop;
use crate::value::Value;
use crate::{Census, Verdict, Wdl};
use damson_core::{Draws, Game, Goal};
use damson_draughts::{Clock, Draughts, Layout, Position};
use std::path::PathBuf;

/// A place for the table of each material.
pub(super) struct TableCache<L: Layout> {
    pub(super) game: Draughts<L>,
    pub(super) scope: Scope,
    /// The plies that every length has too many. An entry is a win if its length is odd, so where
    /// the player with no move wins, that counts as a move.
    pub(super) surplus: u16,
    /// Whether no number of moves draws a game, or lets a draw be claimed.
    is_timeless: bool,
    pub(super) folder: Option<PathBuf>,
    slots: Vec<Slot<L>>,
    blocks: BlockCache,
    pub(super) stop: Stop,
    pub(super) budget: TimeBudget,
}

impl<L: Layout> TableCache<L> {
    pub(super) fn new(game: Draughts<L>, folder: Option<PathBuf>, stop: Stop) -> Self {
        let counts_nothing = game.safe_plies(game.start_clock(&game.start())).is_none();
        Self {
            scope: Scope::of(game.rules(), L::SIDE, folder.is_some()),
            surplus: (game.rules().goal() == Goal::GiveAway).into(),
            is_timeless: counts_nothing && game.profile().draws == Draws::Automatic,
            game,
            folder,
            slots: (0..Material::CODES).map(|_| Slot::new()).collect(),
            blocks: BlockCache::new(),
            stop,
            budget: TimeBudget::default(),
        }
    }

    pub(super) fn is_abandoned(&self) -> bool {
        self.stop.is_requested() || self.budget.has_run_out()
    }

    /// Lets the tables that the last budget left unfinished be asked for again.
    pub(super) fn renew_budget(&self, may_go_on: MayGoOn) {
        self.budget.renew(may_go_on);
        self.slots.iter().for_each(Slot::forget_request);
    }

    #[inline]
    pub(super) fn slot(&self, material: Material) -> &Slot<L> {
        &self.slots[material.code()]
    }

    /// The plies until a count draws the game, or else until a draw can be claimed.
    #[inline]
    pub(super) fn room(&self, clock: Clock, quiet: usize) -> u8 {
        let quiet = if self.is_timeless { 0 } else { quiet };
        let until_claim = usize::from(Entry::LONGEST_STRETCH).saturating_sub(quiet) as u8;
        let left = self.game.plies_left(clock);
        left.map_or(until_claim, |left| left.min(Entry::LONGEST_STRETCH))
    }

    /// Whether no count can get in the way of a win in `plies`, so that it takes no longer.
    #[inline]
    pub(super) fn is_sure(&self, plies: u16, clock: Clock, quiet: usize) -> bool {
        let safe = self.game.safe_plies(clock);
        self.is_timeless || plies <= safe.unwrap_or_else(|| self.room(clock, quiet)).into()
    }

    #[inline]
    pub(super) fn verdict(
        &self,
        material: Material,
        position: &Position<L::Bits>,
        clock: Clock,
        quiet: usize,
    ) -> Option<Verdict> {
        let slot = self.slot(material);
        let entry = match slot.whole.get() {
            Some(table) => table.entry(&self.game, position),
            None => slot.read(|packed| packed.entry(&self.blocks, position))?,
        };
        Some(entry.verdict(self.room(clock, quiet), self.surplus))
    }

    /// As [`TableCache::verdict`], but from a file's grades where they are enough.
    #[inline]
    pub(super) fn probe_wdl(
        &self,
        material: Material,
        position: &Position<L::Bits>,
        clock: Clock,
        quiet: usize,
    ) -> Option<Wdl> {
        let is_fresh = || self.room(clock, quiet) >= self.room(self.game.start_clock(position), 0);
        if self.slot(material).whole.get().is_none() {
            match self.grade(material, position)? {
                Grade::Draw => return Some(Wdl::Full(Verdict::Draw)),
                Grade::Win if is_fresh() => return Some(Wdl::Win),
                Grade::Loss if is_fresh() => return Some(Wdl::Loss),
                Grade::Win | Grade::Loss | Grade::Slow => {}
            }
        }
        Some(Wdl::Full(self.verdict(material, position, clock, quiet)?))
    }

    #[inline]
    fn grade(&self, material: Material, position: &Position<L::Bits>) -> Option<Grade> {
        let slot = self.slot(material);
        slot.packed().filter(|packed| packed.grades(position))?;
        slot.read(|packed| packed.grade(&self.blocks, position))
    }

    /// The length of a position in which the side to move has no move.
    #[inline]
    pub(super) fn end(&self) -> Value {
        match self.surplus {
            0 => Value::LOST,
            plies => Value::win(plies),
        }
    }

    /// The results in a table that is here, move counts aside.
    pub(super) fn census(&self, material: Material) -> Census {
        let census = self.slot(material).census.get();
        census.copied().unwrap_or_default()
    }

    pub(super) fn progress(
        &self,
        material: Material,
        source: Source,
        [done, total]: [u64; 2],
    ) -> Progress {
        Progress {
            name: material.to_string(),
            pieces: material.0.map(|army| army.pieces),
            source,
            positions: material.positions(self.scope.area),
            longest: self.census(material).longest,
            done,
            total,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::endgames::index::Index;
    use damson_draughts::{Board8, Rules};

    /// Tables of three pieces, which stay in their files if there is a `folder`.
    fn cache(rules: &str, folder: Option<PathBuf>) -> TableCache<Board8> {
        let game = Draughts::new(Rules::named(rules).unwrap());
        let mut cache = TableCache::new(game, folder, Stop::default());
        cache.scope.in_memory = 3;
        for material in cache.scope.up_to(3) {
            cache.provide(material).unwrap();
        }
        cache
    }

    /// Holds one answer of `packed` against `whole`, and returns its [`Wdl`].
    fn compare(
        [whole, packed]: &[TableCache<Board8>; 2],
        at: &Position<u64>,
        quiet: usize,
    ) -> Option<Wdl> {
        let (game, material) = (&whole.game, whole.scope.material(at).unwrap());
        let clock = game.start_clock(at);
        let verdict = whole.verdict(material, at, clock, quiet).unwrap();
        assert_eq!(packed.verdict(material, at, clock, quiet), Some(verdict));
        let wdl = packed.probe_wdl(material, at, clock, quiet);
        match wdl {
            None => assert!(game.rules().is_capture_compulsory() && game.can_capture(at)),
            Some(Wdl::Win) => assert!(matches!(verdict, Verdict::Win(_))),
            Some(Wdl::Loss) => assert!(matches!(verdict, Verdict::Loss(_))),
            Some(Wdl::Full(full)) => assert_eq!(full, verdict),
        }
        wdl
    }

    #[test]
    fn files_say_what_whole_tables_do_of_every_position() {
        for rules in ["brazilian", "casual"] {
            let folder = tempfile::tempdir().unwrap();
            let caches = [None, Some(folder.path().to_owned())].map(|it| cache(rules, it));
            let mut brief_wins = 0;
            for material in caches[0].scope.up_to(3) {
                let index = Index::new(&caches[0].game, material);
                for at in (0..index.len()).filter_map(|number| index.position(number)) {
                    let [fresh, _] = [0, 70].map(|quiet| compare(&caches, &at, quiet));
                    brief_wins += usize::from(fresh == Some(Wdl::Win));
                }
            }
            assert!(brief_wins > 1000, "{rules}");
        }
    }

    #[test]
    fn only_a_build_mends_a_huge_table() {
        let folder = tempfile::tempdir().unwrap();
        let game = cache("english", Some(folder.path().to_owned())).game;
        std::fs::write(folder.path().join("english-8x8/KK-K.table"), "damage").unwrap();
        let at = game.read_position("W:WK22,K23:BK1").unwrap();
        let mut cache = TableCache::new(game, Some(folder.path().to_owned()), Stop::default());
        cache.scope.in_memory = 2;
        let material = cache.scope.material(&at).unwrap();
        let clock = cache.game.start_clock(&at);
        let verdict = || cache.verdict(material, &at, clock, 0);
        cache.fetch(material);
        assert_eq!(verdict(), None);
        assert_eq!(cache.provide(material), Ok(Source::Remade));
        assert!(matches!(verdict(), Some(Verdict::Win(_))));
    }
}
