//! The service worker: installing it, and offering the release that it has fetched.

use game_session::Millis;
use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{ServiceWorkerContainer, ServiceWorkerRegistration};

use super::dom;
use super::notices::{self, Notice};

/// The site's build names its worker here. A page from `trunk serve` has no such tag.
const WORKER_TAG: &str = "meta[name=triptych-worker]";

/// A worker that starts while the first page is drawn takes the processor from it.
const HEAD_START: Millis = 250;

fn container() -> Option<ServiceWorkerContainer> {
    // Missing without HTTPS, and a getter that throws in a sandboxed frame.
    let container =
        js_sys::Reflect::get(&web_sys::window()?.navigator(), &"serviceWorker".into()).ok()?;
    container.is_object().then(|| container.unchecked_into())
}

async fn registration(promise: js_sys::Promise) -> Option<ServiceWorkerRegistration> {
    JsFuture::from(promise).await.ok()?.dyn_into().ok()
}

/// Installs the worker, once the first page has had time to be drawn.
pub fn start() {
    Timeout::new(HEAD_START, register).forget();
}

fn register() {
    let script = dom::find(WORKER_TAG).and_then(|tag| tag.get_attribute("content"));
    let (Some(container), Some(script)) = (container(), script) else { return };
    spawn_local(async move {
        let Some(registration) = registration(container.register(&script)).await else { return };
        offer_when_ready(&registration);
        let watched = registration.clone();
        EventListener::new(&registration, "updatefound", move |_| offer_when_ready(&watched))
            .forget();
        // An installed copy may stay open for weeks, so look again whenever it comes back into view.
        let look = move |_: &_| {
            if let (false, Ok(promise)) = (dom::is_hidden(), registration.update()) {
                spawn_local(async { drop(JsFuture::from(promise).await) });
            }
        };
        std::mem::forget(dom::listen("visibilitychange", Box::new(look)));
    });
}

fn offer_when_ready(registration: &ServiceWorkerRegistration) {
    // The first worker of all has no release to replace.
    if registration.active().is_none() {
        return;
    }
    if registration.waiting().is_some() {
        notices::post(Notice::Update);
    } else if let Some(installing) = registration.installing() {
        let registration = registration.clone();
        EventListener::once(&installing, "statechange", move |_| offer_when_ready(&registration))
            .forget();
    }
}

/// Lets the waiting release take over, and reloads into it.
pub fn accept_update() {
    let reload = || drop(web_sys::window().map(|window| window.location().reload()));
    let Some(container) = container() else { return };
    spawn_local(async move {
        match registration(container.get_registration()).await.and_then(|found| found.waiting()) {
            Some(waiting) => {
                EventListener::new(&waiting, "statechange", move |_| reload()).forget();
                let _ = waiting.post_message(&"take-over".into());
            }
            // Another tab has accepted it already.
            None => reload(),
        }
    });
}
