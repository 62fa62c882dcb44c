//! Mounting the app in a real browser, for the component tests.

use std::collections::BTreeSet;
use std::rc::Rc;

use game_session::{MemoryStore, Rng, Timestamp, Vault};
use gloo_timers::future::TimeoutFuture;
use gloo_utils::{body, document, history};
use include_dir::{Dir, include_dir};
use play_model::{Puzzles, Source};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};
use web_sys::{Element, HtmlElement};
use yew::AppHandle;
use yew_router::Routable;

use crate::app::{App, AppProps};
use crate::components::marked;
use crate::context::{FetchedMessages, Language, Messages};
use crate::games::CATALOGUE;
use crate::platform::intl::DateStyle;
use crate::route::Route;
use crate::screen::Advice;

wasm_bindgen_test_configure!(run_in_browser);

/// The app, which is in the document until this is dropped.
pub struct Page {
    root: Element,
    app: Option<AppHandle<App>>,
}

impl Page {
    /// Opens `path` with nothing stored.
    pub async fn open(path: &str) -> Self {
        drawn().await;
        let address = format!("#/{}", path.trim_start_matches('/'));
        history().replace_state_with_url(&JsValue::NULL, "", Some(&address)).unwrap();
        let root = document().create_element("div").unwrap();
        body().append_child(&root).unwrap();
        let vault = Rc::new(Vault::new(Some(Box::<MemoryStore>::default())));
        let props = AppProps { vault, messages: FetchedMessages::of(Language::ENGLISH).await };
        let app = yew::Renderer::<App>::with_root_and_props(root.clone(), props).render();
        drawn().await;
        Self { root, app: Some(app) }
    }

    pub fn all(&self, selector: &str) -> Vec<HtmlElement> {
        let nodes = self.root.query_selector_all(selector).unwrap();
        (0..nodes.length()).map(|index| nodes.get(index).unwrap().unchecked_into()).collect()
    }

    /// The accessible name of each match.
    pub fn names(&self, selector: &str) -> Vec<String> {
        self.all(selector).iter().map(|each| each.get_attribute("aria-label").unwrap()).collect()
    }

    /// The text of every match, run together.
    pub fn text(&self, selector: &str) -> String {
        self.all(selector).iter().filter_map(|each| each.text_content()).collect()
    }

    /// The test runner's own time limit ends a wait that is in vain.
    pub async fn wait_for(&self, selector: &str) {
        while self.all(selector).is_empty() {
            drawn().await;
        }
    }

    pub async fn click_cell(&self, index: usize) {
        self.all("[data-cell]")[index].click();
        drawn().await;
    }

    pub async fn click_button(&self, label: &str) {
        let buttons = self.all("button:not([data-cell])");
        let name = |each: &HtmlElement| each.get_attribute("aria-label").or(each.text_content());
        buttons.iter().find(|each| name(each).unwrap() == label).unwrap().click();
        drawn().await;
    }
}

impl Drop for Page {
    fn drop(&mut self) {
        self.app.take().into_iter().for_each(AppHandle::destroy);
        self.root.remove();
    }
}

pub fn each_level_deals_its_own<P: Puzzles>() {
    each_deals_its_own::<P>(P::LEVELS.iter().copied());
}

pub fn each_deals_its_own<P: Puzzles>(levels: impl Iterator<Item = play_model::Level>) {
    for level in levels {
        let puzzle = P::deal(level, &mut Rng::new(1), Timestamp::default()).unwrap();
        assert_eq!(P::level_of(&puzzle), level);
    }
}

/// The messages in each language, for the eye and for the ear. A Fluent error fails the test.
pub fn in_every_language() -> Vec<Messages> {
    static LOCALES: Dir = include_dir!("$CARGO_MANIFEST_DIR/locales");
    let read = |language: Language| {
        let files = LOCALES.get_dir(language.tag).unwrap().files();
        let files = files.filter(|file| file.path().extension().unwrap() == "ftl");
        let source = Vec::from_iter(files.map(|file| file.contents_utf8().unwrap())).join("\n");
        Messages::translated(language, source).unwrap()
    };
    Language::all().map(read).flat_map(|messages| [messages.brief(), messages]).collect()
}

/// Checks that `advise` has words in each of `languages`, that no translation's are the English, and
/// that those for the eye colour all that the English does.
pub fn assert_translated(languages: &[Messages], advise: impl Fn(&Messages) -> Advice) {
    let sentences = |advice: &Advice| {
        [&advice.reasons[..], &[advice.place.clone(), advice.outcome.clone()]].concat()
    };
    let (english, translations) = languages.split_at(2);
    let english = Vec::from_iter(english.iter().map(&advise));
    for (messages, english) in translations.iter().zip(english.iter().cycle()) {
        let advice = &advise(messages);
        assert_eq!(advice.reasons.len(), english.reasons.len());
        for (words, source) in sentences(advice).iter().zip(&sentences(english)) {
            assert!(
                source.is_empty() || words != source && !words.contains(['{', '\n']),
                "{words}"
            );
            if messages.is_brief() {
                assert!(marks(words, advice).is_superset(&marks(source, english)), "{words}");
            }
        }
    }
}

/// The classes of the phrases that are picked out in `words`.
fn marks(words: &str, advice: &Advice) -> BTreeSet<&'static str> {
    marked::split(words, &advice.legend).into_iter().filter_map(|(_, class)| class).collect()
}

/// Stands in for the site's files, which the test runner does not serve.
pub fn answer_fetches_with(text: &str) {
    let install =
        js_sys::Function::new_with_args("text", "window.fetch = async () => new Response(text)");
    install.call1(&JsValue::NULL, &text.into()).unwrap();
}

/// One turn of the event loop is not enough: after 16 ms of work, Yew leaves the rest to a timer.
async fn drawn() {
    TimeoutFuture::new(0).await;
    yew::scheduler::flush().await;
}

#[wasm_bindgen_test]
async fn every_level_and_page_in_the_catalogue_opens() {
    for game in CATALOGUE {
        let about = (game.about)(&Messages::english());
        assert!(about.levels.iter().map(|text| &text.level).eq(game.levels));
        for text in about.levels {
            // A variant of Sudoku is dealt in a worker, and there is none here.
            let (source, name) = if game.slug == "sudoku" && text.level.mode.is_some() {
                let code = (game.deal)(text.level, &mut Rng::new(1), Timestamp::default());
                (Source::Puzzle(code.unwrap()), text.full_name)
            } else {
                (Source::Level(text.level), text.name)
            };
            let route = Route::board(game.slug, source);
            let page = Page::open(&route.to_path()).await;
            // A table's seats are chosen first.
            if !page.all(".table-form").is_empty() {
                page.click_button("Deal").await;
            }
            assert!(
                page.text("h1").starts_with(&format!("{} {name}", about.name)),
                "{}",
                page.text("h1")
            );
            if page.text("dialog h2") == "Ready?" {
                page.click_button("Start").await;
            }
            assert_eq!(page.all(".board [tabindex='0']").len(), 1, "{route:?}");
        }
        for (route, _) in about.pages {
            let page = Page::open(&route.to_path()).await;
            assert!(page.all(".trouble").is_empty() && page.all("h1").len() == 1, "{route:?}");
        }
    }
}

#[wasm_bindgen_test]
fn numbers_times_lists_and_dates_are_written_as_the_locale_writes_them() {
    let messages = Messages::english();
    let words = |count: u8| (1..=count).map(|number| number.to_string());
    assert_eq!(messages.number(12_345), "12,345");
    assert_eq!([245_000, 3_845_000].map(|millis| messages.time(millis)), ["4:05", "1:04:05"]);
    assert_eq!(
        [1, 2, 3].map(|count| messages.all_of(words(count))),
        ["1", "1 and 2", "1, 2 and 3"]
    );
    assert_eq!(messages.any_of(words(3)), "1, 2 or 3");
    let date = "2026-12-25".parse().unwrap();
    let in_language =
        |tag| in_every_language().into_iter().find(|each| each.language().tag == tag).unwrap();
    for (tag, number, day, first_weekday) in
        [("de", "12.345", "25. Dezember 2026", 0), ("ja", "12,345", "2026年12月25日", 6)]
    {
        let messages = in_language(tag);
        assert_eq!(messages.number(12_345), number);
        assert_eq!(messages.date(date, DateStyle::Long), day);
        assert_eq!(messages.first_weekday(), first_weekday);
    }
}
