//! The functions that a message may call.

use fluent_bundle::{FluentArgs, FluentBundle, FluentError, FluentResource, FluentValue};

use super::Language;
use crate::platform::intl::{self, PluralRules};

pub fn add_to(
    bundle: &mut FluentBundle<FluentResource>,
    language: Language,
) -> Result<(), FluentError> {
    let rules = PluralRules::new(language.own_locale());
    bundle.add_builtins()?;
    bundle.add_function("CAPITAL", capital)?;
    bundle.add_function("PLURAL", move |arguments, _| plural(arguments, &rules))
}

/// `CAPITAL($phrase)`, for a phrase that starts a sentence.
fn capital<'a>(arguments: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    let [FluentValue::String(phrase)] = arguments else { return FluentValue::Error };
    intl::with_capital(phrase).into()
}

/// `PLURAL($count)` chooses a form by the browser's rules. Fluent's own are wrong where the last two
/// digits decide, as they do for 103 in Arabic. Zero stays a number, so that `[0]` still matches it.
fn plural<'a>(arguments: &[FluentValue<'a>], rules: &PluralRules) -> FluentValue<'a> {
    match arguments {
        [FluentValue::Number(count)] if count.value == 0.0 => 0.into(),
        [FluentValue::Number(count)] => rules.form(count.value).into(),
        _ => FluentValue::Error,
    }
}

#[cfg(test)]
mod tests {
    use i18n_embed_fl::fl;

    use crate::context::{Language, Messages};

    #[wasm_bindgen_test::wasm_bindgen_test]
    fn arabic_takes_each_of_its_six_forms_above_a_hundred_too() {
        let arabic = Language::all().find(|language| language.tag == "ar").unwrap();
        for zero in ["0", "zero"] {
            let others = "[one] one\n[two] two\n[few] few\n[many] many\n*[other] other";
            let source = format!("home-streak = {{ PLURAL($count) ->\n[{zero}] none\n{others}\n}}");
            let messages = Messages::translated(arabic, source).unwrap();
            let form = |count: u32| fl!(messages, "home-streak", count = count);
            assert_eq!(
                [0, 1, 2, 3, 11, 100, 102, 103, 111].map(form),
                ["none", "one", "two", "few", "many", "other", "other", "few", "many"]
            );
        }
    }
}
