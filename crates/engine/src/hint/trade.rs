//! The pieces that change hands at the start of a line.

use damson_core::{Look, Piece, Profile, Side, Turn};
use std::cmp::Ordering;

/// The pieces that one player wins and loses in the first run of captures of a line.
pub(super) struct Trade {
    pub(super) won: Vec<Piece>,
    lost: Vec<Piece>,
    /// Whether the first move captures, or is answered by a capture.
    is_immediate: bool,
    /// Whether the whole line wins more pieces than it loses, so that a profit is no mere loan.
    is_lasting: bool,
}

impl Trade {
    /// The first move, a reply, and a capture that the first move prepared.
    const LEAD_IN: usize = 3;
    const NUMBERS: [&str; 10] = [
        "no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine",
    ];

    /// The trade of `side`. It is over when two turns in a row take nothing.
    pub(super) fn along(turns: &[Turn], side: Side) -> Self {
        let takes = |turn: &Turn| turn.removed().next().is_some();
        let first = turns.iter().take(Self::LEAD_IN).position(takes);
        let run = &turns[first.unwrap_or(turns.len())..];
        let lull = run.windows(2).position(|pair| !pair.iter().any(takes));
        let (lost, won) = casualties(&run[..lull.unwrap_or(run.len())], side);
        let (all_lost, all_won) = casualties(turns, side);
        Self {
            won,
            lost,
            is_immediate: first.is_some_and(|ply| ply + 1 < Self::LEAD_IN),
            is_lasting: all_won.len() > all_lost.len(),
        }
    }

    /// The pieces won, less those lost.
    pub(super) fn balance(&self) -> isize {
        self.won.len() as isize - self.lost.len() as isize
    }

    /// Words for a trade that wins more pieces than it loses.
    pub(super) fn profit(&self, profile: &Profile) -> Option<String> {
        let won = describe(&self.won, profile);
        (self.balance() > 0 && self.is_lasting).then(|| match self.lost.len() {
            0 => format!("wins {won}"),
            1.. => format!("wins {won} for {}", self.briefly(&self.lost, profile)),
        })
    }

    /// `pieces` as the second half of a trade: only their number, if all are of one kind.
    fn briefly(&self, pieces: &[Piece], profile: &Profile) -> String {
        let mut all = self.won.iter().chain(&self.lost);
        if all.all(|piece| piece.kind == pieces[0].kind) {
            number(pieces.len())
        } else {
            describe(pieces, profile)
        }
    }

    /// Words for a trade that starts at once, in a game that is won by losing pieces.
    pub(super) fn gift(&self, profile: &Profile) -> Option<String> {
        let (won, lost) = (describe(&self.won, profile), describe(&self.lost, profile));
        self.is_immediate
            .then(|| match (self.lost.len(), self.won.len()) {
                (0, _) => format!("takes {won}, as it must"),
                (_, 0) => format!("gives {lost} away"),
                (_, _) => format!("gives {lost} away, and has to take {won}"),
            })
    }

    /// Words for a trade that starts at once and wins no more pieces than it loses.
    pub(super) fn exchange(&self, profile: &Profile) -> Option<String> {
        let (won, lost) = (describe(&self.won, profile), describe(&self.lost, profile));
        if !self.is_immediate || self.won.is_empty() {
            return None;
        }
        match self.balance().cmp(&0) {
            Ordering::Equal if self.won.len() == 1 => Some(format!("trades {lost} for {won}")),
            Ordering::Equal => Some(format!(
                "trades {lost} for {}",
                self.briefly(&self.won, profile)
            )),
            Ordering::Less => Some(format!("gives up {lost} for {won}")),
            Ordering::Greater => None,
        }
    }
}

/// The pieces that `turns` remove: those of `side`, and the others.
fn casualties(turns: &[Turn], side: Side) -> (Vec<Piece>, Vec<Piece>) {
    let removed = turns.iter().flat_map(Turn::removed).map(|(_, piece)| piece);
    removed.partition(|piece| piece.side == side)
}

/// `pieces` in words: "two men and a king".
pub(super) fn describe(pieces: &[Piece], profile: &Profile) -> String {
    let of_kind = |(kind, look): (usize, &Look)| {
        let is_of_kind = |piece: &&Piece| usize::from(piece.kind) == kind;
        let count = pieces.iter().filter(is_of_kind).count();
        (count > 0).then(|| counted(count, look))
    };
    let kinds = Vec::from_iter(profile.looks.iter().enumerate().filter_map(of_kind));
    kinds.join(" and ")
}

fn counted(count: usize, look: &Look) -> String {
    match (count, look.name.as_str()) {
        (1, _) => look.indefinite_name(),
        (_, "man") => format!("{} men", number(count)),
        (_, name) => format!("{} {name}s", number(count)),
    }
}

fn number(count: usize) -> String {
    let word = Trade::NUMBERS.get(count);
    word.map_or_else(|| count.to_string(), |word| (*word).to_owned())
}
