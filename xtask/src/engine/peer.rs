//! Another engine, spoken to in the Hub protocol.

use damson_core::{GameState, Piece};
use damson_draughts::Rules;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Stdio};

/// Its process ends with it.
pub(super) struct Peer {
    child: Child,
    replies: BufReader<ChildStdout>,
}

impl Peer {
    pub(super) fn start(line: &str) -> crate::Done<Self> {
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
    pub(super) fn ask(&mut self, lines: &str, last: &str) -> crate::Done<String> {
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

    /// Sets `game` up for a search within `level`, such as `nodes=1000`.
    pub(super) fn prepare(&mut self, game: &GameState, level: &str) -> crate::Done {
        let position = hub_position(game)?;
        self.ask(&format!("pos pos={position}\nlevel {level}\nping"), "pong")?;
        Ok(())
    }
}

/// The value that `replies` last give after `name`, such as `nodes=`.
pub(super) fn last_value<'a>(replies: &'a str, name: &str) -> Option<&'a str> {
    let mut latest_first = replies.split_whitespace().rev();
    latest_first.find_map(|it| it.strip_prefix(name))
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
