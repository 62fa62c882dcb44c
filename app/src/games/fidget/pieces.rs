//! A tile, and a line's target.

use fidget_core::{Line, State};
use yew::prelude::*;

use super::wording;
use crate::widgets::{class_list, element, group, tab_index, tag, text, truth, when};

#[derive(PartialEq)]
pub enum Square {
    Tile(Tile),
    Target(Target),
}

impl Square {
    pub fn draw(&self) -> Html {
        match self {
            Self::Tile(tile) => tile.draw(),
            Self::Target(target) => target.draw(),
        }
    }
}

#[derive(PartialEq)]
pub struct Tile {
    pub cell: usize,
    /// The side of the board.
    pub size: usize,
    pub digit: u8,
    pub state: State,
    /// Whether a hint speaks of its line, and whether of this very tile.
    pub is_in_hint: bool,
    pub is_hinted: bool,
    pub is_stop: bool,
}

impl Tile {
    fn draw(&self) -> Html {
        let values = vec![
            tab_index(self.is_stop),
            "button".into(),
            class_list(&[
                "tile",
                when(self.state == State::RuledOut, "out"),
                when(self.is_hinted, "hinted"),
            ]),
            self.cell.to_string().into(),
            wording::tile_name(self).into(),
            truth(self.state == State::On).into(),
        ];
        let keys = &["tabindex", "type", "class", "data-cell", "aria-label", "aria-pressed"];
        let button =
            element("button", keys, values, tag("span", "", tag("b", "", self.digit.into())));
        let values = vec!["gridcell".into(), when(self.is_in_hint, "unit").into()];
        element("div", &["role", "class"], values, button.into()).into()
    }
}

#[derive(PartialEq)]
pub struct Target {
    pub line: Line,
    pub sum: i32,
    pub delta: i32,
    pub is_hinted: bool,
}

impl Target {
    fn draw(&self) -> Html {
        let (state, delta) = match self.delta {
            0 => ("met", "✓".to_owned()),
            over @ 1.. => ("over", format!("+{over}")),
            short => ("short", format!("−{}", -short)),
        };
        let values = vec![
            if matches!(self.line, Line::Row(_)) { "rowheader" } else { "columnheader" }.into(),
            class_list(&["target", state, when(self.is_hinted, "unit")]),
            wording::target_name(self.line, self.sum, self.delta).into(),
        ];
        let figures = [text("b", "", &self.sum.to_string()), text("span", "delta", &delta)];
        element("div", &["role", "class", "aria-label"], values, group("div", "", figures)).into()
    }
}
