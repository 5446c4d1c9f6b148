//! Puzzles that the player has chosen, to solve or to print.

use crate::catalog::{Catalog, Setup};
use crate::error::{Answer, require};
use crate::handlers::Call;
use crate::response::Response;
use damson_core::GameState;
use damson_diagram::Sheet;
use damson_puzzles::{Criteria, Gathering, Puzzle, Theme};
use damson_session::Course;
use damson_text::{Language, Worded, message};
use serde::{Deserialize, Serialize};
use std::num::NonZeroUsize;

/// The rules, and what `train` takes as `--theme`, `--rating` and `--count`.
#[derive(Deserialize)]
pub(crate) struct PuzzleChoice {
    setup: Setup,
    theme: Option<String>,
    rating: Option<String>,
    count: Option<NonZeroUsize>,
}

impl PuzzleChoice {
    pub(crate) fn course(&self, catalog: &Catalog) -> Answer<Course> {
        let (rules, criteria) = self.read(catalog)?;
        Ok(Course::puzzles(rules, criteria, self.count)?)
    }

    fn read(&self, catalog: &Catalog) -> Answer<(GameState, Criteria)> {
        let rules = catalog.open(&self.setup)?;
        Course::require_puzzles(&rules)?;
        let (theme, rating) = (self.theme.as_deref(), self.rating.as_deref());
        let criteria = Criteria::read(theme, rating, rules.profile())?;
        Ok((rules, criteria))
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct NamedTheme {
    /// What a request calls it.
    word: String,
    name: String,
}

pub(crate) fn themes(call: &Call) -> Answer<Response> {
    let rules = call.shared.catalog.open(&call.json()?)?;
    let named = |theme: Theme| NamedTheme {
        word: theme.word(),
        name: call.asked.language.say(theme),
    };
    let themes = Theme::all_under(rules.profile()).into_iter().map(named);
    Ok(Response::json(&Vec::from_iter(themes)))
}

/// The page asks again and again with what it was last told, so that no request takes long and
/// nothing is kept for one that gives up.
#[derive(Deserialize)]
struct SheetRequest {
    #[serde(flatten)]
    choice: PuzzleChoice,
    #[serde(default)]
    seed: u64,
    #[serde(default)]
    found: Vec<String>,
    #[serde(default)]
    barren: usize,
}

impl SheetRequest {
    const MOST_PUZZLES: usize = 120;
}

/// How far a sheet of puzzles has come.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Gathered {
    count: usize,
    /// This and `barren` go back with the next request.
    found: Vec<String>,
    barren: usize,
    is_over: bool,
    /// The page to print, once it is over, if there is any puzzle.
    sheet: Option<String>,
    /// That it ended with too few.
    shortfall: Option<String>,
}

pub(crate) fn sheet(call: &Call) -> Answer<Response> {
    let request: SheetRequest = call.json()?;
    let (rules, criteria) = request.choice.read(&call.shared.catalog)?;
    let count = request.choice.count.unwrap_or(Gathering::USUAL_COUNT);
    let most = SheetRequest::MOST_PUZZLES;
    require(count.get() <= most, message!("puzzles-too-many", most))?;
    let mut gathering = Gathering::new(&rules, criteria, Some(count), request.seed)?;
    gathering.resume(&request.found, request.barren);
    if !gathering.is_over() {
        gathering.mine();
    }
    Ok(Response::json(&Gathered::of(
        &gathering,
        &call.asked.language,
    )))
}

impl Gathered {
    fn of(gathering: &Gathering, language: &Language) -> Self {
        let is_over = gathering.is_over();
        let has_sheet = is_over && !gathering.found.is_empty();
        let shortfall = is_over.then(|| gathering.shortfall()).flatten();
        Self {
            count: gathering.count,
            found: gathering.found.iter().map(Puzzle::to_string).collect(),
            barren: gathering.barren,
            is_over,
            sheet: has_sheet.then(|| Self::draw(gathering, language)),
            shortfall: shortfall.map(|it| language.say(it.sentence())),
        }
    }

    fn draw(gathering: &Gathering, language: &Language) -> String {
        let mut sheet = Sheet::new(&language.say(gathering.title()), false, language.clone());
        (gathering.problems(language).iter()).for_each(|problem| sheet.add(problem));
        sheet.to_string()
    }
}
