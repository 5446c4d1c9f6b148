//! Annotated games to print.

mod flow;
mod heading;
mod narrator;

use crate::document::Document;
use damson_core::Side;
use damson_play::{Controller, Detail, View};
use damson_record::Record;
use damson_text::Language;
use heading::Heading;
use narrator::Narrator;

/// Sets games as a book does, with their comments, variations and diagrams. A page is its
/// [`start`](Handout::start), any number of [games](Handout::game), and its [`END`](Handout::END).
#[derive(Clone, Copy)]
pub struct Handout<'a>(pub &'a Language);

impl Handout<'_> {
    /// The media type of such a page.
    pub const MEDIA_TYPE: &'static str = Document::MEDIA_TYPE;
    /// What follows the last game.
    pub const END: &'static str = Document::END;
    const STYLE: &'static str = include_str!("handout.css");

    /// What comes before the `first` game.
    pub fn start(self, first: &Record) -> String {
        let title = match Detail::Event.of(first) {
            Some(event) => event.to_owned(),
            None => self.0.say(Heading(first).title()),
        };
        Document::start(&title, Self::STYLE, self.0)
    }

    /// The game of `record`. A problem has its solver at the bottom.
    pub fn game(self, record: &Record) -> String {
        let (controller, start) = (Controller::new(record.clone()), record.start());
        let mut view = controller.view();
        view.is_flipped |= start.custom_start().is_some() && start.side_to_move() != Side::First;
        self.article(&view)
    }

    /// A whole page of the game in `view`, with its diagrams the way round that its board is.
    pub fn page(self, view: &View) -> String {
        let (start, game) = (self.start(view.header), self.article(view));
        format!("{start}\n{game}\n{}\n", Self::END)
    }

    fn article(self, view: &View) -> String {
        let heading = Heading(view.header).markup(self.0);
        let story = Narrator::tell(view, self.0);
        format!("<article>\n{heading}{story}</article>")
    }
}
