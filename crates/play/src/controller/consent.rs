//! Draws, take-backs and rematches between players who are apart. One proposal stands at a time.

use super::LiveGame;
use crate::action::Play;
use crate::proposal::{Answer, Consent, Proposal, Wish};
use crate::refusal::Refusal;
use crate::series::Rematch;
use crate::viewer::Seat;
use damson_core::Side;

impl LiveGame {
    /// What awaits an answer. A move ends it, but an offer of a draw outlasts its maker's own move.
    pub fn proposal(&self) -> Option<Proposal> {
        let wish = Wish::Draw;
        let draw = self.seats.offer.map(|side| Proposal { side, wish });
        draw.or(self.with_answer(Answer::Awaited))
    }

    /// What has just been declined.
    pub fn declined(&self) -> Option<Proposal> {
        self.with_answer(Answer::Declined)
    }

    /// The rematch that both players want, for [`LiveGame::rematch`].
    pub fn agreed_rematch(&self) -> Option<Rematch> {
        match self.with_answer(Answer::Accepted)?.wish {
            Wish::Rematch(how) => Some(how),
            Wish::Draw | Wish::TakeBack => None,
        }
    }

    /// Whether `side` has a move that it could ask to take back.
    pub(super) fn may_take_back(&self, side: Side) -> bool {
        let mut last_turns = self.game.turns().iter().rev().take(Side::BOTH.len());
        self.outcome().is_none() && last_turns.any(|turn| turn.side == side)
    }

    /// Has the player in `seat` offer a rematch, or accept the same offer from the other.
    ///
    /// # Errors
    ///
    /// For a watcher, if there can be no such rematch, or if another proposal stands.
    pub fn offer_rematch(&mut self, seat: Seat, how: Rematch) -> Result<(), Refusal> {
        let (side, wish) = (self.player_in(seat)?, Wish::Rematch(how));
        self.rematch(how)?;
        match self.proposal_to(side) {
            Ok(theirs) if theirs.wish == wish => self.accept(side),
            Ok(_) | Err(_) => self.propose(Proposal { side, wish }),
        }
    }

    pub(super) fn offer_draw(&mut self, side: Side) -> Result<(), Refusal> {
        if self.game.state().claim().is_none() && self.with_answer(Answer::Awaited).is_some() {
            return Err(Refusal::Unanswered);
        }
        self.apply_for_both(Play::Draw(Some(side)))?;
        self.seats.consent = None;
        Ok(())
    }

    pub(super) fn ask_take_back(&mut self, side: Side) -> Result<(), Refusal> {
        let wish = Wish::TakeBack;
        match self.outcome() {
            Some(_) => Err(Refusal::GameOver),
            None if self.may_take_back(side) => self.propose(Proposal { side, wish }),
            None => Err(Refusal::NothingToUndo),
        }
    }

    pub(super) fn accept(&mut self, side: Side) -> Result<(), Refusal> {
        let proposal = self.proposal_to(side)?;
        match proposal.wish {
            Wish::Draw => self.apply_for_both(Play::Accept)?,
            Wish::TakeBack => self.take_back_to(proposal.side)?,
            Wish::Rematch(_) => {}
        }
        self.note_answer(proposal, Answer::Accepted);
        Ok(())
    }

    pub(super) fn decline(&mut self, side: Side) -> Result<(), Refusal> {
        self.note_answer(self.proposal_to(side)?, Answer::Declined);
        self.seats.offer = None;
        Ok(())
    }

    fn take_back_to(&mut self, side: Side) -> Result<(), Refusal> {
        self.apply_for_both(Play::Undo)?;
        if self.game.side_to_move() != side {
            self.apply_for_both(Play::Undo)?;
        }
        self.undone.clear();
        Ok(())
    }

    /// A proposal never replaces another, so that "accept" means what its sender saw.
    fn propose(&mut self, proposal: Proposal) -> Result<(), Refusal> {
        if self.proposal().is_some_and(|other| other != proposal) {
            return Err(Refusal::Unanswered);
        }
        self.note_answer(proposal, Answer::Awaited);
        Ok(())
    }

    fn proposal_to(&self, side: Side) -> Result<Proposal, Refusal> {
        let theirs = self.proposal().filter(|proposal| proposal.side != side);
        theirs.ok_or(Refusal::NoProposal)
    }

    fn note_answer(&mut self, proposal: Proposal, answer: Answer) {
        self.seats.consent = Some(Consent {
            proposal,
            answer,
            progress: self.progress(),
        });
    }

    fn with_answer(&self, answer: Answer) -> Option<Proposal> {
        let consent = self.seats.consent?;
        let stands = consent.answer == answer && consent.progress == self.progress();
        stands.then_some(consent.proposal)
    }
}
