//! The arguments of `message!`.

use crate::entry::Entry;
use proc_macro2::TokenStream;
use quote::ToTokens;
use syn::parse::{Parse, ParseStream};
use syn::{Expr, Ident, LitStr, Result, Token};

pub(crate) struct Call {
    id: LitStr,
    variables: Vec<(String, TokenStream)>,
}

impl Parse for Call {
    fn parse(input: ParseStream) -> Result<Self> {
        let id = input.parse()?;
        let mut variables = Vec::new();
        while input.parse::<Option<Token![,]>>()?.is_some() && !input.is_empty() {
            let name: Ident = input.parse()?;
            let value = match input.parse::<Option<Token![=]>>()? {
                Some(_) => input.parse::<Expr>()?.into_token_stream(),
                None => name.to_token_stream(),
            };
            variables.push((name.to_string(), value));
        }
        Ok(Self { id, variables })
    }
}

impl Call {
    pub(crate) fn expand(&self) -> Result<TokenStream> {
        Entry::find(&self.id.value(), self.id.span())?.message(&self.variables)
    }
}
