//! A game's tree, told in order.
//!
//! 1. Each move is followed by its diagram, its comments and the review's words.
//! 2. Then come the moves that could have been played instead, each with its whole line. Those
//!    of the game itself have a paragraph each, and those inside them have brackets.
//! 3. Then its own line goes on.
//!
//! A tree may nest more deeply than the stack allows, so what is left to tell is kept in a list.

use super::flow::{Flow, Style};
use crate::escaped::Escaped;
use crate::sheet::task;
use crate::svg::Svg;
use damson_core::{GameState, Outcome};
use damson_play::{Commentary, GameTree, NodeId, View};
use damson_record::Tags;
use damson_text::{Language, Message, message};

/// Something that is left to tell.
enum Step {
    /// A move that starts a variation.
    Branch(NodeId),
    /// What follows a position, in the line that is being told.
    Onward(NodeId),
    /// The end of a variation.
    Leave,
}

/// Writes the moves and notes of one game.
pub(super) struct Narrator<'a> {
    view: &'a View<'a>,
    language: &'a Language,
    flow: Flow,
    /// The next step is the last.
    steps: Vec<Step>,
    /// How many variations are open.
    depth: usize,
    /// Whether the last thing written is a move, so that its reply needs no number.
    is_after_move: bool,
}

impl<'a> Narrator<'a> {
    /// The markup of all that the game in `view` has under its heading.
    pub(super) fn tell(view: &'a View<'a>, language: &'a Language) -> String {
        let mut narrator = Self {
            view,
            language,
            flow: Flow::default(),
            steps: vec![Step::Onward(GameTree::ROOT)],
            depth: 0,
            is_after_move: false,
        };
        narrator.begin();
        while let Some(step) = narrator.steps.pop() {
            narrator.take(step);
        }
        narrator.conclude();
        narrator.flow.finish()
    }

    fn begin(&mut self) {
        let commentary = self.view.tree[GameTree::ROOT].commentary();
        if self.is_problem() || commentary.has_diagram() {
            self.diagram(GameTree::ROOT, commentary);
        }
        self.words(&commentary.words());
    }

    fn is_problem(&self) -> bool {
        self.view.header.start().custom_start().is_some()
    }

    fn take(&mut self, step: Step) {
        match step {
            Step::Branch(first) => self.enter(first),
            Step::Onward(id) => self.go_on(id),
            Step::Leave => self.leave(),
        }
    }

    /// What was tried after the game's last move is all variations.
    fn go_on(&mut self, id: NodeId) {
        let mut others = self.view.tree[id].children.iter().copied();
        if id != self.view.game.node()
            && let Some(next) = others.next()
        {
            self.ply(next);
            self.steps.push(Step::Onward(next));
        }
        self.steps.extend(others.rev().map(Step::Branch));
    }

    fn enter(&mut self, first: NodeId) {
        match self.depth {
            0 => self.flow.end_paragraph(),
            _ => self.flow.open_bracket(),
        }
        self.depth += 1;
        self.is_after_move = false;
        self.ply(first);
        self.steps.extend([Step::Leave, Step::Onward(first)]);
    }

    fn leave(&mut self) {
        self.depth -= 1;
        self.is_after_move = false;
        match self.depth {
            0 => self.flow.end_paragraph(),
            _ => self.flow.close_bracket(),
        }
    }

    fn ply(&mut self, id: NodeId) {
        let (node, profile) = (&self.view.tree[id], self.view.profile());
        self.comment(node.parent.unwrap_or_default(), node.notes.preamble());
        let (number, name) = self.name(id);
        let name = match self.is_after_move && number.ends_with("...") {
            true => name,
            false => number + &name,
        };
        let style = self.style_or(Style::Moves);
        self.flow.add(style, &format!("<b>{}</b>", Escaped(&name)));
        self.is_after_move = true;
        self.comment(id, node.commentary());
        let (summary, mut review) = (node.notes.summary(profile), node.notes.review(profile));
        review.retain(|sentence| !summary.contains(sentence));
        self.words(&self.language.say(Message::joined(review, " ")));
    }

    /// The number of the move of `id`, and that move with its signs.
    fn name(&self, id: NodeId) -> (String, String) {
        let (node, record) = (&self.view.tree[id], self.view.header);
        let text = node.ply.as_ref().map(|ply| record.move_text(ply));
        let number = record.move_number(node.depth.saturating_sub(1));
        (number, text.unwrap_or_default() + &node.notes.signs())
    }

    /// `commentary`, which is on the position `id`.
    fn comment(&mut self, id: NodeId, commentary: Commentary) {
        if commentary.has_diagram() {
            self.diagram(id, commentary);
        }
        self.words(&commentary.words());
    }

    fn words(&mut self, text: &str) {
        self.flow.write(self.style_or(Style::Comment), text);
        self.is_after_move &= text.is_empty();
    }

    /// That of a variation, or `in_game`.
    fn style_or(&self, in_game: Style) -> Style {
        match self.depth {
            0 => in_game,
            _ => Style::Variation,
        }
    }

    fn diagram(&mut self, id: NodeId, commentary: Commentary) {
        let game = self.game_at(id);
        let mut svg = Svg::of(&game, self.view.is_flipped, self.language);
        svg.has_caption = false;
        svg.shapes = commentary.drawing(game.profile()).shapes();
        let caption = self.language.say(self.caption(id, &game));
        let caption = format!("<figcaption>{}</figcaption>", Escaped(&caption));
        (self.flow).insert(&format!("<figure>\n{svg}{caption}\n</figure>\n"));
        self.is_after_move = false;
    }

    fn game_at(&self, id: NodeId) -> GameState {
        let (mut game, tree) = (self.view.header.start().clone(), self.view.tree);
        for ply in tree.route(id).iter().flat_map(|id| &tree[*id].ply) {
            // A tree holds only legal moves.
            let _ = game.play(&ply.path);
        }
        game
    }

    /// A problem's says what it asks for, and any other which move led to `game`.
    fn caption(&self, id: NodeId, game: &GameState) -> Message {
        let side = game.profile().colour(game.side_to_move());
        let (number, name) = self.name(id);
        match (id, self.depth) {
            (GameTree::ROOT, _) if self.is_problem() => task(self.view.header),
            (GameTree::ROOT, _) => message!("diagram-to-move", side),
            (_, 0) => message!("handout-after", name = number + &name),
            (_, _) => message!("handout-analysis-after", name = number + &name),
        }
    }

    fn conclude(&mut self) {
        if let Some(outcome) = &self.view.outcome {
            let result = self.language.say(self.result(outcome));
            self.flow.write(Style::Result, &result);
        }
        let notes = &self.view.tree[self.view.game.node()].notes;
        let summary = Message::joined(notes.summary(self.view.profile()), "\n");
        self.flow.write(Style::Summary, &self.language.say(summary));
    }

    /// It has its reason if the record or the board gives one.
    fn result(&self, outcome: &Outcome) -> Message {
        let (reason, verdict) = (&outcome.reason, self.view.profile().verdict(outcome));
        let termination = self.view.header.tags.get(Tags::TERMINATION);
        match termination.and_then(Tags::telling).is_some() || self.view.game.outcome().is_some() {
            true => message!("handout-result-and-reason", reason, verdict),
            false => message!("handout-result", verdict),
        }
    }
}
