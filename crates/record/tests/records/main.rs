//! The library's tests, as one program to save link time.

mod faults;
mod properties;
mod rules;
mod saving;
mod support;
mod untidy;
mod writing;
