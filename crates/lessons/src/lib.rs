//! A beginner's lessons, for any rules. **Internal to Damson:** any release may change it.
//!
//! 1. The syllabus has a plan for every lesson that some rules need: a few pieces and an aim.
//! 2. [`course`] sets each plan up under the rules in force, and keeps it only if its aim can be
//!    reached there and its words are true. So no rule set is named, and a house mix needs no work.
//! 3. A [`Lesson`] judges a move by trying every move and reply, of which there are few.

mod aim;
mod lesson;
mod plan;
mod sketch;
mod syllabus;
mod topic;

pub use lesson::{Judgement, Lesson};
pub use syllabus::course;
pub use topic::Topic;
