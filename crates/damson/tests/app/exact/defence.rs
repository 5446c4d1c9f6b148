//! Full strength against a defender who plays from the tables.

use damson_core::{Game, GameState, History};
use damson_draughts::{Board8, Draughts, Rules};
use damson_engine::{Control, Engine, Limits, Report, Score, Tables};
use damson_tables::{Endgames, Verdict};
use std::path::Path;
use std::time::Duration;

type Ending = History<Draughts<Board8>>;

struct Contest {
    game: Draughts<Board8>,
    tables: Endgames<Board8>,
    engine: Engine,
    /// Whether every win must be announced with its length, which those in files need not be.
    needs_lengths: bool,
}

impl Contest {
    /// The searches that may pass while the engine's own tables are made.
    const WARM_UPS: usize = 20_000;

    /// With tables of up to `pieces`, which the engine has too if they are small or in a `folder`.
    fn new(rules: &str, pieces: usize, folder: Option<&Path>) -> Self {
        let game = Draughts::new(Rules::named(rules).unwrap());
        let folder = folder.map(Path::to_owned);
        let tables = Endgames::new(&game, folder.clone());
        tables.make(pieces, &|_| {}).unwrap();
        Self {
            game,
            tables,
            needs_lengths: folder.is_none(),
            engine: Engine::default().with_tables(Some(Tables::with_folder(folder))),
        }
    }

    fn verdict(&self, ending: &Ending) -> Option<Verdict> {
        let quiet = ending.recent_keys().len() - 1;
        self.tables.probe(ending.position(), ending.clock(), quiet)
    }

    /// Seeded positions of so many pieces against so many that take at least `least` plies to win.
    fn samples(&self, [white, black]: [usize; 2], least: u16) -> impl Iterator<Item = Ending> {
        let mut random = fastrand::Rng::with_seed(1);
        let mut piece = move |_| format!("{}{}", ["", "K"][random.usize(..2)], random.u8(1..=32));
        let mut army = move |pieces| Vec::from_iter((0..pieces).map(&mut piece)).join(",");
        let texts = std::iter::repeat_with(move || format!("W:W{}:B{}", army(white), army(black)));
        let positions = texts.filter_map(|text| self.game.read_position(&text).ok());
        let endings = positions.map(|start| History::new(self.game.clone(), start));
        endings.filter(move |it| matches!(self.verdict(it), Some(Verdict::Win(n)) if n >= least))
    }

    /// The first short search that sees the win.
    fn attack(&mut self, ending: &Ending) -> Report {
        let limits = Limits::default().time(Duration::from_millis(2)).analysis();
        let state = GameState::from(ending.clone());
        let searches =
            (0..Self::WARM_UPS).map(|_| self.engine.search(&state, limits, &Control::default()));
        let sees_win = |report: &Report| match report.score() {
            Score::Points(8_000..) => !self.needs_lengths,
            score => matches!(score, Score::WinsIn(_)),
        };
        searches.flatten().find(sees_win).expect("the win is kept")
    }

    fn defend(&self, ending: &mut Ending) {
        let delay = |chosen: &_| {
            let mut after = ending.clone();
            after.play(*chosen);
            match self.verdict(&after) {
                Some(Verdict::Win(plies)) => plies,
                _ => u16::MAX,
            }
        };
        if let Some(longest) = ending.legal_moves().into_iter().max_by_key(delay) {
            ending.play(longest);
        }
    }

    fn win(&mut self, mut ending: Ending) {
        let (attacker, profile) = (self.game.rules().white(), self.game.profile().clone());
        while ending.outcome().or(ending.claim()).is_none() {
            let report = self.attack(&ending);
            ending.play(
                ending
                    .resolve(&report.best().path, profile.notation)
                    .unwrap()
                    .0,
            );
            self.defend(&mut ending);
        }
        let start = self.game.write_position(ending.start());
        assert_eq!(
            ending.outcome().and_then(|end| end.winner),
            Some(attacker),
            "{start}"
        );
    }
}

#[test]
fn full_strength_wins_won_table_positions_against_perfect_defence() {
    for (rules, least) in [
        ("english", 35),
        ("casual", 25),
        ("italian", 25),
        ("russian", 7),
    ] {
        let mut contest = Contest::new(rules, 3, None);
        let samples: Vec<Ending> = contest.samples([2, 1], least).take(5).collect();
        samples.into_iter().for_each(|ending| contest.win(ending));
    }
}

#[test]
#[ignore = "slow: it builds 1.5 GiB of tables, and keeps them for the next run"]
fn full_strength_wins_six_piece_wins_against_perfect_defence() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("tables");
    let mut contest = Contest::new("english", 6, Some(&folder));
    for (pieces, least) in [([3, 3], 61), ([3, 3], 121), ([4, 2], 51), ([2, 4], 21)] {
        let samples: Vec<Ending> = contest.samples(pieces, least).take(25).collect();
        samples.into_iter().for_each(|ending| contest.win(ending));
    }
}
