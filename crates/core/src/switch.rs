//! A house rule.

/// One house rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Switch {
    /// What `--with` and `--without` call it.
    pub name: &'static str,
    /// What holds with it, as a sentence without its full stop.
    pub summary: &'static str,
    /// The name of a switch that must be on for this one to be.
    pub needs: Option<&'static str>,
    /// Whether the rule set has it.
    pub is_on: bool,
}

impl Switch {
    /// The switch `name`, which must be one word in lower case.
    pub fn new(
        name: &'static str,
        summary: &'static str,
        needs: Option<&'static str>,
        is_on: bool,
    ) -> Self {
        Self {
            name,
            summary,
            needs,
            is_on,
        }
    }
}
