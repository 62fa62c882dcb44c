//! Telling a tap on a tile from a long press or a right click.
//!
//! Some browsers follow a long press with a context menu and some with a click, and neither may act
//! on the tile a second time.

use std::cell::RefCell;

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use super::Input;
use crate::platform::dom;

const LONG_PRESS_MILLIS: u32 = 450;

#[derive(Default)]
struct Press {
    timer: Option<Timeout>,
    has_marked: bool,
}

thread_local! {
    /// The latest finger to touch a tile.
    static PRESS: RefCell<Press> = RefCell::default();
}

/// The input that the event called `name` amounts to. A long press comes later, through `send`.
pub fn read(name: &str, event: &MouseEvent, send: &Callback<Input>) -> Option<Input> {
    match name {
        "contextmenu" => return context_menu(event),
        "click" => return click(event),
        "pointerdown" => start(event, send),
        _ => end(),
    }
    None
}

/// Sends a mark if the press lasts.
fn start(event: &MouseEvent, send: &Callback<Input>) {
    let (send, cell) = (send.clone(), dom::cell_of(event));
    let mark = move || {
        PRESS.with_borrow_mut(|press| press.has_marked = true);
        send.emit(Input::Mark(cell));
    };
    let timer =
        (event.button() == 0 && cell.is_some()).then(|| Timeout::new(LONG_PRESS_MILLIS, mark));
    PRESS.set(Press { timer, has_marked: false });
}

fn end() {
    PRESS.with_borrow_mut(|press| press.timer = None);
}

fn context_menu(event: &MouseEvent) -> Option<Input> {
    let cell = dom::cell_of(event)?;
    event.prevent_default();
    let before = PRESS.replace(Press { timer: None, has_marked: event.button() != 2 });
    (!before.has_marked).then_some(Input::Mark(Some(cell)))
}

fn click(event: &MouseEvent) -> Option<Input> {
    let is_spent = PRESS.take().has_marked && event.detail() > 0;
    dom::cell_of(event).filter(|_| !is_spent).map(Input::Tap)
}
