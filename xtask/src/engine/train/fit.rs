//! Logistic regression of the weights on the results of self-play.
//!
//! Most states of a pattern are rare, so each is fitted as the sum of a weight of its own and those
//! of its [`Fit::PARTS`], which it shares with similar states. The sums are what is saved.

use super::games::{Games, Ply};
use damson_core::GameState;
use damson_engine::lab::{Sample, Shape};
use std::ops::Range;

#[derive(clap::Args)]
pub(super) struct Fit {
    /// The passes over the positions
    #[arg(long, default_value_t = 2)]
    epochs: u32,
    /// The size of a weight's first step, in points
    #[arg(long, default_value_t = 1.0)]
    rate: f32,
    /// How much of a position's target is that of the next position, and not its own search's
    #[arg(long, default_value_t = 0.75)]
    lambda: f32,
    /// How much evidence a weight needs before it takes full steps
    #[arg(long, default_value_t = 0.1)]
    caution: f32,
}

/// A position to fit.
struct Lesson {
    /// Its place in the list of all features.
    features: Range<u32>,
    points: f32,
    fullness: f32,
    /// The share of the game's point that the side to move should expect.
    target: f32,
}

/// A weight on a full board and on an empty one, with the squares of the gradients so far.
#[derive(Clone, Copy, Default)]
struct Weight {
    points: [f32; 2],
    squares: [f32; 2],
}

impl Fit {
    /// The lead, in points, that multiplies the odds by e.
    const ODDS_SCALE: f32 = 60.0;
    const STATES: usize = 3_usize.pow(8);
    /// Sets of four places of a pattern: on a draughts board, its three pairs of rows and two halves.
    const PARTS: [[u32; 4]; 5] = [
        [0, 1, 2, 3],
        [2, 3, 4, 5],
        [4, 5, 6, 7],
        [0, 2, 4, 6],
        [1, 3, 5, 7],
    ];
    const PART_STATES: usize = 3_usize.pow(4);

    /// The weights file that best explains `rounds` of games from `start`.
    pub(super) fn weights(
        &self,
        start: &GameState,
        rounds: &[Games],
        seed: u64,
    ) -> crate::Done<Vec<u8>> {
        let (mut lessons, mut features) = (Vec::new(), Vec::new());
        for game in rounds.iter().flat_map(|games| &games.0) {
            self.study(start, game, &mut lessons, &mut features);
        }
        let mut model = Model::new(Shape::of(start).ok_or("this game has no weights")?);
        let mut random = fastrand::Rng::with_seed(seed);
        for epoch in 1..=self.epochs {
            random.shuffle(&mut lessons);
            let learn = |lesson| f64::from(model.learn(self, lesson, &features).powi(2));
            let error = (lessons.iter().map(learn).sum::<f64>() / lessons.len() as f64).sqrt();
            eprintln!(
                "pass {epoch} over {} positions: error {error:.5}",
                lessons.len()
            );
        }
        Ok(model.file())
    }

    fn study(
        &self,
        start: &GameState,
        game: &[Ply],
        lessons: &mut Vec<Lesson>,
        features: &mut Vec<i32>,
    ) {
        let moves: Vec<u16> = game.iter().map(|ply| ply.index).collect();
        let targets = self.targets(game);
        Sample::along(start, &moves, &mut |sample| {
            let Some(target) = targets[sample.ply] else {
                return;
            };
            let first = features.len() as u32;
            let signed = |(index, sign): &(u32, i8)| *index as i32 ^ i32::from(*sign) >> 1;
            features.extend(sample.features.iter().map(signed));
            lessons.push(Lesson {
                features: first..features.len() as u32,
                points: sample.points as f32,
                fullness: sample.fullness,
                target,
            });
        });
    }

    /// For each searched ply, a mean of its own score and the later ones, the nearest weightiest.
    fn targets(&self, game: &[Ply]) -> Vec<Option<f32>> {
        let mut next: Option<f32> = None;
        let target = |ply: &Ply| {
            let own = ply.points.map(|points| Self::chances(points.into()));
            let blend = |own| own + self.lambda * (next.map_or(own, |next| 1.0 - next) - own);
            next = own.map(blend);
            next
        };
        let backward: Vec<_> = game.iter().rev().map(target).collect();
        backward.into_iter().rev().collect()
    }

    fn chances(points: f32) -> f32 {
        1.0 / (1.0 + (-points / Self::ODDS_SCALE).exp())
    }
}

/// The weights of the features, followed by those of the patterns' parts.
struct Model {
    shape: Shape,
    weights: Vec<Weight>,
    /// For each state of a pattern, where the weights of its parts are among that pattern's.
    parts: Vec<[u16; Fit::PARTS.len()]>,
    /// The weights and signs of the lesson in hand.
    terms: Vec<(usize, f32)>,
}

impl Model {
    const PER_PATTERN: usize = Fit::PARTS.len() * Fit::PART_STATES;

    fn new(shape: Shape) -> Self {
        let part = |state: usize, number: usize| {
            let digits = Fit::PARTS[number].map(|place| state / 3_usize.pow(place) % 3);
            digits.iter().fold(number, |sum, digit| 3 * sum + digit) as u16
        };
        let parts = |state| std::array::from_fn(|number| part(state, number));
        Self {
            shape,
            weights: vec![Weight::default(); shape.weights + shape.patterns * Self::PER_PATTERN],
            parts: (0..Fit::STATES).map(parts).collect(),
            terms: Vec::new(),
        }
    }

    /// Adds the weights that make up a `feature` to the terms. It counts against the side to move
    /// if its bits are inverted.
    fn expand(&mut self, feature: i32) {
        let (index, sign) = if feature < 0 {
            (!feature as usize, -1.0)
        } else {
            (feature as usize, 1.0)
        };
        self.terms.push((index, sign));
        let (pattern, state) = (index / Fit::STATES, index % Fit::STATES);
        if pattern < self.shape.patterns {
            let first = self.shape.weights + pattern * Self::PER_PATTERN;
            self.terms
                .extend(self.parts[state].map(|part| (first + usize::from(part), sign)));
        }
    }

    fn sum(&self) -> [f32; 2] {
        let add = |sum: [f32; 2], (index, sign): &(usize, f32)| {
            [0, 1].map(|phase| sum[phase] + sign * self.weights[*index].points[phase])
        };
        self.terms.iter().fold([0.0; 2], add)
    }

    /// Takes one step of AdaGrad, and returns the error before it.
    fn learn(&mut self, fit: &Fit, lesson: &Lesson, features: &[i32]) -> f32 {
        let own = &features[lesson.features.start as usize..lesson.features.end as usize];
        self.terms.clear();
        own.iter().for_each(|feature| self.expand(*feature));
        let ([full, empty], shares) = (self.sum(), [lesson.fullness, 1.0 - lesson.fullness]);
        let error =
            lesson.target - Fit::chances(lesson.points + full * shares[0] + empty * shares[1]);
        for (index, sign) in &self.terms {
            let weight = &mut self.weights[*index];
            for (phase, share) in shares.iter().enumerate() {
                let gradient = error * sign * share;
                weight.squares[phase] += gradient * gradient;
                weight.points[phase] +=
                    fit.rate * gradient / (weight.squares[phase] + fit.caution).sqrt();
            }
        }
        error
    }

    fn file(mut self) -> Vec<u8> {
        let features = 0..self.shape.weights as i32;
        let total = |feature| {
            self.terms.clear();
            self.expand(feature);
            self.sum()
        };
        Shape::file(&features.map(total).collect::<Vec<_>>())
    }
}
