use yew::prelude::*;

use crate::platform::intl;

/// Phrases, each with the class that picks it out.
pub type Legend = Vec<(String, &'static str)>;

#[derive(PartialEq, Properties)]
pub struct MarkedProps {
    pub text: AttrValue,
    pub legend: Legend,
}

/// Text in which each phrase of the legend looks like the thing that it names.
#[component]
pub fn Marked(MarkedProps { text, legend }: &MarkedProps) -> Html {
    html! {
        for (words, class) in split(text, legend) {
            if let Some(class) = class {
                <mark {class}>{ words }</mark>
            } else {
                { words }
            }
        }
    }
}

/// `text` in runs, each with its class if it is a phrase. Phrases are whole words, with a capital or
/// without, and the longest wins.
pub fn split<'a>(text: &'a str, legend: &Legend) -> Vec<(&'a str, Option<&'static str>)> {
    let phrases = Vec::from_iter(legend.iter().flat_map(|(phrase, class)| {
        [intl::with_capital(phrase), intl::without_capital(phrase)].map(|phrase| (phrase, *class))
    }));
    let (mut runs, mut done) = (Vec::new(), 0);
    for (start, _) in text.char_indices() {
        if start < done || text[..start].ends_with(is_in_word) {
            continue;
        }
        let is_here = |phrase: &str| {
            text[start..].strip_prefix(phrase).is_some_and(|rest| !rest.starts_with(is_in_word))
        };
        let found = phrases.iter().filter(|(phrase, _)| !phrase.is_empty() && is_here(phrase));
        if let Some((phrase, class)) = found.max_by_key(|(phrase, _)| phrase.len()) {
            let end = start + phrase.len();
            runs.extend([(&text[done..start], None), (&text[start..end], Some(*class))]);
            done = end;
        }
    }
    runs.push((&text[done..], None));
    runs
}

/// Only scripts with capitals are held to whole words. Chinese and Japanese put no space between
/// words, and Arabic none after "and".
fn is_in_word(character: char) -> bool {
    character.is_lowercase() || character.is_uppercase() || character.is_numeric()
}

#[cfg(test)]
#[wasm_bindgen_test::wasm_bindgen_test]
fn only_whole_phrases_are_marked() {
    let legend = vec![("card 1".to_owned(), "one"), ("card 1 and 2".to_owned(), "both")];
    let mut runs = split("Card 1 and 2, discard 1, card 12 or card 1’s", &legend);
    runs.retain(|(_, class)| class.is_some());
    assert_eq!(runs, [("Card 1 and 2", Some("both")), ("card 1", Some("one"))]);
    for (text, phrase, marked) in
        [("次に4行目を", "4行目", "4行目"), ("Étoile.", "étoile", "Étoile")]
    {
        assert_eq!(split(text, &vec![(phrase.to_owned(), "one")])[1], (marked, Some("one")));
    }
}
