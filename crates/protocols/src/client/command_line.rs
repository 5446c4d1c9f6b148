//! Splits a command line into its words. `xtask` shares this file.
//!
//! `shlex` would drop every backslash of `C:\scan\scan.exe`.

use std::iter::Peekable;
use std::path::Path;
use std::str::Chars;

/// The program of `line` and then its arguments, unless there is none or a quote is left open.
pub(crate) fn split(line: &str) -> Option<Vec<String>> {
    // The path of a program needs no second pair of quotes, even if it has spaces.
    let spaces = line.match_indices(' ').map(|(at, _)| at);
    let mut ends = spaces.chain([line.len()]);
    let end = ends.rfind(|end| Path::new(&line[..*end]).is_file());
    let (program, rest) = line.split_at(end.unwrap_or(0));
    let mut words = Vec::from_iter(end.map(|_| program.to_owned()));
    words.extend(System::THIS.words(rest)?);
    (!words.is_empty()).then_some(words)
}

/// Whose habits a command line follows.
#[derive(Clone, Copy, PartialEq, Eq)]
enum System {
    /// A shell's, but a backslash stays unless what follows would mean something to the shell.
    Unix,
    /// A backslash always stays, and so does an apostrophe within a word.
    Windows,
}

impl System {
    const THIS: Self = if cfg!(windows) {
        Self::Windows
    } else {
        Self::Unix
    };

    fn words(self, line: &str) -> Option<Vec<String>> {
        let (mut signs, mut words) = (line.chars().peekable(), Vec::new());
        while let Some(&sign) = signs.peek() {
            match sign {
                '#' if self == Self::Unix => while signs.next_if(|it| *it != '\n').is_some() {},
                _ if sign.is_ascii_whitespace() => drop(signs.next()),
                _ => words.push(self.word(&mut signs)?),
            }
        }
        Some(words)
    }

    fn word(self, signs: &mut Peekable<Chars>) -> Option<String> {
        let (mut word, mut quote) = (String::new(), None);
        while let Some(sign) = signs.next_if(|it| quote.is_some() || !it.is_ascii_whitespace()) {
            match (sign, quote) {
                ('\\', _) => {
                    let escaped = signs.next_if(|it| self.escapable(quote).contains(*it));
                    word.push(escaped.unwrap_or(sign));
                }
                ('"', None) => quote = Some(sign),
                ('\'', None) if self == Self::Unix || word.is_empty() => quote = Some(sign),
                _ if quote == Some(sign) => quote = None,
                _ => word.push(sign),
            }
        }
        quote.is_none().then_some(word)
    }

    /// What a backslash can protect within `quote`.
    fn escapable(self, quote: Option<char>) -> &'static str {
        match (self, quote) {
            (Self::Windows, _) | (Self::Unix, Some('\'')) => "",
            (Self::Unix, Some(_)) => "\\\"$`",
            (Self::Unix, None) => "\\\"$`' \t&|;<>()[]{}*?#~!=",
        }
    }
}

#[cfg(test)]
mod tests {
    use super::System::{self, Unix, Windows};

    fn words(system: System, line: &str) -> String {
        system.words(line).unwrap().join("|")
    }

    #[test]
    fn a_path_keeps_its_backslashes_on_any_system() {
        for (line, expected) in [
            (r"C:\scan\scan.exe hub", r"C:\scan\scan.exe|hub"),
            (r" ..\..\_é\1.exe  x\", r"..\..\_é\1.exe|x\"),
            (r#""C:\My games\a.exe" "" b"#, r"C:\My games\a.exe||b"),
            (r"'C:\My games\a.exe' hub", r"C:\My games\a.exe|hub"),
        ] {
            assert_eq!([Unix, Windows].map(|it| words(it, line)), [expected; 2]);
        }
    }

    #[test]
    fn on_windows_a_backslash_never_protects() {
        for (line, expected) in [
            (r"\\host\c$\(x86)\a.exe", r"\\host\c$\(x86)\a.exe"),
            (r#"a C:\b\ "C:\c d\" #e"#, r"a|C:\b\|C:\c d\|#e"),
            (r"C:\O'Neil\a.exe hub", r"C:\O'Neil\a.exe|hub"),
        ] {
            assert_eq!(words(Windows, line), expected);
        }
    }

    #[test]
    fn on_unix_what_a_shell_needs_protected_is_read_as_by_a_shell() {
        for line in [
            r"my\ engine it\'s \(1\) a\\b",
            r#"sh -c "echo \"\$1\" \a" b'c d'e"#,
            r"'a\' b#c # a comment",
        ] {
            assert_eq!(Unix.words(line), shlex::split(line));
        }
    }

    #[test]
    fn no_word_and_an_open_quote_are_refused() {
        for line in ["", "  ", "a 'b", "a \"b"] {
            assert_eq!(super::split(line), None);
        }
    }
}
