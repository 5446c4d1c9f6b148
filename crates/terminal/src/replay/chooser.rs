//! Which game to replay.

use super::game_list::GameList;
use crate::line::{Input, Line, print};
use damson_session::{GameFactory, OpenGame};
use damson_store::{Done, Listed, Listing};
use damson_text::message;
use std::io::{self, IsTerminal};

/// Asks which game: of a file, or else of the user's own.
pub(super) struct Chooser<'a> {
    pub(super) list: Option<GameList<'a>>,
    pub(super) input: Input,
}

impl Chooser<'_> {
    /// The games that are listed at a time.
    const PAGE: usize = 20;

    pub(super) fn first(&mut self, factory: &GameFactory) -> Done<Option<OpenGame>> {
        match &mut self.list {
            Some(list) => list.first(&factory.options, &mut self.input),
            None => Ok(Some(factory.own_game()?.analysed())),
        }
    }

    pub(super) fn next(&mut self, factory: &GameFactory) -> Done<Option<OpenGame>> {
        if let Some(list) = &mut self.list {
            return list.choose(&mut self.input);
        }
        let context = &factory.context;
        let (data, family) = (&context.data, &context.family);
        let games = Listing::read(data, std::slice::from_ref(family), false);
        for (number, game) in (1..).zip(&games).take(Self::PAGE) {
            let game = game.printed(io::stdout().is_terminal(), &context.language);
            print(format!("{number:>4}. {game}"))?;
        }
        let open =
            |game: &Listed| Ok(OpenGame::kept(data, &game.id.path(data)?, &**family)?.analysed());
        let prompt = context.say(message!("replay-which-of", last = games.len()));
        self.ask(&prompt, &games)?.map(open).transpose()
    }

    fn ask<'g>(&mut self, prompt: &str, games: &'g [Listed]) -> Done<Option<&'g Listed>> {
        while let Line::Text(text) = self.input.ask(prompt)? {
            let index = text.parse().ok().and_then(|it: usize| it.checked_sub(1));
            let game = index.and_then(|index| games.get(index));
            if game.is_some() || text.starts_with(['q', 'Q']) {
                return Ok(game);
            }
        }
        Ok(None)
    }
}
