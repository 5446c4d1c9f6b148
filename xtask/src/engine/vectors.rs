//! What each width of vector gains the network.

use damson_engine::lab::{Recipe, self_play, time_vectors};

#[derive(clap::Args)]
pub(crate) struct Vectors {
    /// A rule set of Checkers that has a network
    game: String,
    /// The games whose positions are evaluated, in their order
    #[arg(long, default_value_t = 5_000)]
    games: usize,
}

impl Vectors {
    const NODES: u64 = 20;

    pub(super) fn run(self) -> crate::Done {
        let (start, recipe) = (super::start_of(&self.game)?, Recipe::default());
        let network = recipe.network(&start).ok_or("this game has no network")?;
        let lessons = self_play(&recipe, &start, Self::NODES, self.games, 1);
        let sights: Vec<_> = lessons.iter().map(|lesson| lesson.sight).collect();
        let times = time_vectors(&network, &sights);
        for (name, time) in &times {
            let nanoseconds = time.as_nanos() as f64 / sights.len() as f64;
            let ratio = times[0].1.div_duration_f64(*time);
            println!("{name}: {nanoseconds:.0} ns a position, {ratio:.2} times as fast");
        }
        Ok(())
    }
}
