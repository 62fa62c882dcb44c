//! The latest games that have been won, of every game and level.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::stats::Win;
use crate::store::HISTORY;
use crate::{Store, StoreFull, Timestamp, record, shelf};

/// How many games are listed. Past that, the oldest makes way.
pub const MAX_GAMES: usize = 300;

/// A game that has been won.
///
/// # Examples
///
/// ```
/// use fidget_core::Play;
/// use game_session::history::{self, PastGame};
/// use game_session::{Date, Game, MemoryStore, Session, Timestamp, link, stats::Win};
///
/// let (store, puzzle) = (MemoryStore::default(), fidget_core::daily(Date::FIRST));
/// # let session = Session::new(1, Play::start(puzzle.clone()), Timestamp::default());
/// let code = link::write_puzzle::<Play>(&puzzle);
/// history::record(&store, PastGame::new("fidget/daily", code, Win::of(&session, 0), Timestamp::default()))?;
/// assert_eq!(history::load(&store)[0].stats, "fidget/daily");
/// # Ok::<(), game_session::StoreFull>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct PastGame {
    /// The name of the statistics that it counts towards.
    pub stats: String,
    /// Its puzzle, as [`write_puzzle`](crate::link::write_puzzle) writes it.
    pub puzzle: String,
    /// The result.
    pub win: Win,
    /// When it was won.
    pub ended: Timestamp,
}

impl PastGame {
    /// A game with these fields.
    pub fn new(stats: &str, puzzle: String, win: Win, ended: Timestamp) -> Self {
        Self { stats: stats.to_owned(), puzzle, win, ended }
    }
}

/// The stored games, latest first. If they cannot be read they are set aside.
pub fn load(store: &dyn Store) -> Vec<PastGame> {
    shelf::read_or_default(store, HISTORY)
}

/// Adds a game. A session is listed once.
///
/// # Errors
///
/// If the store is full.
pub fn record(store: &dyn Store, game: PastGame) -> Result<(), StoreFull> {
    add(store, vec![game])
}

/// Adds `games`. The result is the same in whatever order games are added, and however often.
pub(crate) fn add(store: &dyn Store, mut games: Vec<PastGame>) -> Result<(), StoreFull> {
    games.append(&mut load(store));
    games.sort_by_cached_key(|game| (Reverse(game.ended), game.win.id(), game.win.time));
    let mut listed: Vec<PastGame> = Vec::new();
    for game in games {
        if listed.len() < MAX_GAMES && !listed.iter().any(|other| other.win.id() == game.win.id()) {
            listed.push(game);
        }
    }
    if listed.is_empty() { Ok(()) } else { record::put(store, HISTORY, &listed) }
}
