//! Text that runs into further columns when its box is too low, and shows one at a time.

use yew::prelude::*;

use crate::platform::size::{self, SizeWatcher};

#[derive(Clone, PartialEq)]
pub struct Paging {
    /// For the box of text.
    pub text: NodeRef,
    /// Counted from 0.
    pub page: usize,
    pub count: usize,
    /// Goes to the next page, or from the last to the first.
    pub on_turn: Callback<MouseEvent>,
}

impl Paging {
    pub fn has_more(&self) -> bool {
        self.page + 1 < self.count
    }
}

/// It goes back to the first page when `subject` changes.
#[hook]
pub fn use_paging<T: PartialEq + 'static>(subject: T) -> Paging {
    let text = use_node_ref();
    let count = use_state_eq(|| 1);
    let turns = use_state_eq(|| 0);
    let page = *turns % *count;

    let restart = turns.setter();
    use_effect_with(subject, move |_| restart.set(0));
    let measure = use_callback((text.clone(), count.setter()), |(), (text, count)| {
        count.set(size::count_columns(text));
    });
    use_effect_with((text.clone(), measure.clone()), |(text, measure)| {
        let measure = measure.clone();
        let watcher = SizeWatcher::new(text, move || measure.emit(()));
        || drop(watcher)
    });
    let drawn = text.clone();
    use_effect(move || {
        measure.emit(());
        size::show_column(&drawn, page);
    });

    let on_turn = Callback::from(move |_| turns.set(page + 1));
    Paging { text, page, count: *count, on_turn }
}
