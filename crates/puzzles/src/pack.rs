//! The puzzles that are shipped.

use crate::Miner;
use damson_core::{Family, GameState, Profile, Request, Size};
use damson_draughts::Checkers;
use damson_engine::Control;
use damson_fission::Setups;

/// The shipped puzzles of one rule set on its usual board, each a line as a
/// [`Puzzle`](crate::Puzzle) displays.
#[derive(Clone, Copy, Debug)]
pub struct Pack {
    /// The name of its file, which for Checkers is that of its rules.
    pub name: &'static str,
    /// The most puzzles of one theme and length. The rarer the good ones, the higher it must be.
    quota: usize,
    text: &'static str,
}

impl Pack {
    /// Every pack.
    pub const ALL: [Self; 5] = [
        Self::new("casual", 200, include_str!("../data/casual.txt")),
        Self::new("english", 110, include_str!("../data/english.txt")),
        Self::new(
            "international",
            110,
            include_str!("../data/international.txt"),
        ),
        Self::new("russian", 110, include_str!("../data/russian.txt")),
        Self::new(Self::FISSION, 220, include_str!("../data/fission.txt")),
    ];
    const FISSION: &'static str = "fission";
    const FISSION_SIDE: usize = 8;

    const fn new(name: &'static str, quota: usize, text: &'static str) -> Self {
        Self { name, quota, text }
    }

    /// The pack for the rules and board of `profile`, if there is one.
    pub fn of(profile: &Profile) -> Option<Self> {
        let fits = |pack: &Self| pack.rules().is_some_and(|it| it.profile() == profile);
        Self::ALL.into_iter().find(fits)
    }

    /// The start of a game under its rules, unless Damson no longer has those.
    pub fn rules(&self) -> Option<GameState> {
        let size = Size::new(Self::FISSION_SIDE, Self::FISSION_SIDE);
        let opened = match self.name {
            Self::FISSION => Setups::default().open(&Request::new(None, Some(size), None)),
            name => Checkers.open(&Request::new(Some(name), None, None)),
        };
        opened.ok()
    }

    /// Its puzzles, in the order in which they were mined.
    pub fn lines(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.text.lines()
    }

    /// The miner that its puzzles come from, if `seed` is 1.
    pub fn miner(&self, seed: u64) -> Option<Miner> {
        let rules = self.rules()?;
        Some(Miner::new(&rules, seed, self.quota, &Control::default()))
    }
}
