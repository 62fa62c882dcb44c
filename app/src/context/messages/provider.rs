//! Keeping the messages in the player's language.

use std::cell::Cell;
use std::rc::Rc;

use yew::platform::spawn_local;
use yew::prelude::*;

use super::{Language, Messages};
use crate::context::notices::{Notice, use_notices};
use crate::context::settings::{Settings, use_settings};
use crate::platform::{files, offline, page};

impl Messages {
    /// The messages in `language`, if they can be had.
    pub async fn fetch(language: Language) -> Option<Self> {
        match language.file() {
            Some(file) => Self::translated(language, files::fetch(&file).await?),
            None => Some(Self::built_in(language)),
        }
    }

    /// Gives the page its language and direction. An effect would be too late for the first paint.
    pub fn declared(self) -> Self {
        page::set_language(self.language.tag, self.language.is_right_to_left());
        self
    }
}

#[derive(PartialEq, Properties)]
pub struct MessagesProviderProps {
    /// Those that were fetched before anything was drawn.
    pub first: Messages,
    pub children: Html,
}

#[component]
pub fn MessagesProvider(MessagesProviderProps { first, children }: &MessagesProviderProps) -> Html {
    let notices = use_notices();
    let wanted = Language::wanted(use_settings().get(Settings::LANGUAGE));
    let messages = use_state(|| first.clone());
    let (language, setter) = (messages.language(), messages.setter());
    let is_starting = use_memo((), |()| Cell::new(true));

    use_effect_with(wanted, move |&wanted| {
        notices.dismiss(Notice::NoLanguage);
        // At the start, the language has just been asked for, and a second wait would be as vain.
        let was_tried = is_starting.replace(false);
        // A slow language must not arrive on top of one that was chosen after it.
        let is_wanted = Rc::new(Cell::new(true));
        let is_still_wanted = is_wanted.clone();
        if wanted != language {
            spawn_local(async move {
                let fetched = if was_tried { None } else { Messages::fetch(wanted).await };
                if is_still_wanted.get() {
                    if fetched.is_none() {
                        notices.post(Notice::NoLanguage);
                    }
                    setter.set(fetched.unwrap_or_else(Messages::english).declared());
                }
            });
        }
        move || is_wanted.set(false)
    });
    use_effect_with(language, |language| {
        language.file().map(offline::keep).into_iter().for_each(spawn_local);
    });

    html! {
        <ContextProvider<Messages> context={(*messages).clone()}>{ children.clone() }</ContextProvider<Messages>>
    }
}
