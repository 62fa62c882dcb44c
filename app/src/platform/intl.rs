//! Numbers, lists, dates and capitals as a locale writes them. The browser has the tables for these,
//! so none is downloaded.

use game_session::Date;
use js_sys::{Array, Function, Intl, JsString, Object, Reflect};
use wasm_bindgen::{JsCast, JsValue};

/// The tags of the languages that the browser is set to, best first.
pub fn browser_languages() -> Vec<String> {
    gloo_utils::window().navigator().languages().iter().filter_map(|tag| tag.as_string()).collect()
}

/// The day on which a week starts, from 1 for Monday, if the browser knows.
pub fn first_weekday(locale: &str) -> Option<usize> {
    let locale = Intl::Locale::new(locale).ok()?;
    let get = |object: &JsValue, name: &str| Reflect::get(object, &name.into()).ok();
    // Older browsers have a property in place of the method.
    let week = match get(&locale, "getWeekInfo")?.dyn_into::<Function>() {
        Ok(method) => method.call0(&locale).ok()?,
        Err(_) => get(&locale, "weekInfo")?,
    };
    Some(get(&week, "firstDay")?.as_f64()? as usize)
}

/// `phrase` as it starts a sentence.
pub fn with_capital(phrase: &str) -> String {
    with_first_letter(phrase, JsString::to_upper_case)
}

pub fn without_capital(phrase: &str) -> String {
    with_first_letter(phrase, JsString::to_lower_case)
}

fn with_first_letter(phrase: &str, change: fn(&JsString) -> JsString) -> String {
    let (first, rest) = phrase.split_at(phrase.ceil_char_boundary(1));
    String::from(change(&first.into())) + rest
}

/// Digits are those of the boards, and the calendar that of the daily puzzles, in every locale.
fn locales(locale: &str) -> Array {
    Array::of1(&format!("{locale}-u-ca-gregory-nu-latn").into())
}

fn call(format: &Function, value: f64) -> String {
    let text = format.call1(&JsValue::NULL, &value.into());
    text.ok().and_then(|text| text.as_string()).unwrap_or_default()
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct NumberStyle {
    pub is_grouped: bool,
    pub min_integer_digits: u8,
    pub min_fraction_digits: u8,
}

pub struct NumberFormat(Function);

impl NumberFormat {
    pub fn new(locale: &str, style: NumberStyle) -> Self {
        let options = Intl::NumberFormatOptions::new();
        options.set_minimum_integer_digits(style.min_integer_digits);
        options.set_minimum_fraction_digits(style.min_fraction_digits);
        if !style.is_grouped {
            let _ = Reflect::set(&options, &"useGrouping".into(), &JsValue::FALSE);
        }
        Self(Intl::NumberFormat::new(&locales(locale), &options).format())
    }

    pub fn format(&self, number: f64) -> String {
        call(&self.0, number)
    }
}

pub struct PluralRules(Intl::PluralRules);

impl PluralRules {
    pub fn new(locale: &str) -> Self {
        Self(Intl::PluralRules::new(&locales(locale), &Object::new()))
    }

    /// `zero`, `one`, `two`, `few`, `many` or `other`.
    pub fn form(&self, number: f64) -> String {
        self.0.select(number).into()
    }
}

pub struct ListFormat(Intl::ListFormat);

impl ListFormat {
    /// `a, b and c`
    pub fn and(locale: &str) -> Self {
        Self(Intl::ListFormat::new(&locales(locale), &Object::new()))
    }

    /// `a, b or c`
    pub fn or(locale: &str) -> Self {
        let options = Intl::ListFormatOptions::new();
        options.set_type(Intl::ListFormatType::Disjunction);
        Self(Intl::ListFormat::new(&locales(locale), &options))
    }

    pub fn format(&self, items: impl Iterator<Item = String>) -> String {
        self.0.format(&items.map(JsString::from).collect()).into()
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum DateStyle {
    /// `Friday, 25 December 2026`
    Full,
    /// `25 December 2026`
    Long,
    /// `25 Dec`
    Short,
    /// `Friday 25 December`
    Day,
    /// `December 2026`
    Month,
    /// `Fri`
    Weekday,
    /// `F`
    Initial,
}

pub struct DateFormat(Function);

impl DateFormat {
    pub fn new(locale: &str, style: DateStyle) -> Self {
        let options = Intl::DateTimeFormatOptions::new();
        // A `Date` is a day of the calendar, in no time zone.
        options.set_time_zone("UTC");
        match style {
            DateStyle::Full => options.set_date_style(Intl::DateTimeStyle::Full),
            DateStyle::Long => options.set_date_style(Intl::DateTimeStyle::Long),
            DateStyle::Short => {
                options.set_day(Intl::DayFormat::Numeric);
                options.set_month(Intl::MonthFormat::Short);
            }
            DateStyle::Day => {
                options.set_weekday(Intl::WeekdayFormat::Long);
                options.set_day(Intl::DayFormat::Numeric);
                options.set_month(Intl::MonthFormat::Long);
            }
            DateStyle::Month => {
                options.set_month(Intl::MonthFormat::Long);
                options.set_year(Intl::YearFormat::Numeric);
            }
            DateStyle::Weekday => options.set_weekday(Intl::WeekdayFormat::Short),
            DateStyle::Initial => options.set_weekday(Intl::WeekdayFormat::Narrow),
        }
        Self(Intl::DateTimeFormat::new(&locales(locale), &options).format())
    }

    pub fn format(&self, date: Date) -> String {
        const MILLIS_A_DAY: f64 = 86_400_000.0;
        call(&self.0, f64::from(date.number()) * MILLIS_A_DAY)
    }
}
