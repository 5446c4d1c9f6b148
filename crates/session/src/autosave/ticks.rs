//! Two programs that have one timed game open both save the time used, which is no clash.

use damson_play::Clock;
use damson_record::{SaveError, SaveFile};

/// Whether two records differ at most in how far a running clock has got.
pub(super) fn are_alike(one: &[u8], other: &[u8]) -> bool {
    let is_break = |byte: &u8| *byte == b'\n';
    let lines = |text| <[u8]>::split(text, is_break).filter(|line| !Clock::is_running_tag(line));
    lines(one).eq(lines(other))
}

/// Has `save` write to `file`, even if another program has saved its time there. `read` gives what
/// the file holds.
pub(super) fn save_over(
    file: &mut SaveFile,
    read: impl FnOnce(&SaveFile) -> Option<Vec<u8>>,
    save: impl Fn(&mut SaveFile) -> Result<(), SaveError>,
) -> Result<(), SaveError> {
    let first_try = save(file);
    if matches!(first_try, Err(SaveError::Changed(_)))
        && let Some(theirs) = read(file).filter(|it| are_alike(it, file.contents()))
    {
        *file = SaveFile::holding(file.path(), theirs);
        return save(file);
    }
    first_try
}
