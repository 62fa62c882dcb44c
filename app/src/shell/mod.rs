//! What surrounds any game: opening and saving it, the reducer, the header, dialogs, hints and review.

mod dealer;
mod entry;
mod game_ui;
mod keeper;
pub mod print;
mod replay;
mod screen;
mod source;
mod state;
mod table;
pub mod tutorial;

pub use dealer::deal_ahead;
pub use entry::Entry;
pub use game_ui::{Advice, GameInfo, GameUi, LevelInfo, Message, Reaction, Scene, Stage};
pub use screen::{coach, dialogs::how_to_play, open};
pub use source::{Source, enter_level};
