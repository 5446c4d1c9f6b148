//! A part of the catalogue as data, for the page, which has no reader of Fluent.

use crate::Language;
use crate::pseudo::Pseudo;
use fluent_syntax::ast::{Expression, InlineExpression, Pattern, PatternElement};
use fluent_syntax::ast::{Variant, VariantKey};
use fluent_syntax::unicode::unescape_unicode_to_string;
use serde::Serialize;
use std::collections::BTreeMap;

/// Some entries in one language. They may use variables, and select by one.
#[derive(Serialize)]
pub struct Export {
    language: String,
    /// What goes before and after each.
    brackets: [&'static str; 2],
    /// By `id`, or `id.attribute`.
    messages: BTreeMap<String, Vec<Part>>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Part {
    Text(String),
    Variable {
        variable: String,
    },
    Select {
        select: String,
        variants: Vec<(String, Vec<Part>)>,
        default: usize,
    },
}

impl Language {
    /// The entries of the Fluent text `english`, in this language.
    pub fn export(&self, english: &str) -> Export {
        let mut messages = BTreeMap::new();
        for entry in Self::entries(english) {
            let id = entry.id.name;
            let (value, attributes) = self.patterns(&entry);
            messages.extend(value.map(|it| (id.to_owned(), self.parts(it))));
            for (name, pattern) in attributes {
                messages.insert(format!("{id}.{name}"), self.parts(pattern));
            }
        }
        let brackets = self.is_pseudo().then_some(Pseudo::BRACKETS);
        Export {
            language: self.tag(),
            brackets: brackets.unwrap_or_default(),
            messages,
        }
    }

    fn parts(&self, pattern: &Pattern<&str>) -> Vec<Part> {
        let part = |element: &PatternElement<&str>| match element {
            PatternElement::TextElement { value } if self.is_pseudo() => {
                Part::Text(Pseudo::disguise(value).into())
            }
            PatternElement::TextElement { value } => Part::Text((*value).to_owned()),
            PatternElement::Placeable { expression } => self.placeable(expression),
        };
        pattern.elements.iter().map(part).collect()
    }

    fn placeable(&self, expression: &Expression<&str>) -> Part {
        match expression {
            Expression::Inline(InlineExpression::StringLiteral { value }) => {
                Part::Text(unescape_unicode_to_string(value).into())
            }
            Expression::Inline(other) => Part::Variable {
                variable: variable(other),
            },
            Expression::Select { selector, variants } => Part::Select {
                select: variable(selector),
                default: variants.iter().position(|it| it.default).unwrap_or(0),
                variants: variants.iter().map(|it| self.variant(it)).collect(),
            },
        }
    }

    fn variant(&self, variant: &Variant<&str>) -> (String, Vec<Part>) {
        let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) =
            variant.key;
        (key.to_owned(), self.parts(&variant.value))
    }
}

/// Any other expression has no name, and so fails the page's check of its variables.
fn variable(expression: &InlineExpression<&str>) -> String {
    match expression {
        InlineExpression::VariableReference { id } => id.name.to_owned(),
        _ => String::new(),
    }
}
