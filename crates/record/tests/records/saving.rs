//! Saving and resuming.

use crate::support::{open, turns};
use damson_core::Request;
use damson_draughts::Checkers;
use damson_record::{Record, Resumed, SaveError, SaveFile};
use std::fs;
use std::path::PathBuf;
use tempfile::TempDir;

/// A folder with room for one save.
struct Desk {
    folder: TempDir,
    path: PathBuf,
}

impl Desk {
    fn new() -> Self {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join("game.pdn");
        Self { folder, path }
    }

    fn holding(text: &str) -> Self {
        let desk = Self::new();
        fs::write(&desk.path, text).unwrap();
        desk
    }

    fn text(&self) -> String {
        fs::read_to_string(&self.path).unwrap()
    }

    fn resume(&self) -> Result<Resumed, damson_core::Message> {
        Resumed::open((&self.path, None), None, &Checkers, &Request::default())
    }
}

fn game(moves: &str) -> Record {
    let start = open("english");
    Record::new(start.clone()).with_play(&turns(&start, moves), None)
}

#[test]
fn each_save_replaces_the_last_and_leaves_nothing_else() {
    for desk in [Desk::new(), Desk::holding("")] {
        let mut file = SaveFile::new(&desk.path);
        file.save(&game("11-15 22-18")).unwrap();
        file.save(&game("11-15")).unwrap();
        assert_eq!(desk.text(), game("11-15").to_string());
        assert_eq!(fs::read_dir(&desk.folder).unwrap().count(), 1);
    }
}

#[test]
fn other_contents_are_kept_unless_allowed() {
    for text in ["shopping list".to_owned(), game("9-13").to_string()] {
        let desk = Desk::holding(&text);
        let mut file = SaveFile::new(&desk.path);
        assert!(matches!(file.save(&game("")), Err(SaveError::Occupied(_))));
        assert_eq!(desk.text(), text);
        file.allow_overwrite();
        file.save(&game("")).unwrap();
        assert_eq!(desk.text(), game("").to_string());
    }
}

#[test]
fn a_file_that_changed_is_kept_and_one_that_went_is_made_again() {
    let desk = Desk::new();
    let mut file = SaveFile::new(&desk.path);
    file.save(&game("")).unwrap();
    let edited = desk.text() + "{mine}";
    fs::write(&desk.path, &edited).unwrap();
    assert!(matches!(
        file.save(&game("9-13")),
        Err(SaveError::Changed(_))
    ));
    assert_eq!(desk.text(), edited);
    fs::remove_file(&desk.path).unwrap();
    file.save(&game("9-13")).unwrap();
    assert_eq!(desk.text(), game("9-13").to_string());
}

#[test]
fn a_failed_save_names_the_file_and_a_later_one_may_succeed() {
    let desk = Desk::new();
    let mut file = SaveFile::new(desk.path.join("inner.pdn"));
    let message = file.save(&game("")).unwrap_err().to_string();
    assert!(
        message.contains("inner.pdn") && !message.contains(".damson-"),
        "{message}"
    );
    fs::create_dir(&desk.path).unwrap();
    file.save(&game("")).unwrap();
    let refused = SaveFile::new(&desk.path).save(&game("")).unwrap_err();
    assert!(refused.to_string().ends_with("it is a folder"));
}

#[cfg(unix)]
#[test]
fn a_save_follows_links_keeps_permissions_and_never_writes_in_place() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let desk = Desk::new();
    let link = desk.folder.path().join("link");
    symlink("game.pdn", &link).unwrap();
    let mut file = SaveFile::new(&link);
    file.save(&game("")).unwrap();
    fs::set_permissions(&desk.path, PermissionsExt::from_mode(0o640)).unwrap();
    let old = fs::File::open(&desk.path).unwrap();
    file.save(&game("9-13")).unwrap();
    assert!(link.is_symlink() && file.is_at(&desk.path));
    assert_eq!(desk.text(), game("9-13").to_string());
    assert_eq!(std::io::read_to_string(old).unwrap(), game("").to_string());
    assert_eq!(
        fs::metadata(&desk.path).unwrap().permissions().mode() & 0o777,
        0o640
    );
}

#[test]
fn one_game_of_ours_goes_on_in_its_file_with_its_notes() {
    let desk = Desk::holding(&game("11-15").to_string().replace(" *", " {mine} *"));
    let Resumed { record, file, .. } = desk.resume().unwrap();
    let longer = record.with_play(&turns(record.start(), "11-15 22-18"), None);
    file.unwrap().save(&longer).unwrap();
    assert!(desk.text().ends_with("1. 11-15 {mine} 22-18 *\n"));
}

#[test]
fn any_other_file_gives_its_last_game_but_is_not_written_to() {
    let ours = game("11-15").to_string();
    for text in [
        "1. 11-15".to_owned(),
        format!("9-13 * {ours}"),
        format!("Title\n{ours}"),
    ] {
        let resumed = Desk::holding(&text).resume().unwrap();
        assert_eq!(resumed.record.line, game("11-15").line);
        assert!(resumed.file.is_none());
    }
}

#[test]
fn nothing_to_resume() {
    let message = |desk: Desk| desk.resume().unwrap_err().to_string();
    assert!(message(Desk::new()).starts_with("cannot read"));
    assert!(message(Desk::holding("hello")).ends_with("holds no game"));
    assert!(message(Desk::holding("1. 11-15 1-5")).contains("game.pdn:1: game 1, move 1... 1-5"));
}
