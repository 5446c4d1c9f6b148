//! The words `diagram` and `handout`.

use damson_diagram::{Handout, Svg};
use damson_session::Session;
use damson_text::{Message, message};
use std::fs::File;
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

/// Draws the board in a file, and returns what to say.
pub(crate) fn diagram(session: &Session, typed: &str) -> Result<Message, Message> {
    let svg = Svg::of_board(&session.view(), &session.context().language);
    let path = create(typed, "diagram", "svg", &svg.to_string())?;
    Ok(message!("drawing-done", path))
}

/// The same for the whole game, as a page to print.
pub(crate) fn handout(session: &Session, typed: &str) -> Result<Message, Message> {
    let page = Handout(&session.context().language).page(&session.view());
    let path = create(typed, "handout", "html", &page)?;
    Ok(message!("drawing-handout-done", path))
}

/// Puts `text` in the file that is `typed`, which must be new, or else in one named after its `kind`.
fn create(typed: &str, kind: &str, extension: &str, text: &str) -> Result<PathBuf, Message> {
    let path = match typed.trim().trim_matches(['"', '\'']) {
        "" => unused(|number| format!("{kind}-{number}.{extension}")),
        name if Path::new(name).extension().is_some() => name.into(),
        name => format!("{name}.{extension}").into(),
    };
    match File::create_new(&path).and_then(|mut file| file.write_all(text.as_bytes())) {
        Ok(()) => Ok(path),
        Err(it) if it.kind() == ErrorKind::AlreadyExists => Err(message!("drawing-exists", path)),
        Err(error) => Err(message!("drawing-unwritable", path, error)),
    }
}

/// The `name` of the first number that no file has.
pub(crate) fn unused(name: impl Fn(usize) -> String) -> PathBuf {
    let mut paths = (1..).map(name).map(PathBuf::from);
    paths.find(|path| !path.exists()).unwrap_or_default()
}
