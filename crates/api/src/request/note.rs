//! The requests that change a game's notes or its details.

use super::Board;
use crate::catalog::square_at;
use crate::error::{Answer, require};
use damson_core::{Profile, Side, Square};
use damson_play::{Detail, Edit, Ink, NodeId, Note, Shape};
use damson_record::Sign;
use damson_text::message;
use serde::Deserialize;

/// It names its game and its move, so it does not matter where the board has gone meanwhile.
#[derive(Debug, Deserialize)]
pub(crate) struct NoteRequest {
    serial: u64,
    #[serde(flatten)]
    change: Change,
}

#[derive(Debug, Deserialize)]
#[serde(tag = "do", rename_all = "lowercase")]
enum Change {
    Comment {
        node: usize,
        text: String,
    },
    Mark {
        node: usize,
        sign: String,
        on: bool,
    },
    Shape {
        node: usize,
        ends: [usize; 2],
        ink: String,
    },
    Erase {
        node: usize,
        ends: Option<[usize; 2]>,
    },
    Diagram {
        node: usize,
        on: bool,
    },
    Details(Details),
}

/// What is left out stays as it is.
#[derive(Debug, Deserialize)]
struct Details {
    first: Option<String>,
    second: Option<String>,
    event: Option<String>,
    site: Option<String>,
    round: Option<String>,
    date: Option<String>,
}

impl NoteRequest {
    pub(super) fn edit(self, board: &Board) -> Answer<Edit> {
        require(self.serial == board.serial, message!("request-other-game"))?;
        let squares = |ends| squares(ends, board.view.profile());
        let (node, note) = match self.change {
            Change::Comment { node, text } => (node, Note::Comment(text)),
            Change::Mark { node, sign, on } => (node, mark(&sign, on)?),
            Change::Shape { node, ends, ink } => (node, shape(squares(ends)?, &ink)?),
            Change::Erase { node, ends } => (node, Note::Erase(ends.map(squares).transpose()?)),
            Change::Diagram { node, on } => (node, Note::Diagram(on)),
            Change::Details(details) => return Ok(details.edit()),
        };
        Ok(Edit::Note(NodeId(node), note))
    }
}

impl Details {
    fn edit(self) -> Edit {
        let values = [
            (Detail::Player(Side::First), self.first),
            (Detail::Player(Side::Second), self.second),
            (Detail::Event, self.event),
            (Detail::Site, self.site),
            (Detail::Round, self.round),
            (Detail::Date, self.date),
        ];
        let given = |(detail, value): (Detail, Option<String>)| Some((detail, value?));
        Edit::Details(values.into_iter().filter_map(given).collect())
    }
}

fn squares([from, to]: [usize; 2], profile: &Profile) -> Answer<[Square; 2]> {
    Ok([square_at(profile.size, from)?, square_at(profile.size, to)?])
}

fn mark(typed: &str, is_on: bool) -> Answer<Note> {
    let sign = Sign::read(typed)?;
    Ok(match is_on {
        true => Note::Mark(sign),
        false => Note::Unmark(Some(sign)),
    })
}

fn shape(ends: [Square; 2], ink: &str) -> Answer<Note> {
    let ink = Ink::read(ink)?;
    Ok(Note::Draw(Shape { ink, ends }))
}
