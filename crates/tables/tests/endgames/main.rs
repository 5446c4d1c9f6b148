//! The tables against forward search and the rules.

mod files;

use damson_core::{Game, History, Side};
use damson_draughts::{Board8, Board10, Board12, Clock, Draughts, Layout, Position, Rules};
use damson_tables::{Endgames, Progress, Solver, Verdict};
use std::collections::HashMap;
use std::path::Path;
use std::sync::Mutex;

fn game<L: Layout>(rules: &str) -> Draughts<L> {
    Draughts::new(Rules::named(rules).unwrap())
}

fn make<L: Layout>(tables: &Endgames<L>, pieces: usize) -> Vec<Progress> {
    let reports = Mutex::new(Vec::new());
    let report = |progress: &Progress| reports.lock().unwrap().push(progress.clone());
    tables.make(pieces, &report).unwrap();
    reports.into_inner().unwrap()
}

/// That a side wins a position, at a clock, within some plies.
type Claim<B> = (Position<B>, Clock, u16, Side);

/// A rule set with its tables, and seeded positions to try them on.
struct Bench<L: Layout> {
    game: Draughts<L>,
    tables: Endgames<L>,
    random: fastrand::Rng,
    proved: HashMap<Claim<L::Bits>, bool>,
}

impl<L: Layout> Bench<L> {
    fn new(rules: &str, pieces: usize) -> Self {
        Self::in_folder(rules, pieces, None)
    }

    fn in_folder(rules: &str, pieces: usize, folder: Option<&Path>) -> Self {
        let game = game(rules);
        let tables = Endgames::new(&game, folder.map(Path::to_owned));
        make(&tables, pieces);
        Self {
            game,
            tables,
            random: fastrand::Rng::with_seed(7),
            proved: HashMap::new(),
        }
    }

    fn sample(&mut self, pieces: usize) -> History<Draughts<L>> {
        loop {
            let firsts = self.random.usize(1..pieces);
            let turn = ["W", "B"][self.random.usize(..2)];
            let all: Vec<String> = (0..pieces).map(|_| self.piece()).collect();
            let (white, black) = (all[..firsts].join(","), all[firsts..].join(","));
            let start = self
                .game
                .read_position(&format!("{turn}:W{white}:B{black}"));
            let is_held = |at: &_| {
                self.tables
                    .probe(at, self.game.start_clock(at), 0)
                    .is_some()
            };
            if let Some(start) = start.ok().filter(is_held) {
                return History::new(self.game.clone(), start);
            }
        }
    }

    fn piece(&mut self) -> String {
        let kind = ["", "K"][self.random.usize(..2)];
        match self.game.profile().last_number() {
            0 => format!(
                "{kind}{}{}",
                self.random.char('a'..='h'),
                self.random.usize(1..=8)
            ),
            last => format!("{kind}{}", self.random.usize(1..=last)),
        }
    }

    /// A sample after up to `plies` random moves, so that its counts are under way.
    fn wander(&mut self, pieces: usize, plies: usize) -> History<Draughts<L>> {
        let mut history = self.sample(pieces);
        for _ in 0..plies {
            if let Some(chosen) = self.random.choice(history.legal_moves()) {
                history.play(chosen);
            }
        }
        history
    }

    fn verdict(&self, history: &History<Draughts<L>>) -> Verdict {
        let (position, quiet) = (history.position(), history.recent_keys().len() - 1);
        if history.legal_moves().is_empty() {
            let has_won = self.game.winner(position) == Some(self.game.side_to_move(position));
            return if has_won {
                Verdict::Win(0)
            } else {
                Verdict::Loss(0)
            };
        }
        self.tables.probe(position, history.clock(), quiet).unwrap()
    }

    /// Whether `winner` can force a win within `plies`, by trying every move.
    fn wins(&mut self, at: Position<L::Bits>, clock: Clock, plies: u16, winner: Side) -> bool {
        let (game, mut moves) = (self.game.clone(), Vec::new());
        game.moves(&at, &mut moves);
        if moves.is_empty() || plies == 0 || game.drawn_by(clock).is_some() {
            return moves.is_empty() && game.winner(&at) == Some(winner);
        }
        if let Some(known) = self.proved.get(&(at, clock, plies, winner)) {
            return *known;
        }
        let attacks = game.side_to_move(&at) == winner;
        let decides = |chosen| {
            let mut after = at;
            game.play(&mut after, chosen);
            self.wins(after, game.tick(clock, chosen, &after), plies - 1, winner) == attacks
        };
        let wins = moves.into_iter().any(decides) == attacks;
        self.proved.insert((at, clock, plies, winner), wins);
        wins
    }

    /// Holds the verdict of a sample against forward search, and says whether it was a short win.
    fn check_by_search(&mut self, pieces: usize, depth: u16) -> bool {
        let history = self.sample(pieces);
        let (at, clock) = (*history.position(), history.clock());
        let mover = self.game.side_to_move(&at);
        let expected = match self.verdict(&history) {
            Verdict::Win(plies) if plies <= depth => Some((plies, mover)),
            Verdict::Loss(plies) if plies <= depth => Some((plies, mover.opponent())),
            _ => None,
        };
        let mut claims = (0..=depth).flat_map(|plies| Side::BOTH.map(|side| (plies, side)));
        let found = claims.find(|(plies, side)| self.wins(at, clock, *plies, *side));
        assert_eq!(found, expected, "{}", self.game.write_position(&at));
        found.is_some()
    }

    /// How much the player who has just moved likes the position.
    fn appeal(&self, history: &History<Draughts<L>>) -> i32 {
        match self.verdict(history) {
            Verdict::Loss(plies) => 2000 - i32::from(plies),
            Verdict::SlowLoss(plies) => 1000 - i32::from(plies),
            Verdict::Draw => 0,
            Verdict::SlowWin(plies) => i32::from(plies) - 1000,
            Verdict::Win(plies) => i32::from(plies) - 2000,
        }
    }

    /// The winner when both sides follow the tables, under the real draw rules.
    fn play_out(&self, mut history: History<Draughts<L>>) -> Option<Side> {
        while history.outcome().or(history.claim()).is_none() {
            let appeal = |chosen: &_| {
                let mut next = history.clone();
                next.play(*chosen);
                self.appeal(&next)
            };
            let best = history.legal_moves().into_iter().max_by_key(appeal);
            history.play(best.unwrap());
        }
        history.outcome()?.winner
    }

    /// Plays a sample out if it is won, and says whether it was.
    fn check_by_play(&mut self, pieces: usize) -> bool {
        let history = self.sample(pieces);
        let mover = self.game.side_to_move(history.position());
        let winner = match self.verdict(&history) {
            Verdict::Win(_) => mover,
            Verdict::Loss(_) => mover.opponent(),
            _ => return false,
        };
        let text = self.game.write_position(history.position());
        assert_eq!(self.play_out(history), Some(winner), "{text}");
        true
    }

    /// Holds the verdict on three kings against one, near the end of their count, against play and
    /// forward search. Says whether their win is in time, if they have one.
    fn check_hunt(&mut self) -> Option<bool> {
        let [a, b, c, lone] = [(); 4].map(|()| self.random.u8(1..=32));
        let turn = ["W", "B"][self.random.usize(..2)];
        let counted = self.random.u8(20..25);
        let text = format!("{turn}:WK{a},K{b},K{c}:BK{lone}:H{counted}");
        let at = self.game.read_position(&text).ok()?;
        let history = History::new(self.game.clone(), at);
        let (hunter, clock) = (self.game.rules().white(), history.clock());
        let is_in_time = match (self.verdict(&history), turn) {
            (Verdict::Win(_), "W") | (Verdict::Loss(_), "B") => true,
            (Verdict::SlowWin(_), "W") | (Verdict::SlowLoss(_), "B") => false,
            _ => return None,
        };
        match is_in_time {
            true => assert_eq!(self.play_out(history), Some(hunter), "{text}"),
            false => assert!(!self.wins(at, clock, 5, hunter), "{text}"),
        }
        Some(is_in_time)
    }

    fn check(mut self, pieces: usize) {
        let short_wins = (0..100).filter(|_| self.check_by_search(pieces, 5));
        assert!(short_wins.count() > 0);
        assert!((0..200).filter(|_| self.check_by_play(pieces)).count() > 20);
    }
}

#[test]
fn every_rule_set_agrees_with_forward_search_and_wins_its_wins() {
    for rules in Rules::ALL.iter().filter(|rules| !rules.has_one_size()) {
        Bench::<Board8>::new(rules.name(), 3).check(3);
    }
}

#[test]
fn larger_boards_agree_with_forward_search() {
    Bench::<Board10>::new("international", 3).check(3);
    Bench::<Board12>::new("canadian", 2).check(2);
}

#[test]
fn other_aims_lines_and_house_rules_agree_with_forward_search() {
    for rules in ["antidraughts", "breakthrough", "frisian"] {
        Bench::<Board10>::new(rules, 3).check(3);
    }
    for rules in [
        "turkish",
        "casual with flying-kings",
        "russian without flying-kings",
    ] {
        Bench::<Board8>::new(rules, 3).check(3);
    }
}

#[test]
fn tables_are_made_only_where_they_are_sound() {
    fn names<L: Layout>(rules: &str) -> String {
        let reports = make(&Endgames::<L>::new(&game(rules), None), 3);
        let mut names = Vec::from_iter(reports.into_iter().map(|it| it.name));
        names.sort();
        names.join(" ")
    }
    assert_eq!(names::<Board10>("frisian"), "K-K K-M KK-K KK-M M-M");
    assert_eq!(names::<Board10>("breakthrough"), "M-M MM-M");
    assert_eq!(names::<Board8>("turkish"), "K-K KK-K");
}

#[test]
fn english_tables_have_their_known_sizes_and_longest_wins() {
    let bench = Bench::<Board8>::new("english", 4);
    let reports = make(&bench.tables, 4);
    let figures = |pieces| {
        let slice = || reports.iter().filter(move |table| table.pieces == pieces);
        let positions: u64 = slice().map(|table| table.positions).sum();
        (positions, slice().map(|table| table.longest).max().unwrap())
    };
    assert_eq!(figures([1, 1]), (3_488, 13));
    assert_eq!(figures([2, 1]), (2 * 98_016, 61));
    assert_eq!(figures([2, 2]), (2_662_932, 109));
    assert_eq!(figures([3, 1]).0, 2 * 1_773_192);
    bench.check(4);
}

#[test]
fn a_win_is_slow_exactly_when_the_five_move_rule_draws_it() {
    let mut bench = Bench::<Board8>::new("brazilian", 3);
    let mut seen = [0; 2];
    for _ in 0..20_000 {
        let history = bench.wander(3, 8);
        let (at, clock) = (*history.position(), history.clock());
        let (plies, in_time) = match bench.verdict(&history) {
            Verdict::Win(plies) => (plies, true),
            Verdict::SlowWin(plies) => (plies, false),
            _ => continue,
        };
        let mover = bench.game.side_to_move(&at);
        assert_eq!(bench.wins(at, clock, plies + 2, mover), in_time);
        seen[usize::from(in_time)] += 1;
    }
    assert!(seen[0] > 0 && seen[1] > 0, "{seen:?}");
}

#[test]
fn the_solver_calls_a_win_that_comes_too_late_a_draw() {
    let mut bench = Bench::<Board8>::new("brazilian", 3);
    let late = (0..100_000).find_map(|_| {
        let history = bench.wander(3, 8);
        matches!(bench.verdict(&history), Verdict::SlowWin(_)).then_some(history)
    });
    let (late, solver) = (late.unwrap(), Solver::new(1 << 28));
    let fresh = History::new(bench.game.clone(), *late.position());
    let [late, fresh] = [late, fresh].map(|history| solver.solve(&history.into()).unwrap());
    assert_eq!(late.cannot_win, [true; 2]);
    assert!(fresh.winner.is_some());
}

#[test]
fn a_win_turns_slow_as_a_claim_comes_near() {
    let Bench { game, tables, .. } = Bench::<Board8>::new("casual", 3);
    let position = game.read_position("B:WK32:BK1,K2").unwrap();
    let after = |quiet| tables.probe(&position, game.start_clock(&position), quiet);
    let Some(Verdict::Win(plies)) = after(0) else {
        panic!("two kings beat one");
    };
    assert_eq!(after(80 - usize::from(plies)), Some(Verdict::Win(plies)));
    assert_eq!(after(78), Some(Verdict::SlowWin(plies)));
}

#[test]
fn sizes_out_of_range_are_refused() {
    let tables = Endgames::new(&game::<Board10>("international"), None);
    let error = tables.make(5, &|_| {}).unwrap_err().to_string();
    assert_eq!(error, "tables on 10x10 hold from 2 to 4 pieces, not 5");
}

impl Bench<Board8> {
    fn real_length(&self, history: &History<Draughts<Board8>>) -> Option<u16> {
        let (position, clock) = (history.position(), history.clock());
        let is_over = history.outcome().is_some_and(|end| end.winner.is_some());
        let real = || {
            self.tables
                .distance(position, clock, 0, &mut || true)?
                .plies()
        };
        is_over.then_some(0).or_else(real)
    }

    /// Whether White, choosing by the tables, wins within `plies` against every defence. The game
    /// itself says when it is over, so a wrong length cannot pass.
    fn delivers(&mut self, history: &History<Draughts<Board8>>, plies: u16) -> bool {
        if history.outcome().is_some() || plies == 0 {
            return history
                .outcome()
                .is_some_and(|end| end.winner == Some(Side::First));
        }
        let claim = (*history.position(), history.clock(), plies, Side::First);
        if !self.proved.contains_key(&claim) {
            let children = self.choices(history, plies);
            let wins =
                !children.is_empty() && children.iter().all(|it| self.delivers(it, plies - 1));
            self.proved.insert(claim, wins);
        }
        self.proved[&claim]
    }

    /// The games after each of Black's moves, or after White's quickest if that may win in `plies`.
    fn choices(
        &self,
        history: &History<Draughts<Board8>>,
        plies: u16,
    ) -> Vec<History<Draughts<Board8>>> {
        let after = |chosen| {
            let mut child = history.clone();
            child.play(chosen);
            child
        };
        let children = history.legal_moves().into_iter().map(after);
        if self.game.side_to_move(history.position()) == Side::Second {
            return children.collect();
        }
        let may_win = |child: &_| matches!(self.verdict(child), Verdict::Loss(n) | Verdict::SlowLoss(n) if n < plies);
        let length = |child: &_| self.real_length(child).unwrap_or(u16::MAX);
        Vec::from_iter(children.filter(may_win).min_by_key(length))
    }
}

#[test]
fn a_real_length_is_kept_against_every_defence() {
    let mut bench = Bench::<Board8>::new("russian", 4);
    let start = bench.game.read_position("W:WK31,11,K26:BK3").unwrap();
    let history = History::new(bench.game.clone(), start);
    assert_eq!(bench.real_length(&history), Some(25));
    assert!(bench.delivers(&history, 25));
    let delayed = bench.game.read_position("W:W13,K23,29:BK10").unwrap();
    let history = History::new(bench.game.clone(), delayed);
    assert_eq!(bench.verdict(&history), Verdict::Win(47));
    assert_eq!(bench.real_length(&history), Some(49));
}

#[test]
#[ignore = "slow: it builds 2 GiB of tables, and keeps them for the next run"]
fn the_largest_tables_agree_with_forward_search_and_win_their_wins() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("tables");
    Bench::<Board8>::in_folder("english", 6, Some(&folder)).check(6);
    Bench::<Board10>::in_folder("international", 5, Some(&folder)).check(5);
}

#[test]
fn three_kings_win_just_when_the_count_of_one_side_allows() {
    for rules in ["pool", "spanish"] {
        let mut bench = Bench::<Board8>::new(rules, 4);
        let outcomes = Vec::from_iter((0..600).filter_map(|_| bench.check_hunt()));
        assert!(outcomes.contains(&true), "{rules}");
        // A FEN gives no head start to a count that depends on the long diagonal.
        assert!(outcomes.contains(&false) || rules == "spanish");
    }
}
