//! Numbers, times, dates and lists, in the locale of the messages.

use std::cell::{OnceCell, RefCell};
use std::collections::HashMap;
use std::convert::Infallible;

use fluent_bundle::FluentValue;
use game_session::{Date, Millis};
use i18n_embed_fl::fl;
use intl_memoizer::{IntlLangMemoizer, Memoizable};
use unic_langid::LanguageIdentifier;
use unic_langid::subtags::Region;

use super::Messages;
use crate::platform::intl::{self, DateFormat, DateStyle, ListFormat, NumberFormat, NumberStyle};

/// The browser's formatters. Each is slow to make, so it is made once, when it is first needed.
#[derive(Default)]
pub struct Formats {
    /// For dates.
    locale: String,
    and: OnceCell<ListFormat>,
    or: OnceCell<ListFormat>,
    dates: RefCell<HashMap<DateStyle, DateFormat>>,
}

impl Formats {
    pub fn new(locale: String) -> Self {
        Self { locale, ..Self::default() }
    }
}

impl Memoizable for NumberFormat {
    type Args = NumberStyle;
    type Error = Infallible;

    fn construct(locale: LanguageIdentifier, style: NumberStyle) -> Result<Self, Infallible> {
        Ok(Self::new(&locale.to_string(), style))
    }
}

/// How Fluent writes each number in a message.
pub fn number(value: &FluentValue, memoizer: &IntlLangMemoizer) -> Option<String> {
    let FluentValue::Number(number) = value else { return None };
    let style = NumberStyle {
        is_grouped: number.options.use_grouping,
        min_integer_digits: number.options.minimum_integer_digits.unwrap_or(1) as u8,
        min_fraction_digits: number.options.minimum_fraction_digits.unwrap_or(0) as u8,
    };
    memoizer.with_try_get::<NumberFormat, _, _>(style, |format| format.format(number.value)).ok()
}

impl Messages {
    pub fn number(&self, number: impl Into<FluentValue<'static>>) -> String {
        fl!(self, "number", number = number)
    }

    /// `4:05`, or `1:04:05`.
    pub fn time(&self, millis: Millis) -> String {
        let (hours, minutes, seconds) =
            (millis / 3_600_000, millis / 60_000 % 60, millis / 1000 % 60);
        fl!(self, "time", hours = hours, minutes = minutes, seconds = seconds)
    }

    pub fn date(&self, date: Date, style: DateStyle) -> String {
        let Formats { locale, dates, .. } = &*self.formats;
        dates
            .borrow_mut()
            .entry(style)
            .or_insert_with(|| DateFormat::new(locale, style))
            .format(date)
    }

    /// The day on which a week starts, counted as [`Date::weekday`] counts.
    pub fn first_weekday(&self) -> usize {
        let usual = || fl!(self, "first-weekday").parse().ok();
        intl::first_weekday(&self.formats.locale).or_else(usual).map_or(0, |day| (day + 6) % 7)
    }

    /// Such as `MX`, if the locale has one.
    pub fn region(&self) -> Option<Region> {
        self.formats.locale.parse::<LanguageIdentifier>().ok()?.region
    }

    /// `a, b and c`
    pub fn all_of(&self, items: impl IntoIterator<Item = String>) -> String {
        self.formats
            .and
            .get_or_init(|| ListFormat::and(self.language.own_locale()))
            .format(items.into_iter())
    }

    /// `a, b or c`
    pub fn any_of(&self, items: impl IntoIterator<Item = String>) -> String {
        self.formats
            .or
            .get_or_init(|| ListFormat::or(self.language.own_locale()))
            .format(items.into_iter())
    }

    /// `a, b, c`
    pub fn series(&self, items: impl IntoIterator<Item = String>) -> String {
        let join = |items: String, next: String| fl!(self, "series", items = items, next = next);
        items.into_iter().reduce(join).unwrap_or_default()
    }

    /// `a · b · c`: short facts about one thing.
    pub fn details(&self, items: impl IntoIterator<Item = String>) -> String {
        let join = |items: String, next: String| fl!(self, "details", items = items, next = next);
        items.into_iter().reduce(join).unwrap_or_default()
    }

    /// `a and b, c, and d`: for items that may have an "and" of their own.
    pub fn clauses(&self, items: impl IntoIterator<Item = String>) -> String {
        let mut items = Vec::from_iter(items);
        match items.pop() {
            Some(last) if !items.is_empty() => {
                fl!(self, "clauses", items = self.series(items), last = last)
            }
            only => only.unwrap_or_default(),
        }
    }

    /// Whole sentences, one after another.
    pub fn sentences(&self, items: impl IntoIterator<Item = String>) -> String {
        let join = |text: String, next: String| fl!(self, "sentences", text = text, next = next);
        items.into_iter().reduce(join).unwrap_or_default()
    }
}
