//! The puzzles that are shipped.

use crate::{Miner, Puzzle};
use damson_core::{Family, GameState, Profile, Request, Size};
use damson_draughts::{Checkers, Rules};
use damson_engine::Control;
use damson_fission::{Fission, Setups};

/// The shipped puzzles of one rule set on its usual board, each a line as a
/// [`Puzzle`] displays.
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
    const SMALL_SIDE: usize = 8;
    /// The easiest so many of a pack take turns as the daily puzzle.
    const DAILY: usize = 183;
    /// It has no factor in common with that, and keeps the days from growing harder in a row.
    const DAILY_STRIDE: usize = 70;

    const fn new(name: &'static str, quota: usize, text: &'static str) -> Self {
        Self { name, quota, text }
    }

    /// The pack for the rules and board of `profile`, if there is one.
    pub fn of(profile: &Profile) -> Option<Self> {
        let fits = |pack: &Self| pack.rules().is_some_and(|it| it.profile() == profile);
        Self::ALL.into_iter().find(fits)
    }

    /// The pack whose rules are most like those of `game`, unless that is a game from outside.
    pub fn nearest(game: &GameState) -> Option<Self> {
        let name = match Rules::of(game.profile()) {
            Some(rules) if !rules.is_capture_compulsory() => "casual",
            Some(rules) if !rules.has_flying_kings() => "english",
            Some(rules) if rules.side() == Self::SMALL_SIDE => "russian",
            Some(_) => "international",
            None => game.history::<Fission>().map(|_| Self::FISSION)?,
        };
        Self::ALL.into_iter().find(|pack| pack.name == name)
    }

    /// The puzzle of the `day` with this number, which is one of its easier ones.
    pub fn daily(&self, day: i32) -> Option<Puzzle> {
        let mut lines = Vec::from_iter(self.lines());
        lines.sort_by_cached_key(|line| Puzzle::outline(line));
        let turn = day.rem_euclid(Self::DAILY as i32) as usize;
        let line = lines.get(turn * Self::DAILY_STRIDE % Self::DAILY)?;
        Puzzle::read(line, &self.rules()?)
    }

    /// The start of a game under its rules, unless Damson no longer has those.
    pub fn rules(&self) -> Option<GameState> {
        let size = Size::new(Self::SMALL_SIDE, Self::SMALL_SIDE);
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
