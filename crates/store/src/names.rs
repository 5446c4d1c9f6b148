//! The names that people last gave.

use crate::data_folder::DataFolder;
use damson_core::printable;
use damson_record::searchable;
use damson_text::{Message, message};

/// The people's names, which are kept one to a line.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Names(Vec<String>);

impl Names {
    const FILE: &'static str = "names.txt";
    const MOST: usize = 2;
    const LONGEST: usize = 100;

    /// Those that `data` has kept.
    pub fn recall(data: &DataFolder) -> Self {
        let read = |path: std::path::PathBuf| String::from_utf8(data.contents(&path)?).ok();
        let text = data.path(Self::FILE).and_then(read);
        let lines = text.iter().flat_map(|text| text.lines());
        Self(lines.take(Self::MOST).map(printable).collect())
    }

    /// Takes `names` from now on, unless there are none. One name leaves the second as it was. They
    /// are only a convenience, so a data folder that cannot be written is left for the game's own
    /// save to report.
    ///
    /// # Errors
    ///
    /// If they are too many or too long.
    pub fn remember(&mut self, data: &DataFolder, names: &[String]) -> Result<(), Message> {
        if names.len() > Self::MOST {
            return Err(message!("names-too-many"));
        }
        if names.iter().any(|it| it.chars().count() > Self::LONGEST) {
            return Err(message!("names-too-long", most = Self::LONGEST));
        }
        if !names.is_empty()
            && let Some(path) = data.path(Self::FILE)
        {
            self.replace(names.iter().map(|name| printable(name.trim())).collect());
            let _ = data.write(&path, (self.0.join("\n") + "\n").as_bytes());
        }
        Ok(())
    }

    /// If the one name given was the second, the two change places.
    fn replace(&mut self, mut names: Vec<String>) {
        if let ([given], [first, second]) = (&names[..], &self.0[..]) {
            let is_second = searchable(given) == searchable(second) && !given.is_empty();
            names.push(if is_second { first } else { second }.clone());
        }
        self.0 = names;
    }

    /// Whether `name` is one of them, in any letter case and with or without accents.
    pub fn has(&self, name: &str) -> bool {
        !name.is_empty() && self.0.iter().any(|it| searchable(it) == searchable(name))
    }

    /// The names, the first mover's first.
    pub fn list(&self) -> &[String] {
        &self.0
    }
}
