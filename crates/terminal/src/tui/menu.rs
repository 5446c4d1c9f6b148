//! The new-game menu.

use damson_core::{
    About, Family, GameState, Mix, Profile, Request, RuleSet, SetupError, Side, Size, Sizing,
    Switch,
};
use damson_engine::Level;
use damson_play::{Clock, Seating, TimeControl, View};
use std::sync::Arc;

/// A line of the menu.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Field {
    Game,
    Rules,
    Size,
    Opponent,
    Level,
    Clock,
    House(Switch),
}

/// The choices for a new game.
pub(super) struct Menu {
    families: Vec<Arc<dyn Family>>,
    family: usize,
    rules: usize,
    /// The names of the house rules that are on.
    switched_on: Vec<&'static str>,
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
        let is_it = |family: &Arc<dyn Family>| family.about().name == profile.game;
        let family = families.iter().position(is_it).unwrap_or_default();
        let rule_sets = families[family].about().rule_sets;
        let mix = Mix::read(&profile.rules);
        let rules = rule_sets.iter().position(|set| set.name == mix.base);
        Self {
            rules: rules.unwrap_or_default(),
            switched_on: mix.switched_on(&rule_sets[rules.unwrap_or_default()]),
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
        let rules = &Mix::of(&self.rule_set(), &self.switched_on).to_string();
        self.families[self.family].open(&Request::new(Some(rules), size, None))
    }

    /// What the house rule on the present line does, or else what sets the chosen rules apart.
    pub(super) fn summary(&self) -> String {
        match (self.open(), self.fields().swap_remove(self.row)) {
            (Err(cause), _) => format!("Not playable: {cause}."),
            (Ok(_), Field::House(switch)) => {
                format!("House rule: {}.", switch.summary.to_string().to_lowercase())
            }
            (Ok(_), _) => self.rule_set().summary.to_string(),
        }
    }

    /// Each line's label and value.
    pub(super) fn rows(&self) -> Vec<(&'static str, String)> {
        let row = |field| match field {
            Field::Game => ("Game", self.about().name),
            Field::Rules => ("Rules", self.rule_set().name),
            Field::Size => ("Board", self.size.to_string()),
            Field::Opponent => ("Players", self.players()),
            Field::Level if self.seating.computer == [false; 2] => ("Level", "-".to_owned()),
            Field::Level => (
                "Level",
                format!("{} of {}", self.seating.level, Level::HIGHEST),
            ),
            Field::Clock => (
                "Clock",
                self.clock.map_or("none".to_owned(), |it| it.to_string()),
            ),
            Field::House(it) if self.switched_on.contains(&it.name) => ("With", it.name.to_owned()),
            Field::House(it) => ("Without", it.name.to_owned()),
        };
        self.fields().into_iter().map(row).collect()
    }

    pub(super) fn step_row(&mut self, by: isize) {
        self.row = stepped(self.row, by, self.fields().len());
    }

    /// Changes the present line to its next value, or its previous one if `by` is negative.
    pub(super) fn change(&mut self, by: isize) {
        match self.fields().swap_remove(self.row) {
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
            Field::House(switch) => self.turn(switch),
        }
    }

    fn choose_rules(&mut self, index: usize) {
        self.rules = index;
        self.size = self.rule_set().size;
        self.switched_on = Mix::default().switched_on(&self.rule_set());
    }

    /// A switch that needs another takes that on with it, and goes off with it.
    fn turn(&mut self, switch: Switch) {
        if !self.switched_on.contains(&switch.name) {
            return self
                .switched_on
                .extend(switch.needs.into_iter().chain([switch.name]));
        }
        for other in self.rule_set().switches {
            if other == switch || other.needs == Some(switch.name) {
                self.switched_on.retain(|name| *name != other.name);
            }
        }
    }

    fn fields(&self) -> Vec<Field> {
        let switches = self.rule_set().switches.into_iter().map(Field::House);
        Self::FIELDS.into_iter().chain(switches).collect()
    }

    fn rule_set(&self) -> RuleSet {
        self.about().rule_sets.swap_remove(self.rules)
    }

    fn about(&self) -> About {
        self.families[self.family].about()
    }

    fn sizes(&self) -> Vec<Size> {
        match self.about().sizing {
            _ if self.rule_set().has_one_size => vec![self.rule_set().size],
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
