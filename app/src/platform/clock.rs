//! The time, and long work done a little at a time.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use game_session::{Date, Millis, Stopwatch, Timestamp};
use gloo_timers::callback::Timeout;
use wasm_bindgen::JsValue;
use web_sys::Performance;

/// A wait that lets the next frame be drawn first.
pub const AFTER_A_FRAME: Millis = 20;

fn performance() -> Option<Performance> {
    thread_local! {
        static PERFORMANCE: Option<Performance> = web_sys::window().and_then(|window| window.performance());
    }
    PERFORMANCE.with(Clone::clone)
}

/// Milliseconds on a clock that never jumps.
fn steady() -> u64 {
    performance().map_or(0.0, |performance| performance.now()) as u64
}

pub fn now() -> Timestamp {
    Timestamp::from_unix((js_sys::Date::now() / 1000.0) as u64)
}

/// The date on the player's own calendar at `moment`.
pub fn local_date(moment: Timestamp) -> Date {
    let date = js_sys::Date::new(&JsValue::from_f64(moment.unix() as f64 * 1000.0));
    Date::new(date.get_full_year(), date.get_month() + 1, date.get_date()).unwrap_or(Date::FIRST)
}

pub fn today() -> Date {
    local_date(now())
}

/// Runs `work` as a User Timing measure, which profilers and `cargo xtask measure` pick up.
pub fn measured<T>(name: &str, work: impl FnOnce() -> T) -> T {
    let Some(performance) = performance() else { return work() };
    let _ = performance.mark(name);
    let result = work();
    let _ = performance.measure_with_start_mark(name, name);
    performance.clear_marks_with_mark_name(name);
    performance.clear_measures_with_measure_name(name);
    result
}

/// A game's clock. It lives outside the reducer, so that a tick draws no cell.
#[derive(Clone, Default)]
pub struct GameClock(Rc<Cell<Stopwatch>>);

impl GameClock {
    pub fn elapsed(&self) -> Millis {
        self.0.get().elapsed(steady())
    }

    pub fn set(&self, elapsed: Millis) {
        let mut watch = self.0.get();
        watch.set(elapsed, steady());
        self.0.set(watch);
    }

    pub fn run(&self, running: bool) {
        let mut watch = self.0.get();
        watch.run(running, steady());
        self.0.set(watch);
    }
}

impl PartialEq for GameClock {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

/// Work that goes on between frames until it is done or this is dropped.
pub struct Chore(Rc<RefCell<Option<Timeout>>>);

impl Chore {
    /// Once the page has been drawn, calls `slice` again and again until it returns `false`. It is
    /// passed a test of whether it still has time, and should return soon after that fails.
    pub fn start(slice: impl FnMut(&dyn Fn() -> bool) -> bool + 'static) -> Self {
        let chore = Self(Rc::default());
        Self::schedule(&chore.0, AFTER_A_FRAME, Box::new(slice));
        chore
    }

    #[allow(clippy::type_complexity, reason = "the boxed form of the closure above")]
    fn schedule(
        timer: &Rc<RefCell<Option<Timeout>>>,
        wait: Millis,
        mut slice: Box<dyn FnMut(&dyn Fn() -> bool) -> bool>,
    ) {
        const SLICE_MILLIS: u64 = 10;
        let weak = Rc::downgrade(timer);
        timer.replace(Some(Timeout::new(wait, move || {
            let end = steady() + SLICE_MILLIS;
            if let (true, Some(timer)) = (slice(&|| steady() < end), weak.upgrade()) {
                Self::schedule(&timer, 0, slice);
            }
        })));
    }
}
