//! All the saves together: listing them, bounding them, and setting aside what cannot be read.

use std::cmp::Reverse;

use serde::de::DeserializeOwned;

use crate::store::{GAME, keys_under};
use crate::{Slot, Store, Summary, aside, record};

/// The name of every slot in use, readable or not.
pub fn names(store: &dyn Store) -> Vec<String> {
    let heads = keys_under(store, GAME).into_iter().filter(|key| !key.contains('#'));
    heads.map(|key| key[GAME.len()..].to_owned()).collect()
}

/// Every save, the most recently played first. One whose summary cannot be read is set aside.
pub fn saves(store: &dyn Store) -> Vec<(String, Summary)> {
    let mut saves: Vec<(String, Summary)> = Vec::new();
    for name in names(store) {
        let slot = Slot::new(&name);
        if let Ok(Some(summary)) = slot.summary(store) {
            saves.push((name, summary));
        } else {
            set_aside(store, &slot);
        }
    }
    saves.sort_by_cached_key(|(_, summary)| Reverse(summary.saved));
    saves
}

/// Of the slots that `is_counted` accepts, keeps `limit`: games under way before any other, and then
/// the most recently played.
pub fn prune(store: &dyn Store, limit: usize, is_counted: &dyn Fn(&str) -> bool) {
    let saves = saves(store);
    let counted = |under_way: bool| {
        saves.iter().filter(move |(name, save)| save.is_under_way == under_way && is_counted(name))
    };
    for (name, _) in counted(true).chain(counted(false)).skip(limit) {
        Slot::new(name).clear(store);
    }
}

/// Moves a save out of its slot, untouched, so that a new game can use the slot.
pub fn set_aside(store: &dyn Store, slot: &Slot) {
    aside::put(store, &slot.keys(store));
}

/// How many unreadable saves and statistics have been set aside and are still kept.
pub fn aside_count(store: &dyn Store) -> usize {
    aside::batches(store).len()
}

/// The record under `key`. One that cannot be read is set aside and taken as missing.
pub(crate) fn read_or_default<T: DeserializeOwned + Default>(store: &dyn Store, key: &str) -> T {
    let Some(text) = store.get(key) else { return T::default() };
    record::read(&text).unwrap_or_else(|_| {
        aside::put(store, &[key.to_owned()]);
        T::default()
    })
}
