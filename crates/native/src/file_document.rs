//! A file as the explorer reads it.

use crate::input::Input;
use damson_explorer::Document;
use damson_text::Language;
use std::fs::Metadata;
use std::io::{self, Read};

/// An input as it was when this was made. Only an ordinary file can be cached.
pub struct FileDocument {
    input: Input,
    id: String,
    name: String,
    about: Option<(String, u64)>,
}

impl FileDocument {
    /// The document of `input`, which is named in `language`.
    pub fn boxed(input: Input, language: &Language) -> Box<dyn Document> {
        let path = match &input {
            Input::File(path) => path.canonicalize().ok(),
            Input::Standard | Input::Barren(..) => None,
        };
        let about = path.as_ref().and_then(|path| path.metadata().ok());
        let describe = |about: Metadata| Some((Self::stamp_of(&about)?, about.len()));
        Box::new(Self {
            id: format!("{path:?}"),
            name: input.name(language),
            about: about.filter(Metadata::is_file).and_then(describe),
            input,
        })
    }

    fn stamp_of(about: &Metadata) -> Option<String> {
        let (modified, length) = (about.modified().ok()?, about.len());
        Some(format!("{modified:?} {length} {:?}", Self::identity(about)))
    }

    /// What changes even if a copy of the same length brings its own time along.
    #[cfg(unix)]
    fn identity(about: &Metadata) -> (u64, i64, i64) {
        use std::os::unix::fs::MetadataExt;
        (about.ino(), about.ctime(), about.ctime_nsec())
    }

    #[cfg(not(unix))]
    fn identity(about: &Metadata) -> Option<std::time::SystemTime> {
        about.created().ok()
    }
}

impl Document for FileDocument {
    fn id(&self) -> &str {
        &self.id
    }

    fn name(&self) -> String {
        self.name.clone()
    }

    fn stamp(&self) -> Option<&str> {
        self.about.as_ref().map(|(stamp, _)| &**stamp)
    }

    fn length(&self) -> u64 {
        self.about.as_ref().map_or(0, |(_, length)| *length)
    }

    fn open(&self) -> io::Result<Box<dyn Read + '_>> {
        self.input.open()
    }
}
