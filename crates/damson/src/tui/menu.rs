//! The new-game menu.

use damson_core::{About, Family, GameState, Profile, Request, SetupError, Side, Size, Sizing};
use damson_engine::Level;
use damson_play::{Clock, Seating, TimeControl, View};
use std::sync::Arc;

/// A line of the menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Field {
    Game,
    Rules,
    Size,
    Opponent,
    Level,
    Clock,
}

/// The choices for a new game.
pub(super) struct Menu {
    families: Vec<Arc<dyn Family>>,
    family: usize,
    rules: usize,
    size: Size,
    pub(super) seating: Seating,
    pub(super) clock: Option<TimeControl>,
    /// The line that the arrows change.
    pub(super) row: usize,
}

impl Menu {
    const FIELDS: [Field; 6] = [
        Field::Game,
        Field::Rules,
        Field::Size,
        Field::Opponent,
        Field::Level,
        Field::Clock,
    ];
    const SEATINGS: [[bool; 2]; 4] = [[false, false], [false, true], [true, false], [true, true]];
    /// Any other even board is a matter for the command line.
    const EVEN_BOARDS: [(usize, usize); 9] = [
        (4, 4),
        (6, 4),
        (6, 6),
        (8, 6),
        (8, 8),
        (10, 8),
        (10, 10),
        (12, 12),
        (16, 16),
    ];

    /// A menu that starts with the choices of the game in progress.
    pub(super) fn like(view: &View, families: Vec<Arc<dyn Family>>) -> Self {
        let profile = view.profile();
        let family = families
            .iter()
            .position(|it| it.about().name == profile.game)
            .unwrap_or_default();
        let rule_sets = families[family].about().rule_sets;
        Self {
            rules: rule_sets
                .iter()
                .position(|set| set.name == profile.rules)
                .unwrap_or_default(),
            families,
            family,
            size: profile.size,
            seating: view.seating,
            clock: view.clock.map(Clock::control),
            row: 0,
        }
    }

    /// The start of the game that is chosen.
    pub(super) fn open(&self) -> Result<GameState, SetupError> {
        self.open_on(Some(self.size))
    }

    fn open_on(&self, size: Option<Size>) -> Result<GameState, SetupError> {
        let rules = &self.about().rule_sets[self.rules].name;
        self.families[self.family].open(&Request::new(Some(rules), size, None))
    }

    /// What sets the chosen rules apart.
    pub(super) fn summary(&self) -> String {
        self.about().rule_sets.swap_remove(self.rules).summary
    }

    /// Each line's label and value.
    pub(super) fn rows(&self) -> [(&'static str, String); 6] {
        let level = if self.seating.computer == [false; 2] {
            "-".to_owned()
        } else {
            format!("{} of {}", self.seating.level, Level::HIGHEST)
        };
        [
            ("Game", self.about().name),
            ("Rules", self.about().rule_sets.swap_remove(self.rules).name),
            ("Board", self.size.to_string()),
            ("Players", self.players()),
            ("Level", level),
            (
                "Clock",
                self.clock.map_or("none".to_owned(), |it| it.to_string()),
            ),
        ]
    }

    pub(super) fn step_row(&mut self, by: isize) {
        self.row = stepped(self.row, by, Self::FIELDS.len());
    }

    /// Changes the present line to its next value, or its previous one if `by` is negative.
    pub(super) fn change(&mut self, by: isize) {
        match Self::FIELDS[self.row] {
            Field::Game => {
                self.family = stepped(self.family, by, self.families.len());
                self.choose_rules(0);
            }
            Field::Rules => {
                self.choose_rules(stepped(self.rules, by, self.about().rule_sets.len()))
            }
            Field::Size => self.size = neighbour(&self.sizes(), self.size, by),
            Field::Opponent => {
                self.seating.computer = neighbour(&Self::SEATINGS, self.seating.computer, by)
            }
            Field::Level => self.seating.level = neighbour(&levels(), self.seating.level, by),
            Field::Clock => self.clock = neighbour(&clocks(), self.clock, by),
        }
    }

    fn choose_rules(&mut self, index: usize) {
        self.rules = index;
        self.size = self.about().rule_sets[index].size;
    }

    fn about(&self) -> About {
        self.families[self.family].about()
    }

    fn sizes(&self) -> Vec<Size> {
        match self.about().sizing {
            Sizing::Sides(sides) => sides.iter().map(|side| Size::new(*side, *side)).collect(),
            _ => Self::EVEN_BOARDS
                .map(|(width, height)| Size::new(width, height))
                .into(),
        }
    }

    fn players(&self) -> String {
        let game = self.open_on(None).ok();
        let you = |side| {
            game.as_ref()
                .map_or("", |game| Profile::name(game.profile(), side))
        };
        match self.seating.computer {
            [false, false] => "two people".to_owned(),
            [false, true] => format!("you ({}) and the computer", you(Side::First)),
            [true, false] => format!("the computer and you ({})", you(Side::Second)),
            [true, true] => "the computer against itself".to_owned(),
        }
    }
}

fn levels() -> Vec<Level> {
    (1..).map_while(Level::new).collect()
}

/// Any other time control is a matter for the command line.
fn clocks() -> Vec<Option<TimeControl>> {
    std::iter::once(None)
        .chain(TimeControl::USUAL.map(Some))
        .collect()
}

fn stepped(index: usize, by: isize, count: usize) -> usize {
    (index as isize + by).rem_euclid(count as isize) as usize
}

fn neighbour<T: Copy + PartialEq>(values: &[T], present: T, by: isize) -> T {
    let index = values.iter().position(|value| *value == present);
    values[index.map_or(0, |index| stepped(index, by, values.len()))]
}
