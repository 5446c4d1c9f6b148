//! Skips the prose above and between games.

use super::{Kind, Lexer, short_token};
use crate::reader::grammar;

impl Lexer<'_> {
    /// Passes over lines until one starts like a game or a comment.
    pub(in crate::reader) fn skip_titles(&mut self) {
        loop {
            self.skip_blanks();
            let text = self.source.ahead(Self::LOOKAHEAD);
            let line = text.split('\n').next().unwrap_or_default();
            let is_tag = |at: &usize| grammar::tag_name(&line[*at..]).is_some();
            let tag = line.match_indices('[').map(|(at, _)| at).find(is_tag);
            let is_remark = line.starts_with(['%', ';']);
            let prose = &line[..tag.filter(|_| !is_remark).unwrap_or(line.len())];
            if prose.is_empty() || !is_remark && starts_game(prose, self.jumps) {
                return;
            }
            let length = prose.len();
            self.has_skipped_text = true;
            self.source.advance(length);
        }
    }
}

/// A title can hold one thing that looks like a move, as in `10x10 games`, but hardly two.
fn starts_game(line: &str, jumps: bool) -> bool {
    let kinds = || tokens(line, jumps).filter(|kind| *kind != Kind::Filler);
    let is_word = |kind: Kind| matches!(kind, Kind::Word(_));
    let count_moves = || kinds().filter(|kind| matches!(kind, Kind::Move(_))).count();
    let mut opening = kinds();
    match (opening.next(), opening.next()) {
        _ if line.starts_with('{') => true,
        (Some(Kind::Number(_)), next) => next.is_none() || count_moves() > 0,
        (Some(Kind::Open), Some(Kind::Number(_))) if count_moves() > 0 => true,
        (Some(Kind::Move(_)), _) if line.contains('{') || !kinds().any(is_word) => true,
        (Some(Kind::Word(_)), _) => count_moves() > 1 && kinds().any(|k| k == Kind::Number(1)),
        _ => count_moves() > 1,
    }
}

fn tokens(mut line: &str, jumps: bool) -> impl Iterator<Item = Kind> {
    std::iter::from_fn(move || {
        line = line.trim_start_matches(grammar::is_blank);
        let (kind, length) = (!line.is_empty()).then(|| short_token(line, jumps))?;
        line = &line[length..];
        Some(kind)
    })
}
