//! The macros of `damson-text`, which check messages against the calling crate's `en.ftl`.

mod call;
mod derive;
mod entry;

use proc_macro::TokenStream;
use syn::parse_macro_input;

/// `message!("id", name, other = value)` is the entry `id` with those variables, each of which is
/// `Worded`. With none, it is a constant.
#[proc_macro]
pub fn message(input: TokenStream) -> TokenStream {
    let expanded = parse_macro_input!(input as call::Call).expand();
    expanded.unwrap_or_else(|it| it.to_compile_error()).into()
}

/// Makes a type `Worded`, and has it display in English.
///
/// With `#[worded("refusal")]`, a struct is the entry `refusal`, and an enum's variant `TooLate` is
/// `refusal-too-late`. Fields are its variables, and a lone unnamed one is `$value`.
/// With `#[worded(transparent)]`, a struct or a variant says what its lone field says.
#[proc_macro_derive(Worded, attributes(worded))]
pub fn worded(input: TokenStream) -> TokenStream {
    let expanded = derive::expand(&parse_macro_input!(input));
    expanded.unwrap_or_else(|it| it.to_compile_error()).into()
}
