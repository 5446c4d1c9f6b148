//! The word `diagram`.

use damson_diagram::Svg;
use damson_session::Session;
use damson_text::{Message, message};
use std::fs::File;
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

/// Draws the board in the file that is `typed`, which must be new, or else in one with a name of its
/// own. Returns what to say.
pub(crate) fn save(session: &Session, typed: &str) -> Result<Message, Message> {
    let (view, language) = (session.view(), &session.context().language);
    let mut svg = Svg::of(view.shown.state(), view.is_flipped, language);
    svg.has_numbers = true;
    let path = match typed.trim().trim_matches(['"', '\'']) {
        "" => unused(|number| format!("diagram-{number}.svg")),
        name if Path::new(name).extension().is_some() => name.into(),
        name => format!("{name}.svg").into(),
    };
    match File::create_new(&path).and_then(|mut file| file.write_all(svg.to_string().as_bytes())) {
        Ok(()) => Ok(message!("drawing-done", path)),
        Err(it) if it.kind() == ErrorKind::AlreadyExists => Err(message!("drawing-exists", path)),
        Err(error) => Err(message!("drawing-unwritable", path, error)),
    }
}

/// The `name` of the first number that no file has.
pub(crate) fn unused(name: impl Fn(usize) -> String) -> PathBuf {
    let mut paths = (1..).map(name).map(PathBuf::from);
    paths.find(|path| !path.exists()).unwrap_or_default()
}
