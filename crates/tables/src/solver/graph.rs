//! Solves a position by listing all that it can lead to. Unlike a search, this proves a draw by
//! endless play.

use crate::oracle::{Known, Oracle};
use crate::retrograde::{Node, Retrograde};
use crate::state::State;
use crate::stop::Stop;
use crate::value::Value;
use damson_core::Game;
use std::collections::{HashMap, VecDeque};

/// The positions that one leads to, as far as the tables or the end of the game.
pub(super) struct Graph {
    /// The number of each position, by its key.
    numbers: HashMap<u64, u32>,
    analysis: Retrograde,
    /// The end and the start of each move.
    moves: Vec<(u32, u32)>,
}

impl Graph {
    /// About what a move adds in bytes, besides the squares of the position that it leads to.
    pub(super) const MOVE_BYTES: u64 = 100;

    /// The graph of `root`, unless it has more than `most` moves.
    pub(super) fn solve<G: Game>(
        game: &G,
        oracle: &impl Oracle<G>,
        root: &State<G>,
        (most, stop): (usize, &Stop),
    ) -> Option<Self> {
        let mut graph = Self::new(oracle.key(&root.position, root.clock));
        let mut queue = VecDeque::from([State::new(&root.position, root.clock)]);
        while let Some(state) = queue.pop_front() {
            let (node, moves) = Self::node(game, oracle, &state)?;
            if graph.moves.len() + moves.len() > most || stop.is_requested() {
                return None;
            }
            let children = moves.iter().map(|chosen| state.after(game, *chosen));
            queue.extend(children.filter(|it| graph.link(oracle.key(&it.position, it.clock))));
            graph.analysis.nodes.push(node);
        }
        graph.analyse();
        Some(graph)
    }

    fn new(root: u64) -> Self {
        Self {
            numbers: HashMap::from([(root, 0)]),
            analysis: Retrograde::default(),
            moves: Vec::new(),
        }
    }

    /// The node of `state` and the moves to follow, unless there are more than a node can count.
    fn node<G: Game>(
        game: &G,
        oracle: &impl Oracle<G>,
        state: &State<G>,
    ) -> Option<(Node, Vec<G::Move>)> {
        let mut moves = Vec::new();
        let end = state.expand(game, &mut moves).map(Known::Exactly);
        if let Known::Exactly(value) = end.unwrap_or(oracle.know(&state.position, state.clock)) {
            return Some((Node::closed(value), Vec::new()));
        }
        let mut node = Node::UNMOVED;
        node.open = u8::try_from(moves.len()).ok()?;
        Some((node, moves))
    }

    /// Adds a move from the next node to the position with `key`, and says whether that is new.
    fn link(&mut self, key: u64) -> bool {
        let unused = self.numbers.len() as u32;
        let end = *self.numbers.entry(key).or_insert(unused);
        self.moves.push((end, self.analysis.nodes.len() as u32));
        end == unused
    }

    fn analyse(&mut self) {
        let mut moves = std::mem::take(&mut self.moves);
        moves.sort_unstable();
        self.analysis.run(|node, sources| {
            let first = moves.partition_point(|(end, _)| (*end as usize) < node);
            let into = moves[first..]
                .iter()
                .take_while(|(end, _)| *end as usize == node);
            sources.extend(into.map(|(_, start)| start));
        });
    }

    /// The value of the position with `key`, if it is one of them.
    pub(super) fn value(&self, key: u64) -> Option<Value> {
        Some(self.analysis.nodes[*self.numbers.get(&key)? as usize].value())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::endgames::EndgameOracle;
    use crate::stones::StoneOracle;
    use damson_core::{History, Size};
    use damson_draughts::{Board8, Draughts, Rules};
    use damson_fission::{Fission, Setup};

    /// The value of the root by its graph alone, and then by its tables.
    fn values<G: Game>(history: &History<G>, mut oracle: impl Oracle<G>) -> [Value; 2] {
        let root = State::new(history.position(), history.clock());
        let limits = (usize::MAX, &Stop::default());
        let graph = Graph::solve(history.game(), &oracle, &root, limits).unwrap();
        (0..oracle.costs().len()).for_each(|_| oracle.grow());
        let Known::Exactly(value) = oracle.know(&root.position, root.clock) else {
            panic!("the tables hold the root");
        };
        [
            graph.value(oracle.key(&root.position, root.clock)).unwrap(),
            value,
        ]
    }

    #[test]
    fn endless_play_is_a_draw_and_a_win_has_its_distance() {
        let game = Draughts::<Board8>::new(Rules::named("casual").unwrap());
        for (text, is_won) in [("B:WK32:BK1", false), ("B:WK32:BK1,K2", true)] {
            let root = History::new(game.clone(), game.read_position(text).unwrap());
            let [listed, looked_up] =
                values(&root, EndgameOracle::new(&root, None, Stop::default()));
            assert_eq!((listed, listed.is_win()), (looked_up, is_won));
        }
    }

    #[test]
    fn fission_graphs_agree_with_the_tables() {
        let game = Fission::new(Setup::standard(), Size::new(4, 4)).unwrap();
        for text in ["4/1RB1/1BR1/4 r", "Rb2/4/2r1/B3 b", "R3/2b1/4/3B r"] {
            let root = History::new(game.clone(), game.read_position(text).unwrap());
            let [listed, looked_up] = values(&root, StoneOracle::new(&root, Stop::default()));
            assert_eq!(listed, looked_up, "{text}");
        }
    }
}
