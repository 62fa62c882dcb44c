//! The grid of tiles, with its targets.

use fidget_core::{Hint, Line, Play};
use game_session::Game;
use yew::prelude::*;
use yew::virtual_dom::VTag;

use super::pieces::{Square, Target, Tile};
use super::{Input, View, press, wording};
use crate::platform::dom;
use crate::shell::Stage;
use crate::widgets::{Surface, element, maybe, rows};

pub struct Board<'a> {
    pub play: &'a Play,
    pub view: View,
    pub hint: Option<(&'a Hint, Stage)>,
    /// Makes each tile a Tab stop, for a page that takes no arrow keys.
    pub has_all_stops: bool,
}

pub fn draw(board: &Board, send: &Callback<Input>) -> Html {
    let marks = send.clone();
    let read = move |(name, event)| match dom::mouse(&event) {
        Some(mouse) => press::read(name, mouse, &marks),
        None => dom::focused_cell(&event).map(Input::Focus),
    };
    let events = &[
        "pointerdown",
        "pointerup",
        "pointercancel",
        "pointerout",
        "contextmenu",
        "click",
        "focusin",
    ];
    Surface { cells: squares(board), draw: Square::draw, frame, events, hear: maybe(send, read) }
        .into()
}

fn frame(squares: Vec<Html>) -> VTag {
    // Each row and each column adds a target to the tiles.
    let size = (1..).find(|size| size * (size + 2) >= squares.len()).unwrap_or(1);
    let values = vec![
        "board fidget".into(),
        "grid".into(),
        "Digit Fidget board".into(),
        size.to_string().into(),
    ];
    element("div", &["class", "role", "aria-label", "data-size"], values, rows(squares, size + 1))
}

/// In reading order.
fn squares(board: &Board) -> Vec<Square> {
    let (play, puzzle, (hinted_line, hinted_cells)) =
        (board.play, board.play.puzzle(), hinted(board));
    let size = puzzle.size();
    let tile = |cell: usize| {
        let tile = Tile {
            cell,
            size,
            digit: puzzle.digits()[cell],
            state: play.states()[cell],
            is_in_hint: hinted_line
                .is_some_and(|line| puzzle.cells(line).any(|other| other == cell)),
            is_hinted: hinted_cells.contains(&cell),
            is_stop: cell == board.view.cursor || board.has_all_stops,
        };
        Square::Tile(tile)
    };
    let target = |line: Line| {
        let is_hinted = hinted_line == Some(line);
        let target = Target { line, sum: puzzle.target(line), delta: play.delta(line), is_hinted };
        Square::Target(target)
    };
    let mut squares = Vec::new();
    for y in 0..size {
        squares.extend((0..size).map(|x| tile(y * size + x)));
        squares.push(target(Line::Row(y)));
    }
    squares.extend((0..size).map(Line::Column).map(target));
    squares
}

/// The line that the hint speaks of, and the cells that it has reached.
fn hinted(board: &Board) -> (Option<Line>, Vec<usize>) {
    let Some((hint, stage)) = board.hint else {
        return (None, Vec::from_iter(board.view.recalled));
    };
    let (line, cells) = wording::subject(board.play, hint);
    (Some(line), if stage == Stage::Where { Vec::new() } else { cells })
}
