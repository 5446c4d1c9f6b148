//! A depth-first search for a forced win, and the means of the search for a defence.
//!
//! A line that is cut short proves nothing, and neither does a repetition. So whatever it proves
//! holds however the position was reached.

use super::defence::{Means, Tally};
use super::defends::Defends;
use super::memo::{Memo, Note};
use super::proof::ProofFile;
use super::question::{Answer, Measure, Probe, Question};
use crate::model::{Leaf, Role};
use crate::oracle::Known;
use crate::state::State;
use crate::stop::Stop;
use damson_core::Game;

/// A move that is worth trying.
#[derive(Clone, Copy)]
struct Candidate {
    merit: i32,
    index: usize,
    /// The depth that is left after it, if any is.
    depth: Option<u8>,
}

/// The buffers of one ply.
struct Frame<G: Game> {
    moves: Vec<G::Move>,
    candidates: Vec<Candidate>,
    child: State<G>,
    /// The moves that its share of the memory has been paid for.
    paid: usize,
}

/// Answers questions about positions of one game.
pub(super) struct Prover<G: Game, O> {
    pub(super) game: G,
    pub(super) oracle: O,
    pub(super) memo: Memo,
    pub(super) proof: Option<ProofFile>,
    pub(super) nodes: u64,
    /// The search gives up at this many nodes.
    pub(super) last_node: u64,
    pub(super) stop: Stop,
    spare: Vec<Frame<G>>,
    ply: u8,
    /// The bytes that more frames may take.
    room: u64,
    /// The positions that a defence has room to assume.
    assumptions: usize,
}

impl<G: Game, O: Defends<G>> Prover<G, O> {
    /// No line is followed further, which bounds the stack.
    pub(super) const DEEPEST: u8 = 150;
    /// Sets the two sides' claims apart in the memo.
    const SALTS: [u64; 2] = [0, 0xA076_1D64_78BD_642F];

    /// The most that an assumed position takes beside its boards: a list of moves for each side.
    const ASSUMPTION_BYTES: u64 = 64 * Leaf::MOST_MOVES;
    /// It, and the positions after a move of each side.
    const ASSUMPTION_BOARDS: u64 = 3;

    /// Each search's path may take half of `room`.
    pub(super) fn new(game: G, oracle: O, stop: Stop, room: u64) -> Self {
        let (size, room) = (game.profile().size, room / 2);
        let boards = Self::ASSUMPTION_BOARDS * (size.width * size.height) as u64;
        Self {
            assumptions: (room / (Self::ASSUMPTION_BYTES + boards)) as usize,
            proof: None,
            game,
            oracle,
            memo: Memo::new(),
            nodes: 0,
            last_node: 0,
            stop,
            spare: Vec::new(),
            ply: 0,
            room,
        }
    }

    pub(super) fn is_spent(&self) -> bool {
        self.nodes >= self.last_node || self.stop.is_requested()
    }

    /// Spends up to `nodes` on a proof that the attacker cannot win `state`, in which the side to
    /// move has `role`.
    pub(super) fn hold(&mut self, state: &State<G>, role: Role, nodes: u64) -> Tally {
        let means = Means {
            memo: &mut self.memo,
            proof: self.proof.as_mut(),
            stop: &self.stop,
            nodes,
            assumptions: self.assumptions,
        };
        let tally = self.oracle.defence(&self.game).hold(state, role, means);
        self.nodes += tally.nodes;
        tally
    }

    /// Searches ever deeper from `depth`, until there is an answer or it is spent.
    pub(super) fn deepen(
        &mut self,
        state: &State<G>,
        question: Question,
        depth: &mut u8,
    ) -> Answer {
        loop {
            let answer = self.search(state, question, *depth);
            if answer != Answer::Open || self.is_spent() || *depth == Self::DEEPEST {
                return answer;
            }
            *depth += 1;
        }
    }

    pub(super) fn search(&mut self, state: &State<G>, question: Question, depth: u8) -> Answer {
        self.nodes += 1;
        let known = self.oracle.know(&state.position, state.clock);
        if let Some(answer) = self.judge(state, known, question, depth) {
            return answer;
        }
        let key = self.oracle.key(&state.position, state.clock);
        let mut note = self.memo.get(key ^ Self::SALTS[question.claimant.index()]);
        note.answer(question, depth).unwrap_or_else(|| {
            let before = self.nodes;
            let answer = self.explore(state, Probe { question, depth }, &mut note);
            if !self.is_spent() && self.nodes > before {
                note.record(question, depth, answer, self.nodes - before);
                self.memo.put(note);
            }
            answer
        })
    }

    /// The answer that follows from what is `known` of `state`.
    #[inline]
    fn judge(
        &self,
        state: &State<G>,
        known: Known,
        question: Question,
        depth: u8,
    ) -> Option<Answer> {
        let value = match known {
            Known::Exactly(value) => value,
            Known::NoWinFor(side) if side == question.claimant => return Some(Answer::No),
            Known::NoWinFor(_) | Known::Nothing => return None,
        };
        let winner = value.winner(self.game.side_to_move(&state.position));
        let is_late = question.measure == Measure::Plies && value.plies() > depth.into();
        Some(match winner == Some(question.claimant) {
            false => Answer::No,
            true if is_late => Answer::Open,
            true => Answer::Yes(value.plies()),
        })
    }

    fn explore(&mut self, state: &State<G>, probe: Probe, note: &mut Note) -> Answer {
        let Some(mut frame) = self.take_frame(state) else {
            return Answer::Open;
        };
        let end = state.expand(&self.game, &mut frame.moves);
        let known = end.map_or(Known::Nothing, Known::Exactly);
        self.ply += 1;
        let judged = self.judge(state, known, probe.question, probe.depth);
        let judged = judged.or((!self.pay_for_moves(&mut frame)).then_some(Answer::Open));
        let answer = judged.unwrap_or_else(|| {
            self.order(state, probe, note.best, &mut frame);
            self.try_moves(state, probe.question, &mut frame, &mut note.best)
        });
        self.ply -= 1;
        self.spare.push(frame);
        answer
    }

    /// The buffers for one more ply, unless the search is spent or may go no deeper.
    #[inline]
    fn take_frame(&mut self, state: &State<G>) -> Option<Frame<G>> {
        if self.ply == Self::DEEPEST || self.is_spent() {
            return None;
        }
        self.spare.pop().or_else(|| self.new_frame(state))
    }

    /// On a large board a frame takes megabytes.
    #[cold]
    fn new_frame(&mut self, state: &State<G>) -> Option<Frame<G>> {
        let size = self.game.profile().size;
        self.pay(size.width * size.height).then(|| Frame {
            moves: Vec::new(),
            candidates: Vec::new(),
            child: State::new(&state.position, state.clock),
            paid: 0,
        })
    }

    /// Whether there is room for the moves that `frame` has listed. If not, it gives them up.
    #[inline]
    fn pay_for_moves(&mut self, frame: &mut Frame<G>) -> bool {
        let more = frame.moves.capacity().saturating_sub(frame.paid);
        let each = size_of::<G::Move>() + size_of::<Candidate>();
        let is_root = self.ply == 1;
        if more > 0 && !self.pay(more * each) && !is_root {
            frame.moves = Vec::new();
            return false;
        }
        frame.paid += more;
        true
    }

    /// Takes `bytes` out of the room, unless none is left.
    fn pay(&mut self, bytes: usize) -> bool {
        let has_room = self.room > 0;
        self.room = self.room.saturating_sub(bytes as u64);
        has_room
    }

    /// Lists the candidates: the move that mattered last time, then captures by their gain, with
    /// the quiet moves before those that lose.
    fn order(&self, state: &State<G>, probe: Probe, best: u8, frame: &mut Frame<G>) {
        let claims = self.game.side_to_move(&state.position) == probe.question.claimant;
        let candidate = |(index, chosen): (usize, &G::Move)| {
            let gain = self.oracle.gain(&state.position, *chosen);
            let merit = gain.map_or(-1, |gain| 2 * gain);
            let is_counted = probe.question.measure == Measure::Plies || claims && merit < 0;
            let is_first = index == usize::from(best);
            Candidate {
                merit: if is_first { i32::MAX } else { merit },
                index,
                depth: probe.depth.checked_sub(is_counted.into()),
            }
        };
        let candidates = &mut frame.candidates;
        candidates.clear();
        candidates.extend(frame.moves.iter().enumerate().map(candidate));
        candidates.sort_unstable_by_key(|it| (std::cmp::Reverse(it.merit), it.index));
    }

    fn try_moves(
        &mut self,
        state: &State<G>,
        question: Question,
        frame: &mut Frame<G>,
        best: &mut u8,
    ) -> Answer {
        let claims = self.game.side_to_move(&state.position) == question.claimant;
        let mut so_far = if claims { Answer::No } else { Answer::Yes(0) };
        for place in 0..frame.candidates.len() {
            let answer = self.try_move(state, question, frame, place);
            if answer.suits(claims) || answer == Answer::Open && !claims {
                *best = u8::try_from(frame.candidates[place].index).unwrap_or(Note::NO_MOVE);
                return answer;
            }
            so_far = so_far.and(answer);
        }
        so_far
    }

    /// The answer after the candidate at `place`. Once stopped, it copies no more boards.
    #[inline]
    fn try_move(
        &mut self,
        state: &State<G>,
        question: Question,
        frame: &mut Frame<G>,
        place: usize,
    ) -> Answer {
        let Candidate { index, depth, .. } = frame.candidates[place];
        let depth = match depth {
            Some(depth) if !self.stop.is_requested() => depth,
            _ => return Answer::Open,
        };
        frame.child.follow(&self.game, state, frame.moves[index]);
        self.search(&frame.child, question, depth).before()
    }
}
