//! Every word that the app shows or says. `fl!(messages, "key", …)` looks one up, and checks its key
//! and arguments against `app/locales/en` at compile time.

mod formats;
mod functions;
mod language;
mod provider;
mod pseudo;

use std::collections::HashMap;
use std::rc::Rc;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use formats::Formats;
pub use language::Language;
pub use provider::{FetchedMessages, MessagesProvider};
use yew::prelude::*;

use super::use_provided;
use crate::platform::{intl, page};

const ENGLISH: &str = include_str!(concat!(env!("OUT_DIR"), "/en.ftl"));

#[derive(Clone)]
pub struct Messages {
    language: Language,
    bundle: Rc<FluentBundle<FluentResource>>,
    formats: Rc<Formats>,
    is_brief: bool,
}

impl PartialEq for Messages {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.bundle, &other.bundle) && self.is_brief == other.is_brief
    }
}

impl Messages {
    pub fn english() -> Self {
        Self::built_in(Language::ENGLISH)
    }

    fn built_in(language: Language) -> Self {
        Self::new(language, None)
    }

    /// None if `source` is not Fluent, as when a host sends a page of its own for a missing file.
    pub fn translated(language: Language, source: String) -> Option<Self> {
        let translation = FluentResource::try_new(source).ok()?;
        let has_messages = translation.entries().next().is_some();
        has_messages.then(|| Self::new(language, Some(translation)))
    }

    /// English stands in for any message that `translation` lacks.
    fn new(language: Language, translation: Option<FluentResource>) -> Self {
        let locale = language.locale(&intl::browser_languages());
        let formats = Formats::new(locale.to_string());
        let mut bundle = FluentBundle::new(vec![locale]);
        // Fluent would isolate every argument, and so lay out a list of Arabic phrases from left to
        // right. A right-to-left translation isolates its own notation instead.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(formats::number));
        bundle.set_transform((language == Language::PSEUDO).then_some(pseudo::disguise));
        let english = FluentResource::try_new(ENGLISH.to_owned()).unwrap_or_else(|(rest, _)| rest);
        for resource in [english].into_iter().chain(translation) {
            bundle.add_resource_overriding(resource);
        }
        if functions::add_to(&mut bundle, language).is_err() {
            complain("A message has the name of a function.");
        }
        Self { language, bundle: Rc::new(bundle), formats: Rc::new(formats), is_brief: false }
    }

    pub fn language(&self) -> Language {
        self.language
    }

    /// The messages for words that are read beside the board, where a cell can go by a short name.
    /// Words that may be heard use the long ones.
    pub fn brief(&self) -> Self {
        Self { is_brief: true, ..self.clone() }
    }

    pub fn is_brief(&self) -> bool {
        self.is_brief
    }

    /// `fl!` calls this for a message with no arguments.
    pub fn get(&self, key: &str) -> String {
        self.format(key, None)
    }

    /// `fl!` calls this for a message with arguments.
    pub fn get_args_concrete(&self, key: &str, arguments: HashMap<&str, FluentValue>) -> String {
        self.format(key, Some(&arguments.into_iter().collect()))
    }

    fn format(&self, key: &str, arguments: Option<&FluentArgs>) -> String {
        let pattern = self.bundle.get_message(key).and_then(|message| message.value());
        let mut errors = Vec::new();
        let text =
            pattern.map(|pattern| self.bundle.format_pattern(pattern, arguments, &mut errors));
        if text.is_none() || !errors.is_empty() {
            complain(&format!("“{key}” could not be formatted in {}.", self.language.name));
        }
        text.map_or_else(|| key.to_owned(), Into::into)
    }
}

/// Fails a test. A player gets what can be made of the message.
fn complain(fault: &str) {
    page::log_error(fault);
    #[cfg(test)]
    wasm_bindgen::throw_str(fault);
}

#[hook]
pub fn use_messages() -> Messages {
    use_provided()
}
