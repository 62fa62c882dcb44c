//! New puzzles. The hardest take a slow phone a tenth of a second, so one of each level is dealt while
//! the player is still choosing.

use std::cell::RefCell;

use game_session::Rng;

use super::entry::Dealt;
use super::table::Table;
use super::{Entry, LevelInfo, Source};
use crate::platform;
use crate::platform::clock::{self, Chore};

thread_local! {
    /// Puzzles that nobody has seen, by the route of their level.
    static SPARES: RefCell<Vec<(String, Dealt)>> = RefCell::default();
}

/// A new game at `level`.
pub fn deal(game: &Entry, level: &'static LevelInfo) -> Option<Box<dyn Table>> {
    take(game, level).map(|begin| begin())
}

/// Deals a spare for each level that has none, the hardest first.
pub fn deal_ahead(game: &'static Entry) -> Chore {
    let mut levels = game.info.levels.iter().rev();
    Chore::start(move |has_time| {
        while has_time() {
            let Some(level) = levels.next() else { return false };
            let spare =
                take(game, level).map(|dealt| (Source::Level(level).path(game.info), dealt));
            SPARES.with_borrow_mut(|spares| spares.extend(spare));
        }
        true
    })
}

/// The level's spare, or else a puzzle made now.
fn take(game: &Entry, level: &'static LevelInfo) -> Option<Dealt> {
    let path = Source::Level(level).path(game.info);
    let spare = SPARES.with_borrow_mut(|spares| {
        let place = spares.iter().position(|(name, _)| *name == path)?;
        Some(spares.swap_remove(place).1)
    });
    let make = || (game.deal)(level, &mut Rng::new(platform::entropy()));
    spare.or_else(|| clock::measured("triptych:deal", make))
}
