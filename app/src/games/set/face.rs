//! A card's shapes. They are one path, so that a new card restyles one element; copies made by
//! `<use>` are slower still.

use setgame_core::{Attribute, Card};
use yew::prelude::*;

use super::wording::{self, Palette};
use crate::widgets::{class_list, element, path, tag, when};

/// The oval, the diamond and the squiggle, each from its own middle.
const OUTLINES: [&str; 3] = [
    "m-17-20a17 17 0 0 1 34 0v40a17 17 0 0 1-34 0z",
    "m0-39l20 39-20 39-20-39z",
    "m-9-37c15-3 26 10 25 24-1 11-7 17-5 27 2 8 8 11 7 17-2 9-21 8-29-2-8-10-5-21-1-31 3-8 3-15-3-22-6-7-2-12 6-13z",
];

/// Lines across each of those, which end under its outline.
const STRIPES: [&str; 3] = [
    "m-15-28h30m-32 8h34m-34 8h34m-34 8h34m-34 8h34m-34 8h34m-34 8h34m-32 8h30",
    "m-6-28h12m-16 8h20m-24 8h28m-32 8h36m-36 8h36m-32 8h28m-24 8h20m-16 8h12",
    "m-17-28h29m-24 8h27m-25 8h26m-27 8h25m-28 8h25m-27 8h27m-26 8h29m-26 8h30",
];

pub fn draw(card: Card, palette: Palette) -> Html {
    let (count, shape) = (card.get(Attribute::Number) + 1, card.get(Attribute::Shape));
    let shading = wording::SHADINGS[card.get(Attribute::Shading)];
    let (outline, stripes) = (OUTLINES[shape], when(shading == "striped", STRIPES[shape]));
    let place = |index: usize| {
        let across = 104 + index * 48 - count * 24;
        format!("M{across} 50{outline}M{across} 50{stripes}")
    };
    let class = class_list(&[shading, palette.class(card)]);
    let shapes = path(class, (0..count).map(place).collect());
    let values = vec!["face".into(), "true".into(), "0 0 160 100".into()];
    let face = element("svg", &["class", "aria-hidden", "viewBox"], values, shapes);
    tag("span", "picture", face.into())
}
