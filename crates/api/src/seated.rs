//! The page's requests as they come from a seat at a shared game, which has no room around it.

use crate::catalog::Arrangement;
use crate::error::{Answer, require};
use crate::request::{Board, Request, StartRequest};
use crate::sharing::WishName;
use crate::state::board::Proposal;
use damson_core::Size;
use damson_play::{Action, Rematch, View};
use damson_session::Session;
use damson_text::{Language, message};
use serde::Deserialize;

/// The body of `POST /api/action`.
#[derive(Deserialize)]
pub struct SeatedRequest {
    #[serde(flatten)]
    request: Request,
    /// The proposal that it answers, as the state names it.
    pub wish: Option<WishName>,
}

/// The body of `POST /api/position`, when it is for a picture of a rule.
#[derive(Deserialize)]
pub struct RulePicture {
    setup: PictureSetup,
    board: Arrangement,
}

#[derive(Deserialize)]
struct PictureSetup {
    size: [usize; 2],
}

impl SeatedRequest {
    /// The rematch that it asks for.
    pub fn rematch(&self) -> Option<Rematch> {
        let Request::Start(StartRequest::Rematch { how }) = self.request else {
            return None;
        };
        Some(how)
    }

    /// What it does to the game of this `serial`, seen as in `view`. A request that starts or opens
    /// another game does nothing to it.
    ///
    /// # Errors
    ///
    /// If it is for another position, or a part of it is wrong.
    pub fn action(self, serial: u64, view: View) -> Answer<Option<Action>> {
        let board = Board { serial, view };
        Ok(match self.request {
            Request::Play(play) => Some(board.play(play)?.into()),
            Request::Study(study) => Some(board.study(study)?),
            Request::Start(_) | Request::Open(_) | Request::Engines(_) => None,
        })
    }
}

impl RulePicture {
    /// As large as the page's pictures. The game's own thread answers, and its clock runs meanwhile.
    const MOST_PIECES: usize = 5;
    const LONGEST_SIDE: usize = 12;

    /// The position with its legal moves, under the rules of the game in `session`.
    ///
    /// # Errors
    ///
    /// If they do not allow it, or it is larger than a picture.
    pub fn ruled(&self, session: &Session, language: &Language) -> Answer<Proposal> {
        let ([width, height], most) = (self.setup.size, Self::LONGEST_SIDE);
        let fits = width.max(height) <= most;
        require(fits, message!("seated-picture-too-large", most))?;
        let profile = session.view().profile();
        let size = Some(Size::new(width, height));
        let request = damson_core::Request::new(Some(&profile.rules), size, None);
        let start = session.context().family_of(profile).open(&request)?;
        let game = self.board.under(&start)?;
        let (pieces, most) = (game.board().pieces().count(), Self::MOST_PIECES);
        require(pieces <= most, message!("seated-picture-too-full", most))?;
        Ok(Proposal::of(&game, language))
    }
}
