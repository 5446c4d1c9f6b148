//! Checks a file from `Fission solve --proof`, with the game's own rules and none of the solver.
//!
//!     cargo run --release --example check_proof -- FILE [POSITION]
//!
//! The file claims that the side to move cannot win any of its positions. That is so if each move
//! from one of them has an answer that leads to another, or ends the game without losing it.

use damson_core::{Game, Side, Size};
use damson_fission::{Fission, Position, Setup};
use rustc_hash::FxHashMap;
use std::error::Error;
use std::io::{BufRead, BufReader};

/// The squares of the mover's stones, of the other side's and of the light ones. It is no hash.
type Stones = [u64; 3];

struct Checker<'a> {
    game: &'a Fission,
    /// The positions of the file, and whether the proof has come to each.
    claims: FxHashMap<Stones, bool>,
    unchecked: Vec<Position>,
}

impl Checker<'_> {
    /// The least of the position's four mirror images.
    fn stones(&self, position: &Position) -> Stones {
        let (size, mover) = (self.game.profile().size, self.game.side_to_move(position));
        let mut images = [[0; 3]; 4];
        for square in size.squares() {
            let Some(stone) = self.game.stone(position, square) else {
                continue;
            };
            let rows = [square.row, size.height - 1 - square.row];
            let columns = [square.column, size.width - 1 - square.column];
            for (mirror, image) in images.iter_mut().enumerate() {
                let bit = 1 << (rows[mirror / 2] * size.width + columns[mirror % 2]);
                image[usize::from(stone.side != mover)] |= bit;
                image[2] |= bit * u64::from(stone.kind);
            }
        }
        images.into_iter().fold([u64::MAX; 3], Stones::min)
    }

    /// The first position one move on that `is_wanted`. Collisions come first, as most answers trade.
    fn find(
        &mut self,
        position: &Position,
        is_wanted: fn(&mut Self, &Position) -> bool,
    ) -> Option<Position> {
        let (mut child, mut moves) = (position.clone(), Vec::with_capacity(64));
        self.game.moves(position, &mut moves);
        moves.sort_by_key(|chosen| chosen.is_quiet());
        let is_found = moves.into_iter().any(|chosen| {
            child.clone_from(position);
            self.game.play(&mut child, chosen);
            is_wanted(self, &child)
        });
        is_found.then_some(child)
    }

    /// Whether `attacker` has not won, if the game is over.
    fn ends_well(&self, position: &Position, attacker: Side) -> Option<bool> {
        let is_over = self.game.count_moves(position, &mut Vec::new()) == 0;
        is_over.then(|| self.game.winner(position) != Some(attacker))
    }

    /// Whether the side to move has no win, provided that the file's claim of that is checked.
    fn is_claimed(&mut self, position: &Position) -> bool {
        if let Some(is_safe) = self.ends_well(position, self.game.side_to_move(position)) {
            return is_safe;
        }
        let Some(is_met) = self.claims.get_mut(&self.stones(position)) else {
            return false;
        };
        if !std::mem::replace(is_met, true) {
            self.unchecked.push(position.clone());
        }
        true
    }

    /// Whether the side to move can avoid losing, on the same condition.
    fn has_answer(&mut self, position: &Position) -> bool {
        let ending = self.ends_well(position, self.game.side_to_move(position).opponent());
        ending.unwrap_or_else(|| self.find(position, Self::is_claimed).is_some())
    }

    /// The number of positions that it takes to show that `root` is a draw.
    fn check(&mut self, root: Position) -> Result<u64, String> {
        if !self.has_answer(&root) || !self.is_claimed(&root) {
            return Err("the file does not claim that the position is a draw".to_owned());
        }
        let mut checked = 0;
        while let Some(position) = self.unchecked.pop() {
            if let Some(child) = self.find(&position, |checker, it| !checker.has_answer(it)) {
                return Err(format!("no answer in {}", self.game.write_position(&child)));
            }
            checked += 1;
        }
        Ok(checked)
    }
}

fn game_of(heading: &str) -> Option<Fission> {
    let (size, rules) = heading.strip_prefix("Damson proof 1 ")?.split_once(' ')?;
    let (width, height) = size.split_once('x')?;
    let (width, height): (u8, u8) = (width.parse().ok()?, height.parse().ok()?);
    let setup = match rules {
        "standard" => Setup::standard(),
        "original" => Setup::original(),
        _ => return None,
    };
    let game = Fission::new(setup, Size::new(width.into(), height.into())).ok();
    game.filter(|_| u32::from(width) * u32::from(height) <= u64::BITS)
}

/// The size of the proof that `root`, or else the start, is a draw.
pub(crate) fn check(proof: impl BufRead, root: Option<&str>) -> Result<u64, Box<dyn Error>> {
    let mut lines = proof.lines();
    let heading = lines.next().transpose()?.unwrap_or_default();
    let game = &game_of(heading.trim_start_matches('\u{feff}').trim())
        .ok_or("not a proof under the standard or the original rules")?;
    let root = root.map_or(Ok(game.start()), |text| game.read_position(text))?;
    let (claims, unchecked) = Default::default();
    let mut checker = Checker {
        game,
        claims,
        unchecked,
    };
    for line in lines {
        for text in line?.trim().split_terminator(',') {
            let stones = checker.stones(&game.read_position(text)?);
            checker.claims.insert(stones, false);
        }
    }
    Ok(checker.check(root)?)
}

fn run() -> Result<u64, Box<dyn Error>> {
    let mut args = std::env::args().skip(1);
    let path = args.next().ok_or("usage: check_proof FILE [POSITION]")?;
    check(
        BufReader::new(std::fs::File::open(path)?),
        args.next().as_deref(),
    )
}

fn main() {
    match run() {
        Ok(positions) => println!("Draw, by a proof of {positions} positions"),
        Err(error) => {
            eprintln!("Not proved: {error}");
            std::process::exit(1);
        }
    }
}
