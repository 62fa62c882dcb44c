//! Mounting pages in a real browser, for the component tests.

use game_session::Rng;
use gloo_storage::{LocalStorage, Storage};
use gloo_timers::future::TimeoutFuture;
use wasm_bindgen::JsCast;
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};
use web_sys::HtmlElement;
use yew::AppHandle;
use yew::prelude::*;

use crate::games::CATALOGUE;
use crate::platform::dom;
use crate::route;
use crate::shell::{GameUi, Source};

wasm_bindgen_test_configure!(run_in_browser);

#[derive(Properties, PartialEq)]
struct Props {
    path: String,
}

#[component]
fn Host(props: &Props) -> Html {
    route::page(&props.path)
}

/// A page that is in the document until this is dropped.
pub struct Page {
    root: HtmlElement,
    app: Option<AppHandle<Host>>,
}

impl Page {
    /// Opens `path` with nothing stored.
    pub async fn open(path: &str) -> Self {
        drawn().await;
        LocalStorage::clear();
        let root = dom::create("div").unwrap();
        dom::find("body").unwrap().append_child(&root).unwrap();
        let props = Props { path: path.to_owned() };
        let app = yew::Renderer::<Host>::with_root_and_props(root.clone().into(), props).render();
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

pub fn each_level_deals_its_own<U: GameUi>() {
    for level in U::INFO.levels {
        assert_eq!(U::level_of(&U::deal(level, &mut Rng::new(1)).unwrap()), level);
    }
}

/// Stands in for the site's files, which the test runner does not serve.
pub fn answer_fetches_with(text: &str) {
    let install =
        js_sys::Function::new_with_args("text", "window.fetch = async () => new Response(text)");
    install.call1(&wasm_bindgen::JsValue::NULL, &text.into()).unwrap();
}

/// One turn of the event loop is not enough: after 16 ms of work, Yew leaves the rest to a timer.
async fn drawn() {
    TimeoutFuture::new(0).await;
    yew::scheduler::flush().await;
}

#[wasm_bindgen_test]
async fn every_level_and_page_in_the_catalogue_opens() {
    for game in CATALOGUE.iter().map(|entry| entry.info) {
        for level in game.levels {
            let page = Page::open(&Source::Level(level).path(game)).await;
            assert!(page.text("h1").starts_with(&format!("{} {}", game.name, level.name)));
            assert_eq!(page.all(".board [tabindex='0']").len(), 1, "{}", level.path);
        }
        for (path, _) in game.pages {
            let page = Page::open(&format!("{}/{path}", game.slug)).await;
            assert!(page.all(".trouble").is_empty(), "{path}");
        }
    }
}
