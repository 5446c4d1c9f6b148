//! The word `diagram`.

use damson_core::printable;
use damson_diagram::Svg;
use damson_play::View;
use damson_text::Language;
use std::fs::File;
use std::io::{ErrorKind, Write};
use std::path::Path;

/// Draws the board of `view` in the file that is `typed`, which must be new, or else in one with a
/// name of its own. Returns what to say.
pub(crate) fn save(view: &View, typed: &str) -> Result<String, String> {
    let language = Language::english();
    let mut svg = Svg::of(view.shown.state(), view.is_flipped, &language);
    svg.has_numbers = true;
    let path = file_name(typed.trim().trim_matches(['"', '\'']));
    let written =
        File::create_new(&path).and_then(|mut file| file.write_all(svg.to_string().as_bytes()));
    let name = printable(&path);
    match written {
        Ok(()) => Ok(format!("Drawn in {name}.")),
        Err(error) if error.kind() == ErrorKind::AlreadyExists => {
            Err(format!("there is a file {name} already: give another name"))
        }
        Err(error) => Err(format!("cannot write {name}: {error}")),
    }
}

fn file_name(typed: &str) -> String {
    let mut names = (1..).map(|number| format!("diagram-{number}.svg"));
    match Path::new(typed).extension() {
        _ if typed.is_empty() => names
            .find(|name| !Path::new(name).exists())
            .unwrap_or_default(),
        Some(_) => typed.to_owned(),
        None => format!("{typed}.svg"),
    }
}
