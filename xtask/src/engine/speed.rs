//! The search's speed, and how closely it keeps its time.

use super::arena::Arena;
use super::peer::{Peer, last_value};
use clap::builder::RangedU64ValueParser;
use damson_core::{Family, GameState, Request, Size};
use damson_engine::{Control, Engine, Limits};
use damson_fission::Setups;
use std::time::{Duration, Instant};

#[derive(clap::Args)]
pub(crate) struct Speed {
    /// A rule set of Checkers, or `fission`
    game: String,
    /// The command line of a Hub 2 engine for the same rules, which searches the same positions
    #[arg(long)]
    peer: Option<String>,
    /// The positions, taken from the first 40 plies of games
    #[arg(long, default_value_t = 20, value_parser = RangedU64ValueParser::<usize>::new().range(1..))]
    positions: usize,
    /// The milliseconds for each search
    #[arg(long, default_value_t = 200)]
    millis: u64,
    /// Fission on a board of this side, from its start
    #[arg(long, conflicts_with = "peer")]
    side: Option<usize>,
    /// Our threads
    #[arg(long, default_value_t = 1)]
    threads: usize,
}

/// The totals of one engine's searches.
#[derive(Default)]
struct Work {
    nodes: f64,
    seconds: f64,
    longest: f64,
    depths: Vec<u32>,
}

impl Work {
    fn add(&mut self, nodes: u64, depth: u32, started: Instant) {
        let seconds = started.elapsed().as_secs_f64();
        self.nodes += nodes as f64;
        self.seconds += seconds;
        self.longest = self.longest.max(seconds);
        self.depths.push(depth);
    }

    fn add_search_by(&mut self, peer: &mut Peer, game: &GameState, time: Duration) -> crate::Done {
        peer.prepare(game, &format!("move-time={}", time.as_secs_f64()))?;
        let started = Instant::now();
        let replies = peer.ask("go think", "done")?;
        let nodes = last_value(&replies, "nodes=").ok_or("the peer counts no nodes")?;
        let depth = last_value(&replies, "depth=").unwrap_or("0");
        self.add(nodes.parse()?, depth.parse()?, started);
        Ok(())
    }

    /// Prints them, and returns the millions of nodes a second.
    fn print(mut self, name: &str) -> f64 {
        self.depths.sort_unstable();
        let (speed, longest) = (self.nodes / self.seconds / 1e6, self.longest * 1e3);
        let depth = self.depths[self.depths.len() / 2];
        println!("{name}: {speed:.2} M nodes/s, median depth {depth}, longest {longest:.1} ms");
        speed
    }
}

impl Speed {
    const LATEST_PLY: usize = 40;

    pub(super) fn run(self) -> crate::Done {
        let time = Duration::from_millis(self.millis);
        let mut peer = self.peer.as_deref().map(Peer::start).transpose()?;
        let mut engine = Engine::new(Engine::USUAL_TABLE_MIB, self.threads);
        let (mut ours, mut theirs) = (Work::default(), Work::default());
        for game in self.positions()? {
            let (started, limits) = (Instant::now(), Limits::default().time(time));
            if let Some(report) = engine.search(&game, limits, &Control::default()) {
                ours.add(report.nodes, report.depth, started);
            }
            if let Some(peer) = &mut peer {
                theirs.add_search_by(peer, &game, time)?;
            }
        }
        let speed = ours.print("damson");
        if peer.is_some() {
            println!("ratio: {:.2}", speed / theirs.print("peer"));
        }
        Ok(())
    }

    fn positions(&self) -> crate::Done<Vec<GameState>> {
        if let Some(side) = self.side {
            let request = Request::new(None, Some(Size::new(side, side)), None);
            return Ok(vec![Setups::default().open(&request)?; self.positions]);
        }
        self.middle_games()
    }

    fn middle_games(&self) -> crate::Done<Vec<GameState>> {
        let arena = Arena::new(&super::start_of(&self.game)?, 2 * self.positions, 1);
        let mut player = Arena::searcher(&Default::default(), Limits::default().depth(4));
        let play_on = |(number, opening): (usize, GameState)| {
            let (mut game, plies) = (opening.clone(), Self::LATEST_PLY * number);
            while game.plies() * self.positions < plies || game.legal_turns().len() == 1 {
                let next = player(&game).map(|turn| game.play(&turn.path));
                if next.is_none() || game.outcome().is_some() {
                    return opening;
                }
            }
            game
        };
        let openings = arena.openings().take(self.positions).map(|it| it.state);
        Ok(openings.enumerate().map(play_on).collect())
    }
}
