//! The position that `find` looks for.

use damson_core::{Family, GameState, Inference, Request};
use damson_explorer::Variant;
use damson_record::Record;
use damson_store::Done;
use std::collections::HashMap;

/// A position, which each rule set and size reads in its own way.
pub(super) struct Sought<'a> {
    text: &'a str,
    family: &'a dyn Family,
    readings: HashMap<Variant, Vec<GameState>>,
}

impl<'a> Sought<'a> {
    /// Fails unless `text` is a position under some rules that `request` allows.
    pub(super) fn new(text: &'a str, family: &'a dyn Family, request: &Request) -> Done<Self> {
        let mut sets = family.about().rule_sets;
        // Turkish would take any FEN with a slip in it.
        sets.retain(|set| set.inference == Inference::Usual);
        sets.sort_by_key(|set| set.size.width);
        let open = |rules: &str| {
            let rules = request.rules.as_deref().unwrap_or(rules);
            family.open(&Request::new(Some(rules), request.size, Some(text)))
        };
        let opened = sets.iter().map(|set| open(&set.name)).reduce(Result::or);
        opened.transpose()?;
        Ok(Self {
            text,
            family,
            readings: HashMap::new(),
        })
    }

    /// The position in `variant`, once for each side that may be to move. It may have none there.
    pub(super) fn under(&mut self, variant: Variant) -> &[GameState] {
        let (text, family) = (self.text, self.family);
        self.readings.entry(variant).or_insert_with_key(|variant| {
            let mut games = Vec::from_iter(variant.open(family, Some(text)));
            if let [game] = &games[..]
                && text.trim_start().starts_with('?')
            {
                games.extend(game.with_board(&game.board(), game.side_to_move().opponent()));
            }
            games
        })
    }

    /// The number of moves after which `record` first has the position.
    pub(super) fn reached_in(&mut self, record: &Record) -> Option<usize> {
        let mut game = record.start().clone();
        let readings = self.under(Variant::of(game.profile()));
        let board = readings.first()?.board();
        let mut plies = record.line.plies.iter();
        let keys = Vec::from_iter(readings.iter().map(|it| it.diagram_key()));
        while !(keys.contains(&game.diagram_key()) && game.board() == board) {
            game.play(&plies.next()?.path).ok()?;
        }
        Some(game.plies())
    }
}
