//! Lines of Action, as Damson sees it.

use super::position::{Move, Position};
use super::text::Text;
use damson_core::{
    About, Board, Colour, Family, Game, GameState, Hop, Look, Message, Notation, Outcome, Path,
    Piece, Profile, Request, RuleSet, SetupError, Side, Sizing, Square,
};
use std::any::Any;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

/// With one rule set and one board, the family and its only game can be one type.
#[derive(Clone)]
pub(super) struct LinesOfAction(Arc<Profile>);

impl LinesOfAction {
    const NAME: &str = "Lines of Action";
    const RULES: &str = "standard";
    const SUMMARY: &str = "Bring all your pieces together in one group.";
    const COLOURS: [Colour; 2] = [Colour::BLACK, Colour::WHITE];
    const ARTICLES: [&str; 6] = [
        "Black moves first. A piece goes along a row, a column or a diagonal, by exactly as many squares as there are pieces of both colours on that whole line.",
        "It may pass over its own side's pieces, but not over the other side's.",
        "It may land on a piece of the other side, which is captured, but not on one of its own.",
        "You win when all your pieces form one group, joined by sides or corners. A single piece is a group.",
        "If a move connects both sides, the player who made it wins. A player who cannot move loses.",
        "A draw may be claimed when a position occurs for the third time, or after 40 moves each without a capture.",
    ];
}

impl Default for LinesOfAction {
    fn default() -> Self {
        let mut profile = Profile::new(Self::NAME, Self::RULES, Position::SIZE, Self::COLOURS);
        profile.articles = Self::ARTICLES.map(Message::plain).into();
        profile.looks = vec![Look::new("piece", Text::LETTERS)];
        profile.x_joins = true;
        Self(Arc::new(profile))
    }
}

impl Family for LinesOfAction {
    fn about(&self) -> About {
        let rules = RuleSet::new(Self::RULES, Self::SUMMARY, Position::SIZE);
        let mut about = About::new(Self::NAME, Sizing::Sides(vec![Position::SIDE]), vec![rules]);
        about.html_file = Some("lines_of_action.html".to_owned());
        about.position_form = Some(Message::plain(Text::FORM));
        about.colours = Some(Self::COLOURS);
        about
    }

    fn open(&self, request: &Request) -> Result<GameState, SetupError> {
        self.about().choose(request)?;
        request.size.map_or(Ok(()), Text::check_size)?;
        GameState::open(self.clone(), request.position.as_deref())
    }
}

impl Game for LinesOfAction {
    type Position = Position;
    type Move = Move;
    type Clock = ();

    fn profile(&self) -> &Profile {
        &self.0
    }

    fn searcher(&self) -> Option<Box<dyn Any>> {
        Some(damson_engine::searcher::<Self>(|_, it| it.evaluate()))
    }

    fn start(&self) -> Position {
        Position::START
    }

    fn side_to_move(&self, position: &Position) -> Side {
        position.mover
    }

    fn moves(&self, position: &Position, moves: &mut Vec<Move>) {
        moves.clear();
        if position.connected().is_none() {
            moves.extend(position.moves());
        }
    }

    fn play(&self, position: &mut Position, chosen: Move) {
        position.play(chosen);
    }

    fn key(&self, position: &Position) -> u64 {
        let mut hasher = DefaultHasher::new();
        (position.pieces, position.mover).hash(&mut hasher);
        hasher.finish()
    }

    fn outcome(&self, position: &Position) -> Option<Outcome> {
        let reason = match position.connected() {
            Some(side) => format!("{}'s pieces are all connected", self.0.name(side)),
            None if position.moves().next().is_some() => return None,
            None => format!("{} cannot move", self.0.name(position.mover)),
        };
        Some(Outcome::new(self.winner(position), reason))
    }

    fn winner(&self, position: &Position) -> Option<Side> {
        position.connected().or(Some(position.mover.opponent()))
    }

    fn is_progress(&self, position: &Position, chosen: Move) -> bool {
        position.owner(chosen.to).is_some()
    }

    fn start_clock(&self, _position: &Position) {}

    fn tick(&self, _clock: (), _chosen: Move, _after: &Position) {}

    fn drawn_by(&self, _clock: ()) -> Option<&Message> {
        None
    }

    fn ends(&self, chosen: Move) -> (Square, Square) {
        (Position::square(chosen.from), Position::square(chosen.to))
    }

    fn paths(&self, _position: &Position, chosen: Move) -> Vec<Path> {
        let (from, to) = self.ends(chosen);
        vec![Path::between(from, to)]
    }

    fn hops(&self, position: &Position, chosen: Move, _path: &Path) -> Vec<Hop> {
        let (from, to) = self.ends(chosen);
        let captured = position.owner(chosen.to).map(|side| (to, piece(side)));
        vec![Hop::new(
            from,
            to,
            piece(position.mover),
            Vec::from_iter(captured),
        )]
    }

    fn objection(&self, position: &Position, path: &Path, _notation: Notation) -> Message {
        Message::plain(Text::objection(position, path, &self.0))
    }

    fn unpack(&self, position: &Position) -> Board {
        Board::from_fn(Position::SIZE, |it| {
            position.owner(Position::index(it)).map(piece)
        })
    }

    fn pack(&self, board: &Board, mover: Side) -> Result<Position, SetupError> {
        Text::check_size(board.size())?;
        let mut pieces = [0; 2];
        for (square, piece) in board.pieces() {
            pieces[piece.side.index()] |= 1 << Position::index(square);
        }
        if pieces.contains(&0) {
            return Err(SetupError::new("each side needs at least one piece"));
        }
        Ok(Position { pieces, mover })
    }

    fn read_position(&self, text: &str) -> Result<Position, SetupError> {
        let (owners, mover) = Text::read(text)?;
        let board = Board::from_fn(Position::SIZE, |it| owners[it.row][it.column].map(piece));
        self.pack(&board, mover)
    }

    fn write_position(&self, position: &Position) -> String {
        Text::write(&self.unpack(position), position.mover)
    }
}

fn piece(side: Side) -> Piece {
    Piece { side, kind: 0 }
}
