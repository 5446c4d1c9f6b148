//! A rule set in words, made from its row so that the two cannot disagree.

use super::{Crowning, Rules};
use crate::Position;
use damson_core::{Draws, Look, Mark, Profile, Size, Tally};

impl Rules {
    /// The names, colours and notation of these rules on a board of `side` rows.
    pub(crate) fn profile(&self, side: usize) -> Profile {
        let size = Size::new(side, side);
        let mut profile = Profile::new("Checkers", self.name, size, self.colours);
        let caveat = "Capturing is optional; --rules english makes it compulsory.";
        profile.articles = self.articles();
        profile.caveat = (!self.compulsory).then(|| caveat.to_owned());
        profile.looks = self.looks();
        profile.dark_corner = self.mirrored;
        profile.numbering = Some(self.numbering);
        profile.notation = self.notation;
        profile.jumps = true;
        profile.tally = Tally::Captured;
        if !self.draws.is_empty() {
            profile.draws = Draws::Automatic;
        }
        profile
    }

    fn looks(&self) -> Vec<Look> {
        let capitals = self.colours.map(|colour| colour.initial());
        let mut looks = vec![Look::new("man", capitals.map(|c| c.to_ascii_lowercase()))];
        let king = Look::new("king", capitals).with_mark(Mark::Crown);
        looks.insert(Position::<u64>::KING.into(), king);
        looks
    }

    fn articles(&self) -> Vec<String> {
        let first = self.colours[0].name();
        let mut articles = vec![
            format!("{first} moves first. Play is on the dark squares."),
            self.men(),
            self.kings().to_owned(),
            self.captures().to_owned(),
        ];
        articles.extend(self.choice());
        articles.push(self.crowning.article().to_owned());
        articles.push("A player with no pieces, or with no legal move, loses.".to_owned());
        articles.extend(self.drawing());
        articles
    }

    fn men(&self) -> String {
        let way = if self.men_capture_back {
            "forward or backward"
        } else {
            "forward only"
        };
        let limit = if self.men_take_kings {
            ""
        } else {
            " A man never takes a king."
        };
        format!(
            "A man steps one square diagonally forward. It captures by jumping an enemy next to \
             it, {way}, to the empty square beyond.{limit}"
        )
    }

    fn kings(&self) -> &'static str {
        if self.flying_kings {
            "A king flies any distance along a diagonal. It captures from a distance and lands on \
             any empty square beyond, but on one from which it can capture again if there is one."
        } else {
            "A king steps one square, and jumps, in all four diagonal directions."
        }
    }

    fn captures(&self) -> &'static str {
        if self.compulsory {
            "Capturing is compulsory, and a capture must be finished. No piece is jumped twice, \
             and captured pieces stay in the way until the move ends."
        } else {
            "Capturing is optional. A piece may go on jumping, or stop after any jump. A step and \
             a jump never mix in one turn."
        }
    }

    fn choice(&self) -> Option<String> {
        let demands: Vec<_> = self.priorities.iter().map(|p| p.demand()).collect();
        let demands = demands.join("; if that leaves a choice, ");
        self.compulsory.then(|| match self.priorities {
            [] => "You may choose any capture, not only the largest.".to_owned(),
            [_, ..] => format!("Given a choice of captures, you must {demands}."),
        })
    }

    fn drawing(&self) -> Vec<String> {
        if self.draws.is_empty() {
            let claim = "No draw is automatic. You may claim one when a position has occurred \
                         three times, or after 40 moves each with no capture and no man moved.";
            return vec![claim.to_owned()];
        }
        let repetition = "It is a draw when a position occurs for the third time.".to_owned();
        let counts = self.draws.iter().map(|rule| rule.describe());
        let counts = counts.map(|rule| format!("It is a draw after {rule}."));
        std::iter::once(repetition).chain(counts).collect()
    }
}

impl Crowning {
    fn article(self) -> &'static str {
        match self {
            Self::EndsMove => "A man that reaches the far row is crowned, which ends the turn.",
            Self::OnlyAtEnd => {
                "A man is crowned if its move ends on the far row. One that only passes through \
                 in a capture stays a man."
            }
            Self::AtOnce => {
                "A man that reaches the far row is crowned at once, and goes on capturing as a king."
            }
        }
    }
}
