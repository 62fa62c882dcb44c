//! Set in a minute: judge three cards, complete two, then find a set among six.

use setgame_core::{Card, Move};
use yew::prelude::*;

use super::wording::{self, Palette};
use super::{Input, View, board, face};
use crate::settings::Settings;
use crate::shell::tutorial::{self, Progress};
use crate::widgets::{Button, group, list, on};

/// Each card as its number, shape, shading and colour.
const JUDGED: [[[u8; 4]; 3]; 2] =
    [[[0, 0, 0, 0], [1, 0, 0, 1], [2, 0, 0, 2]], [[1, 0, 1, 1], [1, 1, 1, 1], [1, 2, 0, 1]]];
const COMPLETED: [[[u8; 4]; 5]; 2] = [
    [[0, 1, 0, 0], [0, 1, 1, 0], [0, 1, 2, 1], [0, 1, 2, 0], [0, 0, 2, 0]],
    [[0, 0, 2, 1], [1, 1, 2, 0], [2, 2, 0, 2], [2, 1, 2, 2], [2, 2, 2, 2]],
];
const SEARCHED: [[u8; 4]; 6] =
    [[0, 2, 0, 1], [1, 0, 1, 0], [2, 1, 2, 2], [1, 2, 1, 1], [0, 0, 0, 2], [2, 2, 2, 1]];
const STEPS: usize = JUDGED.len() + COMPLETED.len() + 1;

#[component]
pub fn Tutorial() -> Html {
    let state = use_state(<(Progress, View)>::default);
    let ((progress, view), palette) = ((*state).clone(), Palette::of(Settings::load()));
    let set = Callback::from(move |next| state.set(next));
    let advance = set.reform(|progress| (progress, View::default()));
    let answer =
        |cards: [Card; 3], is_right| progress.answered(is_right, wording::lesson(cards, palette));

    let (prompt, exercise) = if let Some(cards) = JUDGED.get(progress.step) {
        let cards = cards.map(Card::new);
        let button = |label, is_set| {
            Button::plain(label).on(on(&advance, answer(cards, Card::is_set(cards) == is_set)))
        };
        (
            wording::JUDGE,
            list(vec![
                board::row(&cards, palette),
                group("div", "buttons", [button("A set", true), button("Not a set", false)]),
            ]),
        )
    } else if let Some(cards) = COMPLETED.get(progress.step - JUDGED.len()) {
        let [one, other, options @ ..] = cards.map(Card::new);
        let option = |card| {
            let onclick = on(&advance, answer([one, other, card], one.third(other) == card));
            html! { <button type="button" class="playing-card" aria-label={wording::card(card, palette)} {onclick}>{face::draw(card, palette)}</button> }
        };
        (
            wording::COMPLETE,
            list(vec![
                board::row(&[one, other], palette),
                group("div", "card-row", options.map(option)),
            ]),
        )
    } else {
        let (cards, progress, selection) =
            (SEARCHED.map(Card::new), progress.clone(), view.selection);
        let pick = crate::widgets::maybe(&set, move |input| {
            let Input::Pick(slot) = input else { return None };
            let (selection, claim) = selection.pick(slot);
            let Some(Move::Claim(slots)) = claim else {
                return Some((
                    progress.clone(),
                    View { selection, claim: view.claim, ..View::default() },
                ));
            };
            let picked = slots.map(|slot| cards[slot]);
            let claim = Some((slots, Card::is_set(picked)));
            Some((
                progress.answered(Card::is_set(picked), wording::lesson(picked, palette)),
                View { claim, ..View::default() },
            ))
        });
        (wording::SEARCH, board::draw(&cards.map(Some), &view, &[], palette, &pick))
    };
    tutorial::page(&wording::INFO, &progress, STEPS, prompt, exercise, &advance)
}
