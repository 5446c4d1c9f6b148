//! The positions that a book has analysed, and those that it might analyse next.
//!
//! It grows by drop-out expansion: a position's cost is its depth and the points that the moves to it
//! have lost, and the cheapest is analysed first. So good lines go deep, and doubtful ones drop out.

use damson_core::{GameState, Side, Turn};
use damson_engine::{Control, Engine, Limits, Line, Score};
use rayon::prelude::*;
use std::collections::HashMap;

/// A position to analyse.
struct Lead {
    game: GameState,
    cost: i32,
    /// The side that has left the book's own moves. The other is the book's, and never will.
    strayed: Option<Side>,
}

/// A position with its best moves, the best first.
struct Entry {
    game: GameState,
    choices: Vec<Choice>,
}

struct Choice {
    turn: Turn,
    /// The mover's, by the search.
    points: i32,
    /// Where it leads, after any moves that are forced.
    next: GameState,
}

pub(super) struct Repertoire {
    leads: Vec<Lead>,
    entries: HashMap<u64, Entry>,
    random: fastrand::Rng,
}

impl Repertoire {
    /// The moves that are scored in each position.
    const LINES: usize = 6;
    /// The book plays a move that is within so many points of the best.
    const MARGIN: i32 = 5;
    /// What a choice adds to the cost, beside the points that it loses.
    const STEP: i32 = 8;
    /// The positions that are analysed at once. It is fixed, so that the cores make no difference.
    const BATCH: usize = 4;
    const DECIDED: i32 = 100 * Score::PIECE;

    pub(super) fn new(game: GameState, seed: u64) -> Self {
        let (cost, strayed) = (0, None);
        Self {
            leads: vec![Lead {
                game,
                cost,
                strayed,
            }],
            entries: HashMap::new(),
            random: fastrand::Rng::with_seed(seed),
        }
    }

    /// Analyses positions within `limits`, until it has `positions` of them.
    pub(super) fn grow(&mut self, positions: usize, limits: Limits) {
        while self.entries.len() < positions && !self.leads.is_empty() {
            let batch = self.cheapest(Self::BATCH.min(positions - self.entries.len()));
            let analyse = |lead: &Lead| Entry::new(&lead.game, limits.lines(Self::LINES));
            let entries: Vec<_> = batch.par_iter().map(analyse).collect();
            for (lead, entry) in batch.iter().zip(entries) {
                self.follow(lead, &entry);
                self.entries.insert(lead.game.key(), entry);
            }
        }
    }

    /// Takes out up to `count` leads to different positions that are new.
    fn cheapest(&mut self, count: usize) -> Vec<Lead> {
        self.leads.sort_by_key(|lead| std::cmp::Reverse(lead.cost));
        let mut batch: Vec<Lead> = Vec::new();
        while let Some(lead) = self.leads.pop_if(|_| batch.len() < count) {
            let key = lead.game.key();
            if !self.entries.contains_key(&key) && batch.iter().all(|it| it.game.key() != key) {
                batch.push(lead);
            }
        }
        batch
    }

    fn follow(&mut self, lead: &Lead, entry: &Entry) {
        let mover = lead.game.side_to_move();
        for choice in &entry.choices {
            let loss = entry.choices[0].points - choice.points;
            let strays = loss > Self::MARGIN;
            let is_open = !strays || lead.strayed != Some(mover.opponent());
            if is_open && choice.next.outcome().is_none() {
                self.leads.push(Lead {
                    game: choice.next.clone(),
                    cost: lead.cost + loss + Self::STEP + self.random.i32(-1..=1),
                    strayed: strays.then_some(mover).or(lead.strayed),
                });
            }
        }
    }

    /// The mover's points for `choice`, by the best play of all that was analysed after it.
    fn points(&self, choice: &Choice) -> i32 {
        // Only kings can bring a position back, which would make this endless.
        if choice.next.board().pieces().any(|(_, it)| it.kind > 0) {
            return choice.points;
        }
        let entry = self.entries.get(&choice.next.key());
        match entry.and_then(|entry| self.best(entry)) {
            Some(points) if choice.next.side_to_move() == choice.turn.side => points,
            Some(points) => -points,
            None => choice.points,
        }
    }

    fn best(&self, entry: &Entry) -> Option<i32> {
        entry.choices.iter().map(|it| self.points(it)).max()
    }

    /// The book, with its lines in order.
    pub(super) fn text(&self) -> String {
        let mut lines = Vec::from_iter(self.entries.values().filter_map(|it| self.line(it)));
        lines.sort();
        lines.concat()
    }

    fn line(&self, entry: &Entry) -> Option<String> {
        let least = self.best(entry)? - Self::MARGIN;
        let good = entry.choices.iter().filter(|it| self.points(it) >= least);
        let mut replay = entry.game.clone();
        replay.rewind(0);
        let route = entry.game.paths().into_iter();
        let route = words(&entry.game, route.flat_map(|path| replay.play(&path)));
        let choices = words(&entry.game, good.map(|it| it.turn.clone()));
        Some(format!("{route}: {choices}\n"))
    }
}

fn words(game: &GameState, turns: impl Iterator<Item = Turn>) -> String {
    let profile = game.profile();
    Vec::from_iter(turns.map(|turn| profile.write_turn(&turn, profile.notation))).join(" ")
}

impl Entry {
    fn new(game: &GameState, limits: Limits) -> Self {
        let report = Engine::default().search(game, limits, &Control::default());
        let lines = report.into_iter().flat_map(|report| report.lines);
        Self {
            game: game.clone(),
            choices: lines.filter_map(|line| Choice::new(game, line)).collect(),
        }
    }
}

impl Choice {
    fn new(game: &GameState, line: Line) -> Option<Self> {
        let mut next = game.clone();
        let turn = next.play(&line.turns.first()?.path).ok()?;
        while let (None, [only]) = (next.outcome(), &next.legal_turns()[..]) {
            next.play(&only.path).ok()?;
        }
        let points = match line.score {
            Score::Points(points) => points,
            Score::WinsIn(_) => Repertoire::DECIDED,
            Score::LosesIn(_) => -Repertoire::DECIDED,
        };
        Some(Self { turn, points, next })
    }
}

#[test]
fn a_seed_gives_one_book_of_the_size_asked_for() {
    let book = |seed| {
        let mut repertoire = Repertoire::new(crate::engine::start_of("english").unwrap(), seed);
        repertoire.grow(30, Limits::default().nodes(2_000));
        repertoire.text()
    };
    assert_eq!(book(1).lines().count(), 30);
    assert!(book(1) == book(1) && book(1) != book(2));
}
