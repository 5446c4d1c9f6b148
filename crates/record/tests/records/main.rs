//! The library's tests, as one program to save link time.

mod faults;
mod headings;
mod parts;
mod properties;
mod rules;
mod saving;
mod support;
mod untidy;
mod writing;
