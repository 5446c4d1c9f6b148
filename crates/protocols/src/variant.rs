//! What Hub calls the rule sets.

use crate::hub_line::HubLine;
use damson_core::{About, Mix};

/// A value of the parameter that chooses the rules.
#[derive(Clone, Copy)]
pub(crate) struct Variant<'a>(pub(crate) &'a str);

impl<'a> Variant<'a> {
    pub(crate) const PARAMETER: &'static str = "variant";
    /// The rules that a Hub program assumes.
    pub(crate) const USUAL_RULES: &'static str = "international";
    /// Ours and Scan's, where they differ.
    const NAMES: [(&'static str, &'static str); 3] = [
        (Self::USUAL_RULES, "normal"),
        ("breakthrough", "bt"),
        ("antidraughts", "losing"),
    ];
    /// Each variant that is another from a different start, and that other.
    const RESTARTED: [(&'static str, &'static str); 1] = [("frysk", "frisian")];

    pub(crate) fn of(rules: &'a str) -> Self {
        let names = Self::NAMES.into_iter().find(|(ours, _)| *ours == rules);
        Self(names.map_or(rules, |(_, scans)| scans))
    }

    pub(crate) fn rules(self) -> &'a str {
        let names = Self::NAMES.into_iter().find(|(_, scans)| *scans == self.0);
        names.map_or(self.0, |(ours, _)| ours)
    }

    /// The declaration of the rule sets of `about`, with this one in force.
    pub(crate) fn declaration(self, about: &About) -> HubLine {
        let names = about.rule_sets.iter().map(|set| Variant::of(&set.name).0);
        let param = HubLine::parameter("param", Self::PARAMETER, self.0).with("type", "enum");
        param.with("values", Vec::from_iter(names).join(" "))
    }

    /// What to set for these rules in an engine that has this `declaration`, if it has them. No
    /// engine lists house rules, so one that has their rule set is asked.
    pub(crate) fn offered_in(self, declaration: &HubLine) -> Option<&'a str> {
        let values = declaration.get("values").unwrap_or_default().split(' ');
        let values = Vec::from_iter(values.chain(declaration.get("value")));
        let is_offered = |name: &&str| values.contains(&Variant::of(&Mix::read(name).base).0);
        let kin = Self::RESTARTED.into_iter().find(|(it, _)| *it == self.0);
        let mut names = [self.0].into_iter().chain(kin.map(|(_, other)| other));
        names.find(is_offered)
    }
}
