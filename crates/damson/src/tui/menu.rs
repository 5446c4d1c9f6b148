//! The new-game menu.

use crate::sitting::Sitting;
use damson_core::{About, Family, Profile, Request, Side, Size, Sizing};
use damson_engine::Level;
use std::sync::Arc;

/// A line of the menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Field {
    Game,
    Rules,
    Size,
    Opponent,
    Level,
}

/// The choices for a new game.
pub(super) struct Menu {
    families: Vec<Arc<dyn Family>>,
    family: usize,
    rules: usize,
    size: Size,
    /// The sides that the computer plays, by [`Side::index`].
    pub(super) computer: [bool; 2],
    pub(super) level: Level,
    /// The line that the arrows change.
    pub(super) row: usize,
}

impl Menu {
    const FIELDS: [Field; 5] = [
        Field::Game,
        Field::Rules,
        Field::Size,
        Field::Opponent,
        Field::Level,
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
    pub(super) fn like(sitting: &Sitting) -> Self {
        let (profile, about) = (sitting.referee().profile(), sitting.context.family.about());
        let rules = about
            .rule_sets
            .iter()
            .position(|set| set.name == profile.rules);
        Self {
            families: sitting.context.families(),
            family: 0,
            rules: rules.unwrap_or_default(),
            size: profile.size,
            computer: Side::BOTH.map(|side| sitting.computer.plays(side)),
            level: sitting.computer.level(),
            row: 0,
        }
    }

    pub(super) fn family(&self) -> Arc<dyn Family> {
        Arc::clone(&self.families[self.family])
    }

    pub(super) fn request(&self) -> Request {
        Request::new(
            Some(&self.about().rule_sets[self.rules].name),
            Some(self.size),
            None,
        )
    }

    /// What sets the chosen rules apart.
    pub(super) fn summary(&self) -> String {
        self.about().rule_sets.swap_remove(self.rules).summary
    }

    /// Each line's label and value.
    pub(super) fn rows(&self) -> [(&'static str, String); 5] {
        let level = if self.computer == [false; 2] {
            "-".to_owned()
        } else {
            format!("{} of {}", self.level, Level::HIGHEST)
        };
        [
            ("Game", self.about().name),
            ("Rules", self.about().rule_sets.swap_remove(self.rules).name),
            ("Board", self.size.to_string()),
            ("Players", self.seating()),
            ("Level", level),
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
            Field::Opponent => self.computer = neighbour(&Self::SEATINGS, self.computer, by),
            Field::Level => {
                let levels: Vec<Level> = (1..).map_while(Level::new).collect();
                self.level = neighbour(&levels, self.level, by);
            }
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

    fn seating(&self) -> String {
        let mut request = self.request();
        request.size = None;
        let game = self.family().open(&request).ok();
        let you = |side| {
            game.as_ref()
                .map_or("", |game| Profile::name(game.profile(), side))
        };
        match self.computer {
            [false, false] => "two people".to_owned(),
            [false, true] => format!("you ({}) and the computer", you(Side::First)),
            [true, false] => format!("the computer and you ({})", you(Side::Second)),
            [true, true] => "the computer against itself".to_owned(),
        }
    }
}

fn stepped(index: usize, by: isize, count: usize) -> usize {
    (index as isize + by).rem_euclid(count as isize) as usize
}

fn neighbour<T: Copy + PartialEq>(values: &[T], present: T, by: isize) -> T {
    let index = values.iter().position(|value| *value == present);
    values[index.map_or(0, |index| stepped(index, by, values.len()))]
}
