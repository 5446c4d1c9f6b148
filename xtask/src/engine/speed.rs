//! The search's speed, and how closely it keeps its time.

use super::arena::Arena;
use clap::builder::RangedU64ValueParser;
use damson_core::{Family, GameState, Piece, Request, Size};
use damson_draughts::Rules;
use damson_engine::{Control, Engine, Limits};
use damson_fission::Setups;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Stdio};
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
                peer.search(&game, time, &mut theirs)?;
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

/// Another engine, spoken to in the Hub protocol.
struct Peer {
    child: Child,
    replies: BufReader<ChildStdout>,
}

impl Peer {
    fn start(line: &str) -> crate::Done<Self> {
        let mut command = crate::race::command_of(line)?;
        command.stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command
            .spawn()
            .map_err(|error| format!("cannot run {line}: {error}"))?;
        let replies = BufReader::new(child.stdout.take().ok_or("the peer has no output")?);
        let mut peer = Self { child, replies };
        peer.ask("hub", "wait")?;
        peer.ask("init", "ready")?;
        Ok(peer)
    }

    /// Sends `lines`, and returns the replies up to the one that starts with `last`.
    fn ask(&mut self, lines: &str, last: &str) -> crate::Done<String> {
        writeln!(
            self.child.stdin.as_ref().ok_or("the peer has no input")?,
            "{lines}"
        )?;
        let mut replies = String::new();
        loop {
            let start = replies.len();
            if self.replies.read_line(&mut replies)? == 0 || replies[start..].starts_with("error") {
                return Err(format!("the peer failed: {replies}").into());
            } else if replies[start..].starts_with(last) {
                return Ok(replies);
            }
        }
    }

    fn search(&mut self, game: &GameState, time: Duration, work: &mut Work) -> crate::Done {
        let (position, seconds) = (hub_position(game)?, time.as_secs_f64());
        self.ask(
            &format!("pos pos={position}\nlevel move-time={seconds}\nping"),
            "pong",
        )?;
        let started = Instant::now();
        let replies = self.ask("go think", "done")?;
        let last = |name| {
            let latest_first = &mut replies.split_whitespace().rev();
            latest_first.find_map(|it| it.strip_prefix(name))
        };
        let nodes = last("nodes=").ok_or("the peer counts no nodes")?.parse()?;
        work.add(nodes, last("depth=").unwrap_or("0").parse()?, started);
        Ok(())
    }
}

impl Drop for Peer {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// The side to move, and a letter for each square in the order of their numbers.
fn hub_position(game: &GameState) -> crate::Done<String> {
    let (profile, board) = (game.profile(), game.board());
    let rules = Rules::named(&profile.rules).ok_or("Hub is for Checkers")?;
    let letters = |side| [['b', 'B'], ['w', 'W']][usize::from(side == rules.white())];
    let letter = |piece: Piece| letters(piece.side)[usize::from(piece.kind)];
    let cell = |at| Some((profile.number_of(at)?, board[at].map_or('e', letter)));
    let mut cells: Vec<_> = profile.size.squares().filter_map(cell).collect();
    cells.sort_unstable();
    let squares: String = cells.into_iter().map(|(_, letter)| letter).collect();
    Ok(format!("{}{squares}", letters(game.side_to_move())[1]))
}
