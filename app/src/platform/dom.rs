//! The few things that are asked of the document directly.

use std::cell::Cell;

use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::{
    Document, Element, Event, EventTarget, HtmlElement, MediaQueryList, MouseEvent, VisibilityState,
};

fn document() -> Option<Document> {
    thread_local! {
        static DOCUMENT: Option<Document> = web_sys::window().and_then(|window| window.document());
    }
    DOCUMENT.with(Clone::clone)
}

fn root() -> Option<Element> {
    document()?.document_element()
}

pub fn find(selector: &str) -> Option<Element> {
    document()?.query_selector(selector).ok()?
}

pub fn create(tag: &str) -> Option<HtmlElement> {
    document()?.create_element(tag).ok().map(JsCast::unchecked_into)
}

thread_local! {
    static IS_FOCUSING: Cell<bool> = const { Cell::new(false) };
}

/// Focuses the first match, and says whether there was one.
pub fn focus(selector: &str) -> bool {
    IS_FOCUSING.set(true);
    let is_done = find(selector)
        .is_some_and(|element| element.unchecked_into::<HtmlElement>().focus().is_ok());
    IS_FOCUSING.set(false);
    is_done
}

/// Focuses the board's one Tab stop.
pub fn focus_board() -> bool {
    focus(".board [tabindex='0']")
}

/// Whether nothing in particular has the focus, as happens when a focused control goes away.
pub fn is_focus_lost() -> bool {
    document()
        .is_some_and(|document| document.active_element() == document.body().map(Element::from))
}

/// Names the tab after the page's heading, and puts the focus where the page starts.
pub fn enter_page() {
    let (Some(document), Some(heading)) = (document(), find("h1")) else { return };
    let name = heading.text_content().unwrap_or_default();
    document.set_title(&if name == "Triptych" { name } else { format!("{name} · Triptych") });
    web_sys::window().inspect(|window| window.scroll_to_with_x_and_y(0.0, 0.0));
    if find("dialog[open]").is_none() && !focus("[data-start]") {
        focus("h1");
    }
}

pub fn set_root_attribute(name: &str, value: &str) {
    root().map(|root| root.set_attribute(name, value));
}

/// Whether the dark theme is showing, by the player's choice or the system's.
pub fn is_dark() -> bool {
    thread_local! {
        static SYSTEM: Option<MediaQueryList> = web_sys::window().and_then(|window| window.match_media("(prefers-color-scheme: dark)").ok()?);
    }
    match root().and_then(|root| root.get_attribute("data-theme")).as_deref() {
        Some("dark") => true,
        Some("light") => false,
        _ => SYSTEM.with(|query| query.as_ref().is_some_and(MediaQueryList::matches)),
    }
}

pub fn is_hidden() -> bool {
    document().is_some_and(|document| document.visibility_state() == VisibilityState::Hidden)
}

/// Hears of an event anywhere in the window, until the listener is dropped.
pub fn listen(event: &'static str, handler: Box<dyn FnMut(&Event)>) -> Option<EventListener> {
    Some(listen_on(web_sys::window()?.as_ref(), event, handler))
}

/// Hears of an event within `target`, until the listener is dropped.
pub fn listen_on(
    target: &EventTarget,
    event: &'static str,
    handler: Box<dyn FnMut(&Event)>,
) -> EventListener {
    let options =
        EventListenerOptions { phase: gloo_events::EventListenerPhase::Capture, passive: false };
    EventListener::new_with_options(target, event, options, handler)
}

/// `event`, if it is of a mouse, a finger or a pen.
pub fn mouse(event: &Event) -> Option<&MouseEvent> {
    event.dyn_ref()
}

/// The `data-cell` number of the element that `event` is aimed at, or of one around it.
pub fn cell_of(event: &Event) -> Option<usize> {
    numbered(event, "data-cell")
}

/// The number in that attribute of the element that `event` is aimed at, or of one around it.
pub fn numbered(event: &Event, attribute: &str) -> Option<usize> {
    let (_, number) = around(&event.target()?.unchecked_into(), attribute)?;
    Some(number)
}

fn around(element: &Element, attribute: &str) -> Option<(Element, usize)> {
    let holder = element.closest(&format!("[{attribute}]")).ok()??;
    let number = holder.get_attribute(attribute)?.parse().ok()?;
    Some((holder, number))
}

/// The cell that the pointer is well inside, so that a finger that strays a little stays put.
pub fn cell_under(event: &MouseEvent) -> Option<usize> {
    let (x, y) = (f64::from(event.client_x()), f64::from(event.client_y()));
    let (cell, number) = around(&document()?.element_from_point(x as f32, y as f32)?, "data-cell")?;
    let area = cell.get_bounding_client_rect();
    let is_inside = |offset: f64, size: f64| (0.2..0.8).contains(&(offset / size));
    (is_inside(x - area.x(), area.width()) && is_inside(y - area.y(), area.height()))
        .then_some(number)
}

/// The cell that the player has just moved the focus to. A pointer does not count, since its tap is
/// reported anyway. Nor does [`focus`]: it follows the last drawing, which quick keys may have outrun.
pub fn focused_cell(event: &Event) -> Option<usize> {
    let target = event.target()?.unchecked_into::<Element>();
    (!IS_FOCUSING.get() && target.matches(":focus-visible") == Ok(true)).then(|| cell_of(event))?
}

/// How many cells of the board the style sheet has put side by side.
pub fn board_columns() -> usize {
    let top = |cell: usize| {
        find(&format!(".board [data-cell='{cell}']"))
            .map(|cell| cell.unchecked_into::<HtmlElement>().offset_top())
    };
    (1..9).find(|&cell| top(cell) != top(0)).unwrap_or(3)
}

pub fn print() {
    web_sys::window().map(|window| window.print());
}
