//! `#[derive(Worded)]`.

use crate::entry::Entry;
use heck::ToKebabCase;
use proc_macro2::{Span, TokenStream};
use quote::quote;
use syn::{Attribute, Data, DeriveInput, Error, Field, Fields, Ident, LitStr, Result, Variant};

pub(crate) fn expand(input: &DeriveInput) -> Result<TokenStream> {
    let name = &input.ident;
    let arms = arms(input)?;
    Ok(quote! {
        impl ::damson_text::Worded for #name {
            fn message(&self) -> ::damson_text::Message {
                match self { #(#arms),* }
            }
        }
        impl ::std::fmt::Display for #name {
            fn fmt(&self, formatter: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
                ::std::fmt::Display::fmt(&::damson_text::Worded::message(self), formatter)
            }
        }
    })
}

fn arms(input: &DeriveInput) -> Result<Vec<TokenStream>> {
    let name = &input.ident;
    let misused = || Error::new_spanned(name, "this needs #[worded(\"id\")]");
    let prefix = attribute(&input.attrs).ok_or_else(misused)?;
    let prefix = prefix.parse_args::<LitStr>().ok().map(|it| it.value());
    match (&input.data, prefix) {
        (Data::Struct(data), id) => Ok(vec![arm(quote!(Self), name.span(), &data.fields, id)?]),
        (Data::Enum(data), Some(id)) => data.variants.iter().map(|it| variant(it, &id)).collect(),
        _ => Err(misused()),
    }
}

fn attribute(all: &[Attribute]) -> Option<&Attribute> {
    all.iter().find(|it| it.path().is_ident("worded"))
}

fn variant(variant: &Variant, prefix: &str) -> Result<TokenStream> {
    let name = &variant.ident;
    let id = format!("{prefix}-{}", name.to_string().to_kebab_case());
    let id = attribute(&variant.attrs).is_none().then_some(id);
    arm(quote!(Self::#name), name.span(), &variant.fields, id)
}

/// Without an `id` it is transparent. Fields that the entry does not use need not be `Worded`.
fn arm(path: TokenStream, at: Span, fields: &Fields, id: Option<String>) -> Result<TokenStream> {
    let Some(id) = id else {
        return Ok(quote!(#path(inner) => ::damson_text::Worded::message(inner)));
    };
    let entry = Entry::find(&id, at)?;
    let is_used = |name: &Ident| entry.variables().any(|it| name == it);
    let name = |field: &Field| field.ident.clone().unwrap_or(Ident::new("value", at));
    let used: Vec<Ident> = fields.iter().map(name).filter(is_used).collect();
    let given = used.iter().map(|it| (it.to_string(), quote!(#it)));
    let message = entry.message(&Vec::from_iter(given))?;
    Ok(match fields {
        Fields::Unnamed(_) => quote!(#path(#(#used,)* ..) => #message),
        _ => quote!(#path { #(#used,)* .. } => #message),
    })
}
