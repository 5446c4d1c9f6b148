//! What a puzzle shows.

use crate::material::{Material, after};
use damson_core::{GameState, Goal, Profile, Square, Turn};
use damson_text::Worded;

/// The idea of a puzzle's solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Worded)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[worded("theme")]
pub enum Theme {
    /// Something is given, and more is taken.
    Sacrifice,
    /// Three or more moves give pieces away first. At Fission, two or more prepare the last.
    LongShot,
    /// A sacrifice whose last capture makes a king.
    KingShot,
    /// A quiet move attacks two pieces at once. At Fission, it threatens two blasts that gain.
    Fork,
    /// The first move captures nothing and gives nothing away.
    QuietMove,
    /// The defence is left with no move, or only with ones that lose at once. At Fission, the
    /// first move threatens nothing.
    Squeeze,
    /// The right one of several captures or blasts starts the win.
    Exchange,
    /// A blast gains a stone, and the last ones must then be run down. None is mined now, but a
    /// player's stored failures may have it.
    Hunt,
    /// A blast gains, and then as a rule another must follow it.
    Blast,
    /// A stone backs away from what it touches, to have room to strike.
    RunUp,
    /// A man is forced through to the far row, where that wins.
    Breakthrough,
    /// The defence is made to take everything, or to shut in what is left, where that wins.
    GiveAway,
}

impl Theme {
    const ALL: [(Self, &'static str); 12] = [
        (Self::Sacrifice, "s"),
        (Self::LongShot, "l"),
        (Self::KingShot, "k"),
        (Self::Fork, "f"),
        (Self::QuietMove, "q"),
        (Self::Squeeze, "z"),
        (Self::Exchange, "x"),
        (Self::Hunt, "h"),
        (Self::Blast, "b"),
        (Self::RunUp, "r"),
        (Self::Breakthrough, "t"),
        (Self::GiveAway, "g"),
    ];
    /// Those of both games.
    const COMMON: [Self; 6] = [
        Self::Sacrifice,
        Self::LongShot,
        Self::Fork,
        Self::QuietMove,
        Self::Squeeze,
        Self::Exchange,
    ];
    /// The fewest sacrifices of a long shot.
    const LONG: usize = 3;
    /// The fewest plies of a long shot at Fission.
    const LONG_PLIES: usize = 5;

    /// The theme that displays as `name`, as in a record's tag.
    pub fn named(name: &str) -> Option<Self> {
        Some(Self::ALL.iter().find(|row| row.0.message() == name)?.0)
    }

    /// Those that a puzzle which is mined under `profile` can have.
    pub fn all_under(profile: &Profile) -> Vec<Self> {
        let own: &[Self] = match profile.goal {
            Goal::Capture => &[Self::KingShot],
            Goal::Crown => &[Self::Breakthrough],
            Goal::Outlast => &[Self::Blast, Self::RunUp],
            Goal::GiveAway => return vec![Self::GiveAway],
            Goal::Other => return Vec::new(),
        };
        [own, &Self::COMMON].concat()
    }

    /// Its name as it is typed, which is the same in every language.
    pub fn word(self) -> String {
        self.to_string().replace(' ', "-")
    }

    pub(crate) fn code(self) -> &'static str {
        Self::ALL[self as usize].1
    }

    pub(crate) fn coded(code: &str) -> Option<Self> {
        Some(Self::ALL.iter().find(|row| row.1 == code)?.0)
    }

    /// The theme of `solution`, which at Checkers must have at least two turns, unless it is a dull one.
    pub(crate) fn of(start: &GameState, solution: &[Turn]) -> Option<Self> {
        let crowns = solution.last()?.hops.last()?.piece.kind > 0;
        match start.profile().goal {
            Goal::Outlast => Self::of_blasts(start, solution),
            Goal::GiveAway => Some(Self::GiveAway),
            Goal::Crown if crowns => Some(Self::Breakthrough),
            Goal::Crown | Goal::Capture => Self::of_jumps(start, solution),
            Goal::Other => None,
        }
    }

    fn of_jumps(start: &GameState, solution: &[Turn]) -> Option<Self> {
        if is_grab(start, &solution[0]) || is_gift(start, solution)? {
            return None;
        }
        let defence = solution.iter().skip(1).step_by(2);
        let given = defence.filter(|turn| turn.captures()).count();
        let last = solution.last()?;
        let mover = after(start, &solution[..solution.len() - 1])?.board()[last.path.start()];
        Some(match solution[1].captures() {
            _ if !last.captures() => Self::Squeeze,
            _ if solution[0].captures() => Self::Exchange,
            false if is_fork(start, &solution[0])? => Self::Fork,
            false => Self::QuietMove,
            true if mover != Some(last.hops.last()?.piece) => Self::KingShot,
            true if given >= Self::LONG => Self::LongShot,
            true => Self::Sacrifice,
        })
    }

    fn of_blasts(start: &GameState, solution: &[Turn]) -> Option<Self> {
        let (key, last) = (&solution[0], solution.last()?);
        let mut threats = moves_again(start, key)?;
        threats.retain(|turn| Material::gain(start, [key, turn]) > Material::gain(start, [key]));
        let comes_back = last.path.start() == key.path.end() && last.path.end() == key.path.start();
        Some(match Material::gain(start, [key]) {
            ..0 => Self::Sacrifice,
            _ if solution.len() >= Self::LONG_PLIES => Self::LongShot,
            1.. => Self::Blast,
            0 if key.captures() => Self::Exchange,
            0 if comes_back => Self::RunUp,
            0 if threats.is_empty() => Self::Squeeze,
            0 if threats.iter().any(|it| victims(it) != victims(&threats[0])) => Self::Fork,
            0 => Self::QuietMove,
        })
    }
}

/// The squares of the other side's pieces that `turn` removes, in order.
fn victims(turn: &Turn) -> Vec<Square> {
    let theirs = turn.removed().filter(|(_, piece)| piece.side != turn.side);
    let mut squares = Vec::from_iter(theirs.map(|(square, _)| square));
    squares.sort_unstable();
    squares
}

/// The moves that the player of `key` would have if it were their turn again after it.
fn moves_again(start: &GameState, key: &Turn) -> Option<Vec<Turn>> {
    let again = start.with_board(&after(start, [key])?.board(), key.side);
    Some(again.ok()?.legal_turns())
}

/// Whether the piece that `key` moves could then capture in two directions.
fn is_fork(start: &GameState, key: &Turn) -> Option<bool> {
    let mut threats = moves_again(start, key)?;
    let takes_enemy = |turn: &Turn| turn.removed().any(|(_, piece)| piece.side != key.side);
    threats.retain(|turn| turn.path.start() == key.path.end() && takes_enemy(turn));
    let victim = |turn: &Turn| turn.removed().find(|(_, piece)| piece.side != key.side);
    Some(threats.iter().any(|it| victim(it) != victim(&threats[0])))
}

/// Whether `key` takes more at once than any other move, so that nobody need look further.
fn is_grab(start: &GameState, key: &Turn) -> bool {
    let (gain, turns) = (Material::gain(start, [key]), start.legal_turns());
    let is_rival = |turn: &&Turn| Material::gain(start, [*turn]) >= gain;
    gain > 0 && turns.iter().filter(is_rival).count() == 1
}

/// Whether the last capture of a line of Checkers is one that the defence could have put off. The
/// engine gives a piece up when it sees worse coming, and the solver learns nothing from taking it.
fn is_gift(start: &GameState, solution: &[Turn]) -> Option<bool> {
    let [earlier @ .., defence, last] = solution else {
        return None;
    };
    if defence.captures() || !last.captures() {
        return Some(false);
    }
    let game = after(start, earlier)?;
    let is_safe = |turn: &Turn| {
        after(&game, [turn]).is_some_and(|it| !it.legal_turns().iter().any(Turn::captures))
    };
    Some(game.legal_turns().iter().any(is_safe))
}
