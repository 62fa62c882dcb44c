//! The puzzles for a book: of any game, in any form, in the order in which they come.

use std::io;

use game_session::Timestamp;
use sheets::Entry;
use sudoku_core::{Fault, Snapshot};
use sudoku_variants::{AnyPuzzle, SetupError};

use super::captions::{self, Checked};
use crate::args::{BookArgs, Options};
use crate::batch::{self, Workers};
use crate::{fidget, input, lines, literal, set};

/// A puzzle as it was read.
enum Found {
    Sudoku(sudoku_variants::Entry),
    Fidget(fidget::Board),
    Set(setgame_core::Puzzle),
}

/// It fails unless every puzzle makes an entry, and complains of each that does not.
pub fn read(args: &BookArgs, options: Options) -> io::Result<Vec<Entry>> {
    let mut found = Vec::new();
    for path in input::or_standard_input(&args.files.paths) {
        match input::text(path) {
            Ok(text) => found.extend(
                find(&text).into_iter().map(|(line, each)| (input::place(path, line), each)),
            ),
            Err(error) => found.push((input::name(path), Err(error.to_string()))),
        }
    }
    let count = found.len();
    let work = |(place, found): (String, Result<Found, String>)| {
        found.and_then(check).map_err(|why| format!("{place}: {why}"))
    };
    let checked = Workers::new(options.threads)?.map(found, &work).into_iter();
    let sound = checked.filter_map(|checked| checked.map_err(batch::complain).ok());
    let entries = Vec::from_iter(sound.map(|puzzle| captions::entry(puzzle, args.site.as_deref())));
    match entries.len() {
        0 => Err(io::Error::other("there is no puzzle to lay out, so nothing was written")),
        made if made < count => {
            Err(io::Error::other("some puzzles would be missing, so nothing was written"))
        }
        _ => Ok(entries),
    }
}

/// The other games' lines are taken out, and Sudoku's reader gets the rest.
fn find(text: &str) -> Vec<(usize, Result<Found, String>)> {
    let (mut found, mut rest) = (Vec::new(), String::new());
    for (number, line) in lines::numbered(text) {
        let line = &*line;
        let other = fidget::read(line).map(|board| board.map(Found::Fidget));
        match other.or_else(|| Some(set::read(line)?.map(Found::Set))) {
            Some(other) => found.push((number, other)),
            None => {
                rest += &line
                    .contains("#/")
                    .then(|| literal::puzzle_text(line.trim())?.ok())
                    .flatten()
                    .unwrap_or(line.to_owned())
            }
        }
        rest.push('\n');
    }
    let has_others = !found.is_empty();
    for result in sudoku_variants::read(rest.as_bytes()) {
        match result {
            Ok(entry) => found.push((entry.line(), Ok(Found::Sudoku(entry)))),
            Err(error) if has_others && error.cause == SetupError::Text(Fault::NoPuzzle) => {}
            Err(error) => found.push((error.line, Err(error.cause.to_string()))),
        }
    }
    found.sort_by_cached_key(|(line, _)| *line);
    found
}

fn check(found: Found) -> Result<Checked, String> {
    let now = Timestamp::default();
    Ok(match found {
        Found::Sudoku(sudoku_variants::Entry::Classic(entry)) => {
            let puzzle =
                sudoku_core::Puzzle::new(entry.grid, now).map_err(|fault| fault.to_string())?;
            Checked::Sudoku(Box::new((AnyPuzzle::Classic(puzzle), entry.snapshot())))
        }
        Found::Sudoku(sudoku_variants::Entry::Variant(setup, _)) => {
            let start = Snapshot::new(setup.givens());
            let puzzle =
                sudoku_variants::Puzzle::new(setup, now).map_err(|fault| fault.to_string())?;
            Checked::Sudoku(Box::new((AnyPuzzle::Variant(puzzle), start)))
        }
        Found::Fidget(board) => Checked::Fidget(board.puzzle()?),
        Found::Set(puzzle) => Checked::Set(puzzle),
    })
}
