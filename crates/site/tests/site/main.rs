//! The site's two workers, joined as the scripts join them.

mod pair;
mod play;
mod transfer;
