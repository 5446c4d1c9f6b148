//! A rule set in words, made from its row so that the two cannot disagree.

use super::{Lines, Rules};
use damson_core::{Capture, Draws, Goal, Look, Mark, Profile, Size, Tally};
use damson_text::{Message, Worded, message};

impl Rules {
    /// The names, colours and notation of these rules on a board of `side` rows.
    pub(crate) fn profile(&self, side: usize) -> Profile {
        let size = Size::new(side, side);
        let mut profile = Profile::new(Self::GAME, &self.to_string(), size, self.colours);
        profile.articles = self.articles();
        profile.caveat = self.caveat();
        profile.looks = self.looks();
        profile.dark_corner = self.mirrored;
        profile.numbering = self.numbering;
        profile.notation = self.notation;
        profile.x_joins = true;
        profile.capture = self.capture();
        profile.words.typed_move = message!("checkers-typed-move");
        profile.words.totals = message!("checkers-totals");
        profile.tally = Tally::Captured;
        profile.draws = self.repetition;
        profile.goal = self.goal;
        profile
    }

    fn capture(&self) -> Capture {
        match self.lines {
            Lines::Diagonal => Capture::DiagonalJumps,
            Lines::Frisian => Capture::JumpsBothWays,
            Lines::Turkish => Capture::StraightJumps,
        }
    }

    /// Whoever turns a switch knows what it does, so only the rule sets themselves have one.
    fn caveat(&self) -> Option<Message> {
        Some(match (self.goal, self.lines) {
            (Goal::GiveAway, _) => message!("caveat-give-away"),
            (Goal::Crown, _) => message!("caveat-crown"),
            (_, Lines::Frisian) => message!("caveat-frisian"),
            (_, Lines::Turkish) => message!("caveat-turkish"),
            (_, Lines::Diagonal) if self.compulsory || !self.mix().is_plain() => return None,
            (_, Lines::Diagonal) => message!("caveat-optional"),
        })
    }

    /// By [`Piece::kind`](damson_core::Piece::kind).
    fn looks(&self) -> Vec<Look> {
        let capitals = self.colours.map(|colour| colour.initial());
        let man = Look::worded(kind_name(false), capitals.map(|c| c.to_ascii_lowercase()));
        let king = Look::worded(kind_name(true), capitals).with_mark(Mark::Crown);
        vec![man, king]
    }

    fn articles(&self) -> Vec<Message> {
        let mut articles = Vec::from_iter(self.changes());
        articles.push(self.opening());
        articles.extend(self.moving());
        articles.extend(self.choice());
        articles.extend([self.crowning.message(), self.aim()]);
        articles.extend(self.drawing());
        articles
    }

    fn opening(&self) -> Message {
        let side = self.colours[0];
        match (self.lines, self.has_one_row) {
            (Lines::Turkish, _) => message!("article-all-squares", side),
            (_, true) => message!("article-one-row", side),
            (_, false) => message!("article-dark-squares", side),
        }
    }

    fn moving(&self) -> Vec<Message> {
        let usual = self.on_diagonals();
        let frisian = [
            message!("article-frisian-captures"),
            message!("article-frisian-kings"),
        ];
        match self.lines {
            Lines::Diagonal => usual.into(),
            Lines::Frisian => [&usual[..], &frisian].concat(),
            Lines::Turkish => vec![
                message!("article-turkish-men"),
                message!("article-turkish-kings"),
                message!("article-turkish-captures"),
            ],
        }
    }

    /// How men move, how kings do, and whether to capture.
    fn on_diagonals(&self) -> [Message; 3] {
        let (capture_back, take_kings) = (self.men_capture_back, self.men_take_kings);
        let men = message!("article-men", capture_back, take_kings);
        let kings = match (self.flying_kings, self.compulsory) {
            (true, false) => message!("article-kings-fly-freely"),
            (true, true) => message!("article-kings-fly"),
            (false, _) => message!("article-kings-step"),
        };
        let captures = match (self.compulsory, self.flying_kings) {
            (true, _) => message!("article-compulsory"),
            (false, true) => message!("article-optional-flying"),
            (false, false) => message!("article-optional"),
        };
        [men, kings, captures]
    }

    fn aim(&self) -> Message {
        match self.goal {
            Goal::GiveAway => message!("article-give-away"),
            Goal::Crown => message!("article-crown"),
            _ => message!("article-capture-all"),
        }
    }

    fn choice(&self) -> Option<Message> {
        let demands = self.priorities.iter().map(Worded::message);
        let demands = demands.reduce(|first, next| message!("article-next-priority", first, next));
        self.compulsory.then(|| match demands {
            None => message!("article-any-capture"),
            Some(demands) => message!("article-priorities", demands),
        })
    }

    fn drawing(&self) -> Vec<Message> {
        if self.goal == Goal::Crown {
            return vec![message!("article-no-draws")];
        }
        if self.repetition == Draws::ByClaim {
            return vec![message!("article-claims")];
        }
        let repetition = message!("article-repetition");
        let counts = self.draws.iter().map(|rule| rule.describe());
        let counts = counts.map(|rule| message!("article-draw", rule));
        std::iter::once(repetition).chain(counts).collect()
    }
}

pub(crate) fn kind_name(is_king: bool) -> Message {
    if is_king {
        message!("piece-king")
    } else {
        message!("piece-man")
    }
}
