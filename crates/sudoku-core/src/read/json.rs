//! Puzzles in JSON: arrays of cells, arrays of rows, and strings of either, however they are nested.

use std::collections::BTreeMap;

use serde_json::value::RawValue;

use super::shape::{self, Row, Shape};
use super::{Fault, Program, fpuzzles, gnome};

/// Whether a line starts JSON, and not a note such as `[1]` or `[see below]`.
pub fn begins(line: &str) -> bool {
    let inside = line.trim_start_matches(['[', '{', ' ', '\t']);
    let is_value = !inside.starts_with(char::is_alphabetic) || inside.matches(',').count() >= 8;
    let is_value = is_value || inside.starts_with("null");
    let is_footnote =
        line.split_once(']').is_some_and(|(before, _)| before.len() < 5 && !before.contains('"'));
    line.starts_with(['[', '{']) && is_value && !is_footnote
}

/// Gives `take` what the values in `text` hold, each with its offset. False if `text` is no JSON.
pub fn read(text: &str, take: &mut dyn FnMut(usize, Shape)) -> bool {
    // Python writes these, and a line cut from a list ends in its comma.
    let pythonic = (!text.contains('"')).then(|| text.replace('\'', "\"").replace("None", "null"));
    let text = pythonic.as_deref().unwrap_or(text).trim_end().trim_end_matches([',', ';']);
    let values = serde_json::Deserializer::from_str(text).into_iter::<&RawValue>();
    let Ok(values) = values.collect::<Result<Vec<_>, _>>() else { return false };
    let mut take =
        |value: &RawValue, shape| take(value.get().as_ptr().addr() - text.as_ptr().addr(), shape);
    values.into_iter().for_each(|value| visit(value, &mut take));
    true
}

/// Values are left unparsed until they are reached, which keeps their places and saves memory.
fn visit(value: &RawValue, take: &mut dyn FnMut(&RawValue, Shape)) {
    let json = value.get();
    match json.as_bytes().first() {
        Some(b'[') => array(value, take),
        Some(b'{') => {
            let members: BTreeMap<String, &RawValue> =
                serde_json::from_str(json).unwrap_or_default();
            let has = |key| members.contains_key(key);
            let saved = if has("cells") { gnome::read(json) } else { None };
            let saved =
                saved.or_else(|| (has("grid") && has("size")).then(|| fpuzzles::read(json))?);
            let variant = || {
                is_variant(&members).then(|| Shape::Fault(Fault::variant(Program::Triptych, json)))
            };
            match saved.or_else(variant) {
                Some(shape) => take(value, shape),
                None => object(members, take),
            }
            take(value, Shape::End);
        }
        _ => whole_puzzle(&scalar(value)).into_iter().for_each(|shape| take(value, shape)),
    }
}

/// Whether an object is a puzzle with the fields that the command line writes for a variant.
fn is_variant(members: &BTreeMap<String, &RawValue>) -> bool {
    let value = |key| members.get(key).map_or("", |value| value.get());
    let has_cages =
        value("cages").strip_prefix('[').is_some_and(|rest| rest.trim_start().starts_with('{'));
    let has_regions = value("regions").starts_with('"') && value("regions").len() > 2;
    let is_line = value("puzzle").starts_with('"');
    has_cages
        || is_line
            && (has_regions || value("diagonals") == "true" || ["4", "6"].contains(&value("size")))
}

pub fn names_solution(key: &str) -> bool {
    ["solution", "answer"].iter().any(|word| key.to_ascii_lowercase().contains(word))
}

fn object(members: BTreeMap<String, &RawValue>, take: &mut dyn FnMut(&RawValue, Shape)) {
    let wanted = members.into_iter().filter(|(key, _)| !names_solution(key));
    let mut values = Vec::from_iter(wanted.map(|(_, value)| value));
    values.sort_by_cached_key(|value| value.get().as_ptr());
    values.into_iter().for_each(|value| visit(value, take));
}

fn array(array: &RawValue, take: &mut dyn FnMut(&RawValue, Shape)) {
    let (mut cells, mut fault) = (Vec::new(), None);
    for value in serde_json::from_str::<Vec<&RawValue>>(array.get()).unwrap_or_default() {
        if value.get().starts_with(['[', '{']) {
            visit(value, take);
            continue;
        }
        let text = scalar(value);
        match (whole_puzzle(&text), text.as_bytes()) {
            (Some(shape), _) => take(value, shape),
            (_, b"" | b"null") => cells.push('.'),
            (_, &[byte] | &[byte, b'.', b'0']) if shape::is_cell(byte.into()) => {
                cells.push(byte.into())
            }
            _ if text.len() >= 5 && text.chars().all(shape::is_cell) => {
                take(value, Shape::Row(Row::written(Ok(text.chars().collect()))));
            }
            _ => fault = Some(Fault::not_a_cell(&text)),
        }
    }
    let shape = match (cells.len(), fault) {
        (0, _) => Shape::End,
        (18.., Some(fault)) => Shape::Fault(fault),
        (81, None) => Shape::Grid(shape::to_grid(cells)),
        (count @ 18.., None) => Shape::Fault(Fault::Cells(count)),
        (_, fault) => Shape::Row(Row::written(fault.map_or(Ok(cells), Err))),
    };
    take(array, shape);
}

/// A string's contents, or any other value as it is written.
fn scalar(value: &RawValue) -> String {
    let string =
        value.get().starts_with('"').then(|| serde_json::from_str::<String>(value.get()).ok());
    string.flatten().map_or_else(|| value.get().to_owned(), |text| shape::plain(&text))
}

fn whole_puzzle(text: &str) -> Option<Shape> {
    let cells = text.chars().filter(|&character| shape::is_cell(character)).count();
    (cells >= 40 && cells * 10 >= text.len() * 9).then(|| shape::whole_puzzle(text))
}
