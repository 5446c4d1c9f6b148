//! Writes the opening books.

mod repertoire;

use damson_engine::Limits;
use damson_engine::lab::Book;
use repertoire::Repertoire;
use std::path::PathBuf;

#[derive(clap::Args)]
pub(crate) struct Writing {
    /// The rule sets; by default all that have a book
    #[arg(default_values = Book::SHIPPED.map(|(rules, _)| rules))]
    rules: Vec<String>,
    /// The positions to analyse for each
    #[arg(long, default_value_t = 400)]
    positions: usize,
    /// The nodes for each position
    #[arg(long, default_value_t = 1_500_000)]
    nodes: u64,
    /// Decides between positions that are about as likely
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// The folder to write in
    #[arg(long, default_value = "crates/engine/books")]
    out: PathBuf,
}

impl Writing {
    pub(super) fn run(self) -> crate::Done {
        for rules in &self.rules {
            let mut repertoire = Repertoire::new(super::start_of(rules)?, self.seed);
            repertoire.grow(self.positions, Limits::default().nodes(self.nodes));
            let (text, path) = (repertoire.text(), self.out.join(format!("{rules}.txt")));
            std::fs::write(&path, &text)?;
            println!("{}: {} positions", path.display(), text.lines().count());
        }
        Ok(())
    }
}
