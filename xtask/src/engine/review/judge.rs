//! The long search of a position, by Damson or a peer, whose results are kept on disk.

use crate::Done;
use crate::engine::peer::{Peer, last_value};
use damson_core::{GameState, Profile, Turn, locked};
use damson_engine::{Control, Engine, Limits, Score};
use heck::ToKebabCase;
use std::collections::HashMap;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;
use std::sync::Mutex;

/// What a long search found.
#[derive(Clone)]
pub(super) struct Opinion {
    /// For the side to move.
    pub(super) points: i32,
    /// The best move, as [`squares_of`] writes it.
    pub(super) best: String,
}

/// Each search starts afresh, so that a result depends on its position alone.
pub(super) struct Judge {
    nodes: u64,
    peer: Option<Mutex<Peer>>,
    known: Mutex<HashMap<String, Opinion>>,
    /// A line for each position: its rules and text, the points, and the best move.
    cache: File,
}

impl Judge {
    /// The points that stand for a forced win.
    const WIN: i32 = 30_000;

    /// A judge that searches `nodes` nodes, with the command line of a `peer` or else by itself.
    pub(super) fn open(folder: &Path, nodes: u64, peer: Option<&str>) -> Done<Self> {
        fs::create_dir_all(folder)?;
        let name = peer.unwrap_or("damson").to_kebab_case();
        let path = folder.join(format!("{name}-{nodes}.tsv"));
        let cache = File::options().create(true).append(true).open(&path)?;
        let known = fs::read_to_string(path)?.lines().filter_map(read).collect();
        Ok(Self {
            nodes,
            peer: peer.map(Peer::start).transpose()?.map(Mutex::new),
            known: Mutex::new(known),
            cache,
        })
    }

    /// The opinion of the last position of `game`, which must have a move.
    pub(super) fn opinion(&self, game: &GameState) -> io::Result<Opinion> {
        let key = format!("{game:?}");
        if let Some(known) = locked(&self.known).get(&key) {
            return Ok(known.clone());
        }
        let found = match &self.peer {
            Some(peer) => self.ask(&mut locked(peer), game),
            None => self.search(&game.without_history()),
        };
        let found = found.map_err(|error| io::Error::other(format!("{key}: {error}")))?;
        let line = format!("{key}\t{}\t{}\n", found.points, found.best);
        (&self.cache).write_all(line.as_bytes())?;
        locked(&self.known).insert(key, found.clone());
        Ok(found)
    }

    fn search(&self, game: &GameState) -> Done<Opinion> {
        let limits = Limits::default().nodes(self.nodes).analysis();
        let report = Engine::default().search(game, limits, &Control::default());
        let report = report.ok_or("there is no move")?;
        Ok(Opinion {
            points: Self::points(report.score()),
            best: squares_of(report.best(), game.profile()),
        })
    }

    fn ask(&self, peer: &mut Peer, game: &GameState) -> Done<Opinion> {
        peer.ask("new-game\nping", "pong")?;
        peer.prepare(game, &format!("nodes={}", self.nodes))?;
        let replies = peer.ask("go analyze", "done")?;
        let men = last_value(&replies, "score=").ok_or("the peer gives no score")?;
        let best = last_value(&replies, "move=").ok_or("the peer gives no move")?;
        let squares = best.split(['-', 'x']).map(str::parse);
        Ok(Opinion {
            points: (men.parse::<f64>()? * f64::from(Score::PIECE)).round() as i32,
            best: in_order(squares.collect::<Result<_, _>>()?),
        })
    }

    pub(super) fn points(score: Score) -> i32 {
        match score {
            Score::Points(points) => points,
            Score::WinsIn(_) => Self::WIN,
            Score::LosesIn(_) => -Self::WIN,
        }
    }
}

fn read(line: &str) -> Option<(String, Opinion)> {
    let mut fields = line.split('\t');
    let key = fields.next()?.to_owned();
    let points = fields.next()?.parse().ok()?;
    let best = fields.next()?.to_owned();
    Some((key, Opinion { points, best }))
}

/// The numbers of the squares that `turn` leaves, reaches and captures on, as Hub has them.
pub(super) fn squares_of(turn: &Turn, profile: &Profile) -> String {
    let end = turn.hops.last().map(|hop| hop.to);
    let ends = [turn.path.start()].into_iter().chain(end);
    let squares = ends.chain(turn.removed().map(|(square, _)| square));
    in_order(squares.filter_map(|it| profile.number_of(it)).collect())
}

fn in_order(mut squares: Vec<usize>) -> String {
    let ends = squares.len().min(2);
    squares[ends..].sort_unstable();
    format!("{squares:?}")
}
