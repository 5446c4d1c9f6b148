//! Tests of the controller, with no host around it.

mod annotating;
mod clocks;
mod doubts;
mod languages;
mod playing;
mod properties;
mod seats;
mod studying;
mod support;
mod training;
