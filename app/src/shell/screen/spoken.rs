//! What is said to screen readers alone. The frame that shows a move does not wait for it.

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use super::coach;
use crate::platform::clock::AFTER_A_FRAME;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub words: String,
}

/// An unseen paragraph, for a live region.
#[component]
pub fn Spoken(props: &Props) -> Html {
    let mut line = coach::line("unseen", Html::default());
    line.node_ref = use_node_ref();
    let (node, words) = (line.node_ref.clone(), props.words.clone());
    use_effect(move || {
        let write =
            move || node.get().into_iter().for_each(|node| node.set_text_content(Some(&words)));
        let wait = Timeout::new(AFTER_A_FRAME, write);
        || drop(wait)
    });
    line.into()
}
