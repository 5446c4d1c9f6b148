//! What the player may choose about the search for the best lines.

use crate::engine_name::EngineName;
use damson_engine::{Engine, Limits};
use damson_text::{Message, message};
use std::time::Duration;

/// How the position on the board is analysed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct AnalysisSettings {
    /// Who analyses, unless Damson does. Of the rest, another engine is told only the time.
    pub engine: Option<EngineName>,
    /// The time for a position. With none, the search goes on until the board changes.
    pub seconds: Option<usize>,
    /// How many of the best moves get a line.
    pub lines: usize,
    /// The threads that search.
    pub threads: usize,
    /// The table of searched positions, in MiB.
    pub memory: usize,
}

impl Default for AnalysisSettings {
    fn default() -> Self {
        Self {
            engine: None,
            seconds: Some(20),
            lines: 3,
            threads: 1,
            memory: Engine::USUAL_TABLE_MIB,
        }
    }
}

impl AnalysisSettings {
    /// The longest time that is a limit: a day.
    pub const MOST_SECONDS: usize = 86_400;
    /// The most lines.
    pub const MOST_LINES: usize = 10;
    /// The most memory, in MiB. A browser never gives back what it has granted.
    pub const MOST_MEMORY: usize = match cfg!(target_family = "wasm") {
        true => 256,
        false => 4096,
    };

    /// One for each core, and one in a browser.
    pub fn most_threads() -> usize {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        cores.min(Engine::MOST_THREADS)
    }

    /// Whether each is within its limits.
    ///
    /// # Errors
    ///
    /// With a clause that gives the limits of the first that is not.
    pub fn check(self) -> Result<(), Message> {
        let within = |value: usize, most: usize, why: fn(usize) -> Message| {
            (1..=most).contains(&value).then_some(()).ok_or(why(most))
        };
        let (seconds, cores) = (self.seconds.unwrap_or(1), Self::most_threads());
        within(seconds, Self::MOST_SECONDS, |most| {
            message!("analysis-bad-time", most)
        })?;
        within(self.lines, Self::MOST_LINES, |most| {
            message!("analysis-bad-lines", most)
        })?;
        within(self.threads, cores, |most| {
            message!("analysis-bad-threads", most)
        })?;
        within(self.memory, Self::MOST_MEMORY, |most| {
            message!("analysis-bad-memory", most)
        })
    }

    /// The time for a position, if it has a limit.
    pub fn time(self) -> Option<Duration> {
        (self.seconds).map(|seconds| Duration::from_secs(seconds as u64))
    }
}

/// The settings in force, with the engine that they need if the usual one will not do. That one
/// stays as it is, so that a hint or a review never depends on them.
#[derive(Default)]
pub(crate) struct Analyst {
    settings: AnalysisSettings,
    engine: Option<Engine>,
}

impl Analyst {
    pub(crate) fn follow(&mut self, settings: AnalysisSettings) {
        if Self::build(settings) != Self::build(self.settings) {
            self.forget();
        }
        self.settings = settings;
    }

    pub(crate) fn forget(&mut self) {
        self.engine = None;
    }

    pub(crate) fn limits(&self) -> Limits {
        let limits = Limits::default().lines(self.settings.lines).analysis();
        (self.settings.time()).map_or(limits, |time| limits.time(time))
    }

    pub(crate) fn engine<'a>(&'a mut self, usual: &'a mut Option<Engine>) -> &'a mut Engine {
        let (memory, threads) = Self::build(self.settings);
        match (memory, threads) == Self::build(AnalysisSettings::default()) {
            true => usual.get_or_insert_default(),
            false => (self.engine).get_or_insert_with(|| Engine::new(memory, threads)),
        }
    }

    /// What an engine is made with.
    fn build(settings: AnalysisSettings) -> (usize, usize) {
        (settings.memory, settings.threads)
    }
}
