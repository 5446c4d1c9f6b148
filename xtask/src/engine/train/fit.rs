//! Fits a network to the lessons of self-play.

use super::Weights;
use super::adam::{Adam, parts};
use super::pass::Pass;
use super::patterns::Patterns;
use damson_core::{GameState, Goal};
use damson_draughts::Rules;
use damson_engine::lab::Lesson;

#[derive(clap::Args)]
pub(super) struct Fit {
    /// The passes over the positions in each round
    #[arg(long, default_value_t = 2)]
    epochs: usize,
    /// The size of the largest steps. They shrink to nothing by the end of a round
    #[arg(long, default_value_t = 0.003)]
    rate: f32,
    /// The same for the patterns
    #[arg(long, default_value_t = 0.15)]
    pattern_rate: f32,
}

impl Fit {
    const BATCH: usize = 4_096;
    /// The steps over which the rate rises, while Adam's means settle.
    const WARM_UP: f32 = 200.0;

    /// What `network` becomes by learning `lessons` of `game`, which it shuffles.
    pub(super) fn improve(
        &self,
        mut network: Weights,
        (lessons, game): (&mut [Lesson], &GameState),
        random: &mut fastrand::Rng,
    ) -> Weights {
        let mut student = Student::new(&network, self);
        let mut shares = self.shares(lessons.len());
        for epoch in 1..=self.epochs {
            Self::shuffle(lessons, &symmetries(game), random);
            let mut squares = 0.0;
            for (batch, share) in lessons.chunks(Self::BATCH).zip(&mut shares) {
                squares += student.learn(&mut network, batch, share);
            }
            let (count, error) = (lessons.len(), (squares / lessons.len() as f64).sqrt());
            eprintln!("pass {epoch} over {count} positions: error {error:.5}");
        }
        network.patterns = student.patterns.rounded();
        network
    }

    /// Each step of a round over so many `lessons`, as a share of the largest.
    fn shares(&self, lessons: usize) -> impl Iterator<Item = f32> + use<> {
        let steps = self.epochs * lessons.div_ceil(Self::BATCH);
        let share = move |step: f32| (step / Self::WARM_UP).min(1.0 - step / steps as f32);
        (1..=steps).map(move |step| share(step as f32))
    }

    /// Puts `lessons` in a new order, and turns and mirrors them by any of `flips`.
    fn shuffle(lessons: &mut [Lesson], flips: &[Flip], random: &mut fastrand::Rng) {
        random.shuffle(lessons);
        for Lesson { sight, .. } in lessons {
            for flip in flips {
                if random.bool() {
                    sight.planes = sight.planes.map(flip);
                }
            }
        }
    }
}

/// Turns or mirrors the squares of an 8x8 board.
type Flip = fn(u64) -> u64;

/// Those that change nothing in `game`.
fn symmetries(game: &GameState) -> Vec<Flip> {
    match (game.profile().goal, Rules::of(game.profile())) {
        (Goal::Outlast, _) => vec![u64::swap_bytes, u64::reverse_bits, transposed],
        (_, Some(rules)) if rules.is_orthogonal() => vec![|it| it.reverse_bits().swap_bytes()],
        (_, _) => Vec::new(),
    }
}

/// The squares of an 8x8 board, with rows and columns exchanged.
fn transposed(squares: u64) -> u64 {
    let squares = damson_draughts::Bits::indices(squares);
    squares.map(|at| 1 << (at % 8 * 8 + at / 8)).sum()
}

/// A network of small random weights, whose sums start between their limits.
pub(super) fn newborn(last_square: u8, random: &mut fastrand::Rng) -> Weights {
    let (mut network, spread) = (Weights::blank(last_square), 0.25);
    let weights = parts(&mut network).flatten();
    weights.for_each(|weight| *weight = spread * (random.f32() - 0.5));
    network.rows[Weights::BIAS].0.fill(spread);
    network
}

/// What is kept from one batch to the next.
struct Student<'a> {
    pass: Pass,
    patterns: Patterns,
    gradient: Weights,
    adam: Adam,
    fit: &'a Fit,
}

impl<'a> Student<'a> {
    /// A greater error is mostly a shot, which the search will see for itself, so it counts no more.
    const MOST_ERROR: f32 = 0.1;
    /// What a position that looks decided counts for, where an even one counts for 1.
    const DECIDED: f32 = 0.1;

    fn new(network: &Weights, fit: &'a Fit) -> Self {
        Self {
            pass: Pass::default(),
            patterns: Patterns::of(network),
            gradient: Weights::blank(network.last_square),
            adam: Adam::new(network.last_square),
            fit,
        }
    }

    /// Takes a `share` of the largest step on `batch`, and returns its squared errors before.
    fn learn(&mut self, network: &mut Weights, batch: &[Lesson], share: f32) -> f64 {
        let mut squares = 0.0;
        for lesson in batch {
            let patterns = self.patterns.forward(&lesson.sight);
            let output = self.pass.forward(network, &lesson.sight, patterns);
            let lead = output + f32::from(lesson.points) / Weights::POINTS;
            let expected = 1.0 / (1.0 + (-lead).exp());
            let slope = Self::slope(expected, lesson.target);
            let slopes = self.pass.backward(network, slope, &mut self.gradient);
            self.patterns.step(&slopes, self.fit.pattern_rate * share);
            squares += f64::from(expected - lesson.target).powi(2);
        }
        self.adam
            .step(network, &mut self.gradient, self.fit.rate * share);
        squares
    }

    /// How the loss changes with the output, for a share of the point that is `expected`.
    fn slope(expected: f32, target: f32) -> f32 {
        let evenness = 4.0 * expected * (1.0 - expected);
        let weight = Self::DECIDED + (1.0 - Self::DECIDED) * evenness;
        weight * (expected - target).clamp(-Self::MOST_ERROR, Self::MOST_ERROR)
    }
}

#[test]
fn the_gradient_is_how_the_output_changes_with_each_weight() {
    use {super::patterns::Units, damson_core::Side, damson_engine::lab::Sight};
    let mut random = fastrand::Rng::with_seed(1);
    let (mut network, mut gradient) = (newborn(53, &mut random), Weights::blank(53));
    let sight = Sight::new([0xF0F << 30, 0xF3, 1 << 20, 1 << 50], Side::Second, 40);
    let (mut pass, mut expected) = (Pass::default(), 0.0);
    let before = pass.forward(&network, &sight, Units::default());
    pass.backward(&network, 1.0, &mut gradient);
    let weights = parts(&mut network).flatten();
    for (weight, slope) in weights.zip(parts(&mut gradient).flatten()) {
        let nudge = (random.f32() - 0.3) * 1e-4 * slope.signum();
        (*weight, expected) = (*weight + nudge, expected + nudge * *slope);
    }
    let ratio = (pass.forward(&network, &sight, Units::default()) - before) / expected;
    assert!((ratio - 1.0).abs() < 0.02, "{ratio}");
}
