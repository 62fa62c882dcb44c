//! The cards.

use setgame_core::Card;
use yew::prelude::*;
use yew::virtual_dom::VTag;

use super::wording::{self, Palette};
use super::{Input, KEYS, View, face};
use crate::platform::dom;
use crate::widgets::{Surface, class_list, element, list, maybe, tab_index, tag, truth, when};

#[derive(PartialEq)]
struct Slot {
    index: usize,
    card: Option<Card>,
    palette: Palette,
    is_picked: bool,
    is_hinted: bool,
    is_fresh: bool,
    is_stop: bool,
    /// Whether it is part of a claim on show, and if so whether that is a set.
    claim: Option<bool>,
}

impl Slot {
    fn draw(&self) -> Html {
        let Self { index, card, palette, .. } = *self;
        let class = class_list(&[
            card.map_or("gap", |_| "playing-card"),
            when(self.is_hinted, "hinted"),
            when(self.is_fresh, "fresh"),
            self.claim.map_or("", |is_set| if is_set { "found" } else { "missed" }),
        ]);
        let values = vec![
            tab_index(self.is_stop),
            "button".into(),
            class,
            index.to_string().into(),
            KEYS.get(index).map_or("", |code| &code[code.len() - 1..]).into(),
            card.map_or(wording::GAP.to_owned(), |card| wording::card(card, palette)).into(),
            when(card.is_some(), truth(self.is_picked)).into(),
            when(card.is_none(), "true").into(),
        ];
        let keys = &[
            "tabindex",
            "type",
            "class",
            "data-cell",
            "data-key",
            "aria-label",
            "aria-pressed",
            "aria-disabled",
        ];
        element(
            "button",
            keys,
            values,
            card.map(|card| face::draw(card, palette)).unwrap_or_default(),
        )
        .into()
    }
}

pub fn draw(
    cards: &[Option<Card>],
    view: &View,
    hinted: &[usize],
    palette: Palette,
    send: &Callback<Input>,
) -> Html {
    let cursor = view.cursor.min(cards.len().saturating_sub(1));
    let slot = |(index, &card): (usize, &Option<Card>)| {
        Slot {
            index,
            card,
            palette,
            is_picked: view.selection.contains(index),
            is_hinted: hinted.contains(&index),
            is_fresh: card.is_some()
                && view.seen.as_ref().is_some_and(|seen| seen.board().get(index) != Some(&card)),
            // The tutorial takes no arrow keys, so there each card is a Tab stop.
            is_stop: index == cursor || cards.len() < 9,
            claim: view.claim.filter(|(slots, _)| slots.contains(&index)).map(|(_, is_set)| is_set),
        }
    };
    let read = |(name, event)| match name {
        "click" => dom::cell_of(&event).map(Input::Pick),
        _ => dom::focused_cell(&event).map(Input::Focus),
    };
    let cells = cards.iter().enumerate().map(slot).collect();
    Surface {
        cells,
        draw: Slot::draw,
        frame,
        events: &["click", "focusin"],
        hear: maybe(send, read),
    }
    .into()
}

fn frame(slots: Vec<Html>) -> VTag {
    let count = slots.len().to_string();
    let values = vec!["board set".into(), "group".into(), "Set board".into(), count.into()];
    element("div", &["class", "role", "aria-label", "data-cards"], values, list(slots))
}

/// Cards in a row, to look at.
pub fn row(cards: &[Card], palette: Palette) -> Html {
    let faces = cards.iter().map(|&card| tag("span", "playing-card", face::draw(card, palette)));
    html! { <div class="card-row" role="img" aria-label={wording::cards(cards, palette)}>{list(faces.collect())}</div> }
}

pub fn small_sets(sets: Vec<[Card; 3]>, palette: Palette) -> Html {
    tag("div", "small-sets", list(sets.iter().map(|set| row(set, palette)).collect()))
}
