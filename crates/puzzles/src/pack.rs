//! The puzzles that are shipped.

use crate::{Criteria, Miner, Puzzle};
use damson_core::{Family, GameState, Profile, Request, Size};
use damson_draughts::{Checkers, Rules};
use damson_engine::Control;
use damson_fission::{Fission, Setups};
use damson_text::{Message, message};

/// The file in the data folder that is called `name`.
#[cfg(not(feature = "hosted-packs"))]
fn file(name: &str) -> Option<Vec<u8>> {
    macro_rules! one_of {
        ($($file:literal)*) => {
            match name {
                $($file => Some(include_bytes!(concat!("../data/", $file, ".txt")).to_vec()),)*
                _ => None,
            }
        };
    }
    one_of!(
        "brazilian" "casual" "english" "fission" "frisian" "international" "italian" "russian"
        "turkish"
    )
}

#[cfg(feature = "hosted-packs")]
#[wasm_bindgen::prelude::wasm_bindgen(raw_module = "#packs")]
extern "C" {
    /// The site downloads a pack only when its puzzles are wanted.
    #[wasm_bindgen(js_name = hostedPack)]
    fn file(name: &str) -> Option<Vec<u8>>;
}

/// The shipped puzzles of one rule set on its usual board, each a line as a
/// [`Puzzle`] displays.
#[derive(Clone, Copy, Debug)]
pub struct Pack {
    /// The name of its file, which for Checkers is that of its rules.
    pub name: &'static str,
    /// The most puzzles of one theme and length. The rarer the good ones, the higher it must be.
    quota: usize,
}

impl Pack {
    /// Every pack.
    pub const ALL: [Self; 9] = [
        Self::new("casual", 200),
        Self::new("english", 110),
        Self::new("international", 110),
        Self::new("russian", 110),
        Self::new("brazilian", 110),
        Self::new("italian", 110),
        Self::new("frisian", 110),
        Self::new("turkish", 110),
        Self::new(Self::FISSION, 220),
    ];
    const FISSION: &'static str = "fission";
    const SMALL_SIDE: usize = 8;
    /// The easiest so many of a pack take turns as the daily puzzle.
    const DAILY: usize = 183;
    /// It has no factor in common with that, and keeps the days from growing harder in a row.
    const DAILY_STRIDE: usize = 70;

    const fn new(name: &'static str, quota: usize) -> Self {
        Self { name, quota }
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
        let lender = Self::ALL.into_iter().find(|pack| pack.name == name);
        Self::of(game.profile()).or(lender)
    }

    /// The puzzle of the `day` with this number, which is one of its easier ones.
    ///
    /// # Errors
    /// As [`Pack::lines`].
    pub fn daily(&self, day: i32) -> Result<Puzzle, Message> {
        let mut lines = self.lines()?;
        lines.sort_by_cached_key(|line| Puzzle::outline(line).map(|it| (it.0, it.1.to_owned())));
        let turn = day.rem_euclid(Self::DAILY as i32) as usize;
        let line = lines.get(turn * Self::DAILY_STRIDE % Self::DAILY);
        let puzzle = line.and_then(|line| Puzzle::read(line, &self.rules()?));
        puzzle.ok_or(message!("pack-missing"))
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
    ///
    /// # Errors
    /// If the site has yet to download it.
    pub fn lines(&self) -> Result<Vec<String>, Message> {
        let bytes = file(self.name).ok_or(message!("pack-missing"))?;
        let text = String::from_utf8_lossy(&bytes);
        Ok(text.lines().map(str::to_owned).collect())
    }

    /// The [lines](Pack::lines) of the pack for `profile` that meet the `criteria`, if it has a pack.
    ///
    /// # Errors
    /// As [`Pack::lines`].
    pub fn select(profile: &Profile, criteria: Criteria) -> Result<Vec<String>, Message> {
        let mut lines = Self::of(profile).map_or(Ok(Vec::new()), |pack| pack.lines())?;
        lines.retain(|line| criteria.admits(line));
        Ok(lines)
    }

    /// A miner of puzzles for it. Every file was mined with a `seed` of 1: brazilian, italian, frisian
    /// and turkish by the present engine, and the others by an earlier one, which found other puzzles.
    pub fn miner(&self, seed: u64) -> Option<Miner> {
        let rules = self.rules()?;
        Some(Miner::new(&rules, seed, self.quota, &Control::default()))
    }
}
