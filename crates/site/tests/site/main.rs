//! The site's two workers, joined as the scripts join them.

mod explorer;
mod ladder;
mod languages;
mod pair;
mod play;
mod transfer;
