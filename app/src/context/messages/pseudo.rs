//! The pseudo-language.

use std::borrow::Cow;

use crate::platform::intl;

const ACCENTED: &str = "áƀçðéƒĝĥíĵķĺɱñóþǫŕšţúṽŵẋýž";

/// `text` with none of its letters plain, and 40% more of them.
pub fn disguise(text: &str) -> Cow<'_, str> {
    let mut disguised = String::new();
    for (index, character) in text.chars().enumerate() {
        let mut pairs = ('a'..='z').zip(ACCENTED.chars());
        match pairs.find(|(plain, _)| plain.eq_ignore_ascii_case(&character)) {
            Some((plain, accented)) if plain == character => disguised.push(accented),
            Some((_, accented)) => disguised.push_str(&intl::with_capital(&accented.to_string())),
            None => disguised.push(character),
        }
        if index % 5 % 2 == 1 && text.contains(char::is_alphabetic) {
            disguised.push('è');
        }
    }
    disguised.into()
}

#[cfg(test)]
#[wasm_bindgen_test::wasm_bindgen_test]
fn ten_letters_become_fourteen() {
    assert_eq!(disguise("Statistics"), "Šţèáţèíšţèíçèš");
    assert_eq!(disguise(", "), ", ");
}
