//! A rule set in words, made from its row so that the two cannot disagree.

use super::{Crowning, Lines, Rules};
use crate::Position;
use damson_core::{Draws, Goal, Look, Mark, Profile, Size, Tally};

impl Rules {
    /// The names, colours and notation of these rules on a board of `side` rows.
    pub(crate) fn profile(&self, side: usize) -> Profile {
        let size = Size::new(side, side);
        let mut profile = Profile::new(Self::GAME, &self.to_string(), size, self.colours);
        profile.articles = self.articles();
        profile.caveat = self.caveat().map(str::to_owned);
        profile.looks = self.looks();
        profile.dark_corner = self.mirrored;
        profile.numbering = self.numbering;
        profile.notation = self.notation;
        profile.x_joins = true;
        profile.capture = self.lines.capture();
        profile.words.typed_move = "its whole path";
        (profile.tally, profile.words.totals) = (Tally::Captured, "Captured");
        profile.draws = self.repetition;
        profile.goal = self.goal;
        profile
    }

    /// Whoever turns a switch knows what it does, so only the rule sets themselves have one.
    fn caveat(&self) -> Option<&'static str> {
        Some(match (self.goal, self.lines) {
            (Goal::GiveAway, _) => "To win, lose all your pieces or have no move.",
            (Goal::Crown, _) => "The first to crown a man wins.",
            (_, Lines::Frisian) => "Pieces capture along rows and columns too.",
            (_, Lines::Turkish) => "Pieces move along rows and columns, never diagonally.",
            (_, Lines::Diagonal) if self.compulsory || !self.mix().is_plain() => return None,
            (_, Lines::Diagonal) => "Capturing is optional; --rules english makes it compulsory.",
        })
    }

    fn looks(&self) -> Vec<Look> {
        let capitals = self.colours.map(|colour| colour.initial());
        let mut looks = vec![Look::new("man", capitals.map(|c| c.to_ascii_lowercase()))];
        let king = Look::new("king", capitals).with_mark(Mark::Crown);
        looks.insert(Position::<u64>::KING.into(), king);
        looks
    }

    fn articles(&self) -> Vec<String> {
        let mut articles = Vec::from_iter(self.changes());
        articles.push(self.opening());
        articles.extend(self.moving());
        articles.extend(self.choice());
        articles.extend(self.ending().into_iter().map(str::to_owned));
        articles.extend(self.drawing());
        articles
    }

    fn changes(&self) -> Option<String> {
        let (name, is_plain) = (self.name, self.mix().is_plain());
        (!is_plain).then(|| format!("House rules: {self}. All else is as in {name}."))
    }

    fn opening(&self) -> String {
        let squares = match (self.lines, self.has_one_row) {
            (Lines::Turkish, _) => "all the squares, and men start on the second and third rows",
            (_, true) => "the dark squares, and men start on the back row alone",
            (_, false) => "the dark squares",
        };
        format!(
            "{} moves first. Play is on {squares}.",
            self.colours[0].name()
        )
    }

    fn moving(&self) -> Vec<String> {
        let usual = [
            self.men(),
            self.kings().to_owned(),
            self.captures().to_owned(),
        ];
        match self.lines {
            Lines::Diagonal => usual.into(),
            Lines::Frisian => [&usual[..], &Lines::FRISIAN.map(str::to_owned)].concat(),
            Lines::Turkish => Lines::TURKISH.map(str::to_owned).into(),
        }
    }

    fn ending(&self) -> [&'static str; 2] {
        let aim = match self.goal {
            Goal::GiveAway => "A player with no pieces, or with no legal move, wins.",
            Goal::Crown => {
                "The first to crown a man wins. A player with no pieces, or with no legal move, loses."
            }
            _ => "A player with no pieces, or with no legal move, loses.",
        };
        [self.crowning.article(), aim]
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
        if self.flying_kings && !self.compulsory {
            "A king flies any distance along a diagonal. It captures from a distance and lands on \
             any empty square beyond."
        } else if self.flying_kings {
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
        } else if self.flying_kings {
            "Capturing is optional. A piece may go on jumping, or stop after any jump. A step and \
             a jump never mix in one turn, and captured pieces stay in the way until it ends."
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
        if self.goal == Goal::Crown {
            return vec!["No game is drawn, unless the players agree to it.".to_owned()];
        }
        if self.repetition == Draws::ByClaim {
            let claim = "No draw is automatic. You may claim one when a position has occurred \
                         three times, or after 40 moves each with no capture and no man moved.";
            return vec![claim.to_owned()];
        }
        let repetition = "It is a draw when a position occurs for the third time.".to_owned();
        let counts = self.draws.iter().map(|rule| rule.describe());
        let counts = counts.map(|rule| format!("It is a draw {rule}."));
        std::iter::once(repetition).chain(counts).collect()
    }
}

impl Lines {
    const FRISIAN: [&str; 2] = [
        "Men and kings also capture along rows and columns, counting dark squares only: a man \
         takes a piece two squares away, and lands four away. Steps stay diagonal.",
        "A side that still has a man may step with the same king at most three times running. \
         That king may then capture, but not step until another piece has moved.",
    ];
    const TURKISH: [&str; 3] = [
        "A man steps one square forward or sideways. It captures by jumping an enemy next to it, \
         forward or sideways, to the empty square beyond.",
        "A king flies any distance along a row or a column. It captures from a distance and lands \
         on any empty square beyond.",
        "Capturing is compulsory, and a capture must be finished. Each piece leaves the board as \
         it is jumped, and a king may not turn straight back between two jumps.",
    ];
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
