//! What a lesson is about.

use damson_text::{Message, Worded, message};

/// What a lesson is about. It says its title, in a word or three.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Worded)]
#[worded("topic")]
#[allow(missing_docs, reason = "each has its words in en.ftl")]
pub enum Topic {
    Moving,
    Marching,
    Capturing,
    Duty,
    Choice,
    Chain,
    Backward,
    Straight,
    Sideways,
    Longest,
    Crowning,
    King,
    FlyingKing,
    KingCapture,
    FlyingCapture,
    CrownedOnTheWay,
    SafeKing,
    KingFirst,
    TiredKing,
    Breakthrough,
    Winning,
    Giving,
    GivingTwo,
    Safety,
    TwoForOne,
    Fork,
    Sliding,
    Blast,
    BigBlast,
    Care,
    LightStone,
    LastStones,
    Drawing,
    BlockWins,
    BlockDraws,
}

impl Topic {
    /// What to do, in one sentence.
    pub fn task(self) -> Message {
        message!("lesson-task", topic = self)
    }

    /// What has been learnt, in a sentence or two.
    pub fn moral(self) -> Message {
        message!("lesson-moral", topic = self)
    }

    /// What stored progress knows it by. Renaming a variant would lose that.
    pub fn key(self) -> String {
        format!("{self:?}")
    }
}
