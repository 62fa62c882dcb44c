//! A game's line in the catalogue: its words, its pages, and each way to set up a table of it.

use game_session::link::{self, LinkError};
use game_session::{Date, Game, Millis, RecordError, Rng, Slot, Store};
use yew::Html;

use super::table::{Table, TableOf};
use super::{GameInfo, GameUi, LevelInfo};

/// A saved game and the time on its clock, if there is one.
type Loaded = Result<Option<(Box<dyn Table>, Millis)>, RecordError>;

/// A puzzle that waits to be begun. Its game takes the time and the settings from then.
pub(super) type Dealt = Box<dyn FnOnce() -> Box<dyn Table>>;

pub struct Entry {
    pub info: &'static GameInfo,
    pub page: fn(&str) -> Option<Html>,
    pub daily_name: fn(Date) -> &'static str,
    pub load: fn(&mut Slot, &dyn Store) -> Loaded,
    pub(super) deal: fn(&LevelInfo, &mut Rng) -> Option<Dealt>,
    pub(super) daily: fn(Date) -> Option<Box<dyn Table>>,
    pub(super) puzzle: fn(&str) -> Result<Box<dyn Table>, Html>,
    pub(super) position: fn(&str) -> Result<Box<dyn Table>, LinkError>,
}

impl Entry {
    pub const fn of<U: GameUi>() -> Self {
        Self {
            info: U::INFO,
            page: U::page,
            daily_name: U::daily_name,
            load: |slot, store| {
                let Some((session, elapsed)) = slot.load(store)? else { return Ok(None) };
                Ok(Some((TableOf::<U>::new(session), elapsed)))
            },
            deal: |level, rng| {
                let puzzle = U::deal(level, rng)?;
                Some(Box::new(|| begin::<U>(puzzle)))
            },
            daily: |date| U::daily(date).map(begin::<U>),
            puzzle: |code| U::read_link(code).map(begin::<U>),
            position: |code| Ok(TableOf::<U>::new(link::read_position(code)?)),
        }
    }
}

fn begin<U: GameUi>(puzzle: <U::Game as Game>::Puzzle) -> Box<dyn Table> {
    TableOf::<U>::at(U::Game::start(puzzle))
}
