//! How a game looks.

use damson_core::{Capture, Colour, Goal, Mark, Notation, Profile, Side};
use damson_play::View;
use damson_text::Language;
use serde::Serialize;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Profile"))]
#[serde(rename_all = "camelCase")]
pub(super) struct Appearance {
    game: String,
    rules: String,
    /// The rules in a few plain words.
    rules_title: String,
    title: String,
    width: usize,
    height: usize,
    articles: Vec<String>,
    caveat: Option<String>,
    sides: [SideFacts; 2],
    looks: Vec<Look>,
    squares: Vec<SquareFacts>,
    columns: Vec<String>,
    /// Whether moves are written in square numbers.
    numbered: bool,
    /// Along which a game of jumps captures.
    #[cfg_attr(test, ts(type = "'diagonal' | 'straight' | 'both' | null"))]
    lines: Option<&'static str>,
    blasts: bool,
    #[cfg_attr(test, ts(type = "'outlast' | 'giveAway' | 'crown' | 'other'"))]
    goal: &'static str,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct SideFacts {
    name: String,
    colour: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct SquareFacts {
    name: String,
    dark: bool,
    number: Option<usize>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Look {
    name: String,
    /// As a share of a square's width.
    radius: f64,
    mark: Option<&'static str>,
    letter: char,
}

impl Appearance {
    pub(super) fn of(profile: &Profile, language: &Language) -> Self {
        Self {
            game: profile.game.clone(),
            rules: profile.rules.clone(),
            rules_title: language.say(View::rules_title(&profile.rules)),
            title: language.say(View::title_of(profile)),
            width: profile.size.width,
            height: profile.size.height,
            articles: profile.articles.iter().map(|it| language.say(it)).collect(),
            caveat: profile.caveat.as_ref().map(|it| language.say(it)),
            sides: profile.colours.map(|it| SideFacts::of(it, language)),
            looks: Vec::from_iter(profile.looks.iter().map(|it| Look::of(it, language))),
            squares: SquareFacts::all(profile),
            columns: Vec::from_iter((0..profile.size.width).map(Notation::column_name)),
            numbered: profile.notation == Notation::Numbers,
            lines: lines(profile.capture),
            blasts: profile.capture == Capture::Blasts,
            goal: goal(profile.goal),
        }
    }
}

impl SideFacts {
    fn of(colour: Colour, language: &Language) -> Self {
        Self {
            name: language.say(colour),
            colour: colour.rgb().to_string(),
        }
    }
}

impl SquareFacts {
    fn all(profile: &Profile) -> Vec<Self> {
        let facts = |square| Self {
            name: profile.write_square(square, profile.notation),
            dark: profile.is_dark(square),
            number: profile.number_of(square),
        };
        profile.size.squares().map(facts).collect()
    }
}

impl Look {
    fn of(look: &damson_core::Look, language: &Language) -> Self {
        Self {
            name: language.say(&look.name),
            radius: f64::from(look.radius) / f64::from(damson_core::Look::SQUARE),
            mark: look.mark.map(|mark| match mark {
                Mark::Crown => "crown",
                Mark::Ring => "ring",
                Mark::Letter => "other",
            }),
            letter: look.letters[Side::First.index()],
        }
    }
}

fn lines(capture: Capture) -> Option<&'static str> {
    match capture {
        Capture::DiagonalJumps => Some("diagonal"),
        Capture::StraightJumps => Some("straight"),
        Capture::JumpsBothWays => Some("both"),
        Capture::Blasts | Capture::Other => None,
    }
}

fn goal(goal: Goal) -> &'static str {
    match goal {
        Goal::Outlast | Goal::Capture => "outlast",
        Goal::GiveAway => "giveAway",
        Goal::Crown => "crown",
        Goal::Other => "other",
    }
}
