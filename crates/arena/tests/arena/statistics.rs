//! The interval and the test, against matches whose true score is known.

use damson_arena::{GameResult, Pairs, Sprt, Standing};
use fastrand::Rng;

/// The chances, in thousandths, of each score of a pair.
#[derive(Clone, Copy, Debug)]
struct Truth(Pairs);

impl Truth {
    const KINDS: [Self; 6] = [
        // Independent games, with no draws and with many.
        Self(Pairs([250, 0, 500, 0, 250])),
        Self(Pairs([10, 160, 560, 240, 30])),
        // Nearly all draws.
        Self(Pairs([0, 5, 965, 30, 0])),
        // Openings that decide most games.
        Self(Pairs([20, 30, 860, 50, 40])),
        // One player takes both games or neither.
        Self(Pairs([400, 0, 0, 0, 600])),
        // A rout.
        Self(Pairs([2, 8, 60, 130, 800])),
    ];

    fn add_to(self, pairs: &mut Pairs, random: &mut Rng) {
        let (roll, chances) = (random.u32(..self.0.count()), self.0.0);
        let is_it = |score: &usize| roll < chances[..=*score].iter().sum();
        pairs.0[(0..5).find(is_it).unwrap()] += 1;
    }

    /// The share of matches of `length` pairs whose interval holds the true score.
    fn coverage(self, length: usize, trials: u32) -> f64 {
        let mut random = Rng::with_seed(1);
        share(trials, || {
            let mut pairs = Pairs::default();
            (0..length).for_each(|_| self.add_to(&mut pairs, &mut random));
            let [low, high] = pairs.interval();
            (low..=high).contains(&self.0.score())
        })
    }

    /// The share of tests that go wrong when the truth is hypothesis `right`, `gap` Elo from the other.
    fn error_rate(self, right: usize, gap: f64, trials: u32) -> f64 {
        let low = Pairs::elo(self.0.score()) - gap * right as f64;
        let sprt: Sprt = format!("{low},{}", low + gap).parse().unwrap();
        let mut random = Rng::with_seed(1);
        share(trials, || {
            let mut pairs = Pairs::default();
            while sprt.verdict(pairs).is_none() {
                self.add_to(&mut pairs, &mut random);
            }
            sprt.verdict(pairs) != Some(right)
        })
    }
}

fn share(trials: u32, mut happens: impl FnMut() -> bool) -> f64 {
    (0..trials).filter(|_| happens()).count() as f64 / f64::from(trials)
}

#[test]
fn the_interval_holds_the_truth_nineteen_times_in_twenty() {
    for truth in Truth::KINDS {
        let coverage = [3, 30, 300].map(|length| truth.coverage(length, 500));
        assert!(coverage.iter().all(|share| *share > 0.92), "{coverage:?}");
        assert!(coverage[2] < 0.99, "it is wider than it need be");
    }
}

#[test]
fn the_test_errs_once_in_twenty_each_way() {
    let rates = [0, 1].map(|right| Truth::KINDS[1].error_rate(right, 40.0, 600));
    assert!(
        rates.iter().all(|it| (0.02..0.07).contains(it)),
        "{rates:?}"
    );
}

#[test]
#[ignore = "takes a minute"]
fn many_simulated_matches_of_every_kind_bear_the_statistics_out() {
    for truth in Truth::KINDS {
        let coverage = [3, 10, 30, 100, 1000].map(|length| truth.coverage(length, 4000));
        let rates = [0, 1].map(|right| truth.error_rate(right, 30.0, 2000));
        println!("{truth:?}: coverage {coverage:?}, errors {rates:?}");
        assert!(coverage.iter().all(|share| *share > 0.925));
        assert!(rates.iter().all(|rate| *rate < 0.06));
    }
}

#[test]
fn many_pairs_have_the_interval_of_the_normal_distribution() {
    // The standard error is the root of 1/8 over 10,000.
    let [low, high] = Pairs([2500, 0, 5000, 0, 2500]).interval();
    assert!((0.5 - low - 0.00693).abs() < 1e-5 && (high - 0.5 - 0.00693).abs() < 1e-5);
}

#[test]
fn few_pairs_are_never_certain() {
    let percents = |counts| Pairs(counts).interval().map(|it| (100.0 * it).round());
    assert_eq!(percents([0, 0, 0, 0, 0]), [0.0, 100.0]);
    assert_eq!(percents([0, 0, 0, 0, 1]), [5.0, 100.0]);
    assert_eq!(percents([10, 0, 0, 0, 0]), [0.0, 26.0]);
    assert_eq!(percents([0, 0, 10, 0, 0]), [40.0, 60.0]);
}

/// A game that the first player wins.
fn win(round: u32, identity: u64) -> GameResult {
    let winner = Some(0);
    GameResult {
        round,
        winner,
        identity,
    }
}

#[test]
fn a_pair_with_a_game_that_was_played_before_is_no_evidence() {
    let mut standing = Standing::new(None);
    for (round, identity) in (1..).zip([1, 2, 1, 2, 3, 2, 4, 5, 6]) {
        standing.add(win(round, identity));
    }
    assert_eq!(standing.tally(), "+9 =0 -0");
    assert_eq!(
        (standing.pairs().0, standing.repeats()),
        ([0, 0, 0, 0, 2], 2)
    );
}

#[test]
fn a_test_takes_its_pairs_in_order_and_no_more_than_it_needs() {
    let mut standing = Standing::new("0,200".parse().ok());
    (2..=40).for_each(|round| standing.add(win(round, round.into())));
    assert_eq!(standing.pairs().count(), 0);
    standing.add(win(1, 1).exchanged());
    let test = standing.test().unwrap().to_string();
    assert!(standing.is_settled() && test.contains("H1 accepted"));
    assert!(matches!(standing.pairs().0, [0, 0, 1, 0, 1..10]));
}

#[test]
fn a_test_needs_two_leads_in_order() {
    for text in ["", "5", "5,5", "5,0", "0,5,9", "0,inf", "nan,1", "0,1001"] {
        assert!(text.parse::<Sprt>().is_err(), "{text}");
    }
    assert!(" -2.5 , +3".parse::<Sprt>().is_ok());
}
