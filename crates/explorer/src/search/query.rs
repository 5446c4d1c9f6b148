//! A search as it is typed.

use crate::Pattern;
use crate::format::Ending;
use damson_core::{Family, Inference, Profile, Request, Size, Sizing, excerpt};
use damson_record::Score;
use damson_text::{Message, Worded, message};

/// What a game must have. All of it must hold, and the default takes every game.
#[derive(Clone, Debug, Default)]
pub struct Query {
    /// For each of its players, words of their name.
    pub players: Vec<String>,
    /// Words of its event.
    pub event: Option<String>,
    /// A date, or a range of them, that its own lies within.
    pub date: Option<String>,
    /// A score, `draw`, `*` or the winner's colour.
    pub result: Option<String>,
    /// A [`Pattern`] that its main line has at some point.
    pub pattern: Option<String>,
    /// A position that its main line reaches. A FEN that starts with `?` allows either side to move.
    pub position: Option<String>,
    /// Its rules and its board, as far as this names them.
    pub only: Request,
}

impl Query {
    /// Whether it asks anything that only a game that can be set up may have.
    pub fn needs_a_board(&self) -> bool {
        self.pattern.is_some() || self.position.is_some() || self.only != Request::default()
    }

    /// Fails unless it can be read under some rules of `family` that `request` allows.
    pub(super) fn check(&self, family: &dyn Family, request: &Request) -> Result<(), Message> {
        let mut sets = family.about().rule_sets;
        sets.sort_by_key(|set| set.size.width);
        let rules = |own| Some(request.rules.as_deref().unwrap_or(own));
        let open = |own, text| family.open(&Request::new(rules(own), request.size, text));
        if let Some(text) = self.position.as_deref() {
            // Turkish would take any FEN with a slip in it.
            let usual = sets.iter().filter(|set| set.inference == Inference::Usual);
            let opened = usual.map(|set| open(&set.name, Some(text)));
            let opened = opened.reduce(Result::or).transpose();
            opened.map_err(|error| error.message())?;
        }
        let games = sets.iter().flat_map(|set| open(&set.name, None));
        let checks = games.map(|game| self.check_under(game.profile(), family, request));
        checks.reduce(Result::or).unwrap_or(Ok(()))
    }

    fn check_under(
        &self,
        own: &Profile,
        family: &dyn Family,
        given: &Request,
    ) -> Result<(), Message> {
        let mut profile = own.clone();
        // The games may be on boards of any size.
        if let (Sizing::Even(_, most), None) = (family.about().sizing, given.size) {
            profile.size = Size::new(most, most);
        }
        self.pattern_under(&profile, family)?;
        self.ending_under(&profile).map(drop)
    }

    pub(super) fn pattern_under(
        &self,
        profile: &Profile,
        family: &dyn Family,
    ) -> Result<Option<Pattern>, Message> {
        let read = |text| Pattern::read(text, profile, family);
        self.pattern.as_deref().map(read).transpose()
    }

    /// The ending that it asks for, in a game with this `profile`.
    pub(super) fn ending_under(&self, profile: &Profile) -> Result<Option<Ending>, Message> {
        let Some(text) = &self.result else {
            return Ok(None);
        };
        let lower = text.trim().to_lowercase();
        let winner = profile.side_named(lower.strip_suffix(" wins").unwrap_or(&lower));
        let won = winner.map(|side| Ending::of(Score(Some(side))));
        let [one, other] = profile.colours.map(|colour| colour.name());
        let unknown = || message!("search-bad-result", one, other, text = excerpt(text));
        self.plain_ending().or(won).ok_or_else(unknown).map(Some)
    }

    /// The same, if it names no colour.
    pub(super) fn plain_ending(&self) -> Option<Ending> {
        match &*self.result.as_ref()?.trim().to_lowercase() {
            "draw" | "drawn" => Some(Ending::Draw),
            "*" | "none" | "unfinished" => Some(Ending::Unfinished),
            score => Score::read(score).map(Ending::of),
        }
    }
}
