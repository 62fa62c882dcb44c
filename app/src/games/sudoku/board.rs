//! The board: how its cells look, and the grid that reports taps on them.

use sudoku_core::{
    Cell, CellSet, Checking, DigitSet, Grid, Play, Position, PuzzleError, Selection,
};
use yew::prelude::*;
use yew::virtual_dom::VTag;

use super::cell::{self, Ink, Look, Shade};
use super::input::Input;
use crate::platform::dom;
use crate::widgets::{Surface, element, group, maybe, piece, rows, sprite};

pub type Looks = [Look; 81];

/// Changes the look of each of `cells`.
pub fn each(looks: &mut Looks, cells: CellSet, change: &dyn Fn(&mut Look)) {
    cells.iter().for_each(|cell| change(&mut looks[cell.index()]));
}

pub fn of_play(play: &Play, checking: Checking) -> Looks {
    let (feedback, mut looks) = (play.feedback(checking), [Look::default(); 81]);
    for (cell, look) in Cell::all().zip(&mut looks) {
        look.content = play.content(cell);
        look.ink = if play.is_given(cell) { Ink::Given } else { Ink::Entry };
    }
    each(&mut looks, feedback.correct, &|look| look.ink = Ink::Correct);
    each(&mut looks, feedback.wrong, &|look| look.ink = Ink::Wrong);
    each(&mut looks, feedback.conflicts, &|look| look.is_conflict = true);
    looks
}

/// Givens alone, with their clashes and the place of any other fault.
pub fn of_grid(grid: &Grid, fault: Option<PuzzleError>) -> Looks {
    let mut looks = [Look::default(); 81];
    for (cell, look) in Cell::all().zip(&mut looks) {
        (look.content.digit, look.ink) = (grid[cell], Ink::Given);
    }
    each(&mut looks, grid.conflicts(), &|look| look.is_conflict = true);
    match fault {
        Some(PuzzleError::SeveralSolutions(cell)) => looks[cell.index()].shade = Shade::Group(0),
        Some(PuzzleError::NoSolution(Some(need))) => {
            each(&mut looks, need.cells(), &|look| look.shade = Shade::Group(0))
        }
        _ => {}
    }
    looks[0].is_tab_stop = true;
    looks
}

/// Writes the candidates for `digits` into `cells` as their marks.
pub fn show_candidates(looks: &mut Looks, position: &Position, cells: CellSet, digits: DigitSet) {
    for cell in cells.iter() {
        let content = &mut looks[cell.index()].content;
        (content.corner, content.centre) = (position.candidates(cell) & digits, DigitSet::EMPTY);
    }
}

pub fn select(looks: &mut Looks, selection: Selection) {
    each(looks, selection.cells(), &|look| look.is_selected = true);
    looks[0].is_tab_stop = false;
    looks[selection.active().unwrap_or_default().index()].is_tab_stop = true;
}

/// The board, with a layer of arrows or highlights, or none.
pub fn draw(looks: &Looks, layer: Html, send: &Callback<Input>) -> Html {
    let selected: CellSet = Cell::all().filter(|cell| looks[cell.index()].is_selected).collect();
    let surface = Surface {
        cells: Cell::all().zip(*looks).collect(),
        draw: cell::draw,
        frame,
        events: &["pointerdown", "pointermove", "click", "focusin"],
        hear: maybe(send, move |(name, event)| read(name, &event, selected)),
    };
    let rules = piece((), |()| sprite("rules", "sudoku-rules"));
    group("div", "board sudoku", [surface.into(), rules, layer])
}

fn frame(cells: Vec<Html>) -> VTag {
    let values = vec!["grid".into(), "Sudoku board".into(), "true".into()];
    element("div", &["role", "aria-label", "aria-multiselectable"], values, rows(cells, 9))
}

fn read(name: &str, event: &Event, selected: CellSet) -> Option<Input> {
    let cell = |index: Option<usize>| Cell::all().nth(index?);
    let Some(mouse) = dom::mouse(event) else {
        return cell(dom::focused_cell(event)).map(Input::Focus);
    };
    let press = || {
        let extends = mouse.shift_key() || mouse.ctrl_key() || mouse.meta_key();
        Some(Input::Press(cell(dom::cell_of(event))?, extends))
    };
    match name {
        "pointerdown" if mouse.button() == 0 => press(),
        // A click with no count comes from a screen reader, and no pointer event came before it.
        "click" if mouse.detail() == 0 => press(),
        "pointermove" if mouse.buttons() == 1 && !mouse.ctrl_key() => {
            cell(dom::cell_under(mouse)).filter(|&cell| !selected.contains(cell)).map(Input::Drag)
        }
        _ => None,
    }
}
