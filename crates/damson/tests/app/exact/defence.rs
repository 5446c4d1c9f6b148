//! Full strength against a defender who plays from the tables.

use damson_core::{Game, GameState, History};
use damson_draughts::{Board8, Draughts, Rules};
use damson_engine::{Control, Engine, Limits, Report, Score};
use damson_tables::{Endgames, Verdict};
use std::time::Duration;

type Ending = History<Draughts<Board8>>;

struct Contest {
    game: Draughts<Board8>,
    tables: Endgames<Board8>,
    engine: Engine,
}

impl Contest {
    /// The searches that may pass while the engine's own tables are made.
    const WARM_UPS: usize = 20_000;

    fn new(rules: &str) -> Self {
        let game = Draughts::new(Rules::named(rules).unwrap());
        let (tables, engine) = (Endgames::new(&game, None), Engine::default());
        tables.make(3, &|_| {}).unwrap();
        Self {
            game,
            tables,
            engine,
        }
    }

    fn verdict(&self, ending: &Ending) -> Option<Verdict> {
        let quiet = ending.recent_keys().len() - 1;
        self.tables.probe(ending.position(), ending.clock(), quiet)
    }

    /// Seeded positions of two pieces against one that take at least `least` plies to win.
    fn samples(&self, least: u16) -> impl Iterator<Item = Ending> {
        let mut random = fastrand::Rng::with_seed(1);
        let mut piece = move || format!("{}{}", ["", "K"][random.usize(..2)], random.u8(1..=32));
        let texts =
            std::iter::repeat_with(move || format!("W:W{},{}:B{}", piece(), piece(), piece()));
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
        let sees_win = |report: &Report| matches!(report.score(), Score::WinsIn(_));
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
        let mut contest = Contest::new(rules);
        let samples: Vec<Ending> = contest.samples(least).take(5).collect();
        samples.into_iter().for_each(|ending| contest.win(ending));
    }
}
