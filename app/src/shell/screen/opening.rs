//! Opening a board: from its save if there is one, else from its source.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use yew::prelude::*;

use super::{Board, GameScreen};
use crate::pages;
use crate::platform::address;
use crate::platform::clock::{self, GameClock};
use crate::settings::Settings;
use crate::shell::keeper::Keeper;
use crate::shell::{Entry, Source, dealer};

/// The page for a board, or one that says why there is none.
pub fn open(game: &'static Entry, source: Source) -> Html {
    match board(game, source) {
        Ok(board) => html! { <GameScreen board={Rc::new(board)} /> },
        Err(page) => page,
    }
}

fn board(game: &'static Entry, source: Source) -> Result<Board, Html> {
    // The source as its slot knows it, and the game if the source itself holds one.
    let (source, linked) = match source {
        Source::Puzzle(code) => {
            let table = (game.puzzle)(&code)?;
            (Source::Puzzle(table.puzzle_link()), Some(table))
        }
        Source::Position(code) => {
            let table = (game.position)(&code).map_err(pages::bad_link)?;
            (Source::Position(code), Some(table))
        }
        Source::Daily(None) => {
            let today = Source::Daily(Some(clock::today()));
            // With the date in the address, a reload after midnight stays on this game.
            address::replace(&today.path(game.info));
            (today, None)
        }
        source => (source, None),
    };
    let clock = GameClock::default();
    let mut keeper = Keeper::new(game, source.clone(), clock.clone());
    let first = match (keeper.load(), &source) {
        (Some(saved), _) => Some(saved),
        (None, Source::Level(level)) => dealer::deal(game, level),
        (None, &Source::Daily(Some(date))) if date > clock::today() => {
            return Err(pages::too_early(date));
        }
        (None, &Source::Daily(date)) => {
            keeper.make_room();
            date.and_then(game.daily)
        }
        (None, _) => {
            keeper.make_room();
            linked.inspect(|table| clock.set(table.standing().last_move_at))
        }
    };
    let (first, keeper) = (first.ok_or_else(pages::no_puzzle)?, RefCell::new(keeper));
    let hides_timer = Settings::load().hides_timer;
    Ok(Board { game, source, first, clock, hides_timer, keeper, drawn: Cell::default() })
}
