//! A house rule.

use damson_text::Message;

/// One house rule.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Switch {
    /// What `--with` and `--without` call it.
    pub name: &'static str,
    /// What holds with it, as a sentence without its full stop.
    pub summary: Message,
    /// The name of a switch that must be on for this one to be.
    pub needs: Option<&'static str>,
    /// Whether the rule set has it.
    pub is_on: bool,
}
