//! Tests of the real programs. They are one test program, so that they link once.

mod classic;
mod coach;
mod engines;
mod exact;
mod records;
mod support;
mod web;
