//! Why an action is not carried out.

/// Why an action changed nothing. It displays as a clause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each has its sentence")]
pub enum Refusal {
    #[error(transparent)]
    Illegal(#[from] damson_core::Refusal),
    #[error("the game is over")]
    GameOver,
    #[error("the game is not over")]
    GameNotOver,
    #[error("it is the computer's move")]
    ComputersMove,
    #[error("the computer plays that side")]
    ComputersSide,
    #[error("the computer plays both sides")]
    NoPerson,
    #[error("the computer is not playing")]
    NoComputer,
    #[error("it is your opponent's move")]
    OpponentsMove,
    #[error("only the player in that seat may do that")]
    NotYourSeat,
    #[error("the game begins when both seats are taken")]
    EmptySeat,
    #[error("there are no hints and no analysis until the game is over")]
    NoAnalysisYet,
    #[error("that cannot be done in a shared game")]
    NotWhenShared,
    #[error("the last offer has yet to be answered")]
    Unanswered,
    #[error("there is no offer for you to answer")]
    NoProposal,
    #[error("the position changed, as another program has gone on with this game")]
    Overtaken,
    #[error("this game has no clock")]
    NoClock,
    #[error("the clock is paused: resume it first")]
    Paused,
    #[error("there is no level beyond {0}")]
    LastLevel(damson_engine::Level),
    #[error("this is an earlier position: go back to the game, or try moves in Analysis")]
    EarlierPosition,
    #[error("there is no move to take back, and nothing else to undo")]
    NothingToUndo,
    #[error("there is no move to play again")]
    NothingToRedo,
    #[error("there is no change to undo")]
    NothingToRevert,
    #[error("there is no offer of a draw to answer")]
    NoOffer,
    #[error("that move is no longer in the game")]
    NoSuchMove,
    #[error("this move has no variation {0}")]
    NoSuchVariation(usize),
    #[error("this move is part of the game, and not of a variation")]
    NotInVariation,
    #[error("there are no moves to review")]
    NothingToReview,
    #[error("that is not possible in an exercise")]
    NotInTraining,
    #[error("the last move was wrong: try again, or see the solution")]
    WrongMoveStands,
    #[error("this exercise is over: go on to the next, or analyse it")]
    ExerciseOver,
    #[error("there is no wrong move to take back")]
    NothingToRetry,
    #[error("there is no solution to show now")]
    NothingToReveal,
}
