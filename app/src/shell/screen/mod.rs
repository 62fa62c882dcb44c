//! A board's page: one component that joins the reducer to the keeper, the keyboard and the view.

mod chrome;
pub mod coach;
pub mod dialogs;
mod opening;
mod review;
mod spoken;
mod timer;
mod view;

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use game_session::stats::Counts;
use gloo_events::EventListener;
pub use opening::open;
use yew::prelude::*;

use super::keeper::Keeper;
use super::state::{Command, Counters, Event, Overlay, Phase, State};
use super::table::{Input, Table};
use super::{Entry, Source, dealer, enter_level};
use crate::platform::clock::GameClock;
use crate::platform::keys::{self, Direction, Key, KeyPress};
use crate::platform::{address, dom, storage};

/// What the controls ask for that reaches beyond the reducer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Request {
    Command(Command),
    /// Asks first, if that would discard progress.
    NewGame,
    ConfirmedNewGame,
    Restart,
    Back,
}

/// A board as it was opened, and what lasts as long as its page.
struct Board {
    game: &'static Entry,
    source: Source,
    first: Box<dyn Table>,
    clock: GameClock,
    hides_timer: bool,
    keeper: RefCell<Keeper>,
    /// The counters at the last drawing, and whether the game was being timed.
    drawn: Cell<Option<(Counters, bool)>>,
}

#[derive(Properties)]
struct Props {
    board: Rc<Board>,
}

/// A page is keyed by its route, so its board is the same for as long as it lasts.
impl PartialEq for Props {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

/// What listeners hold. However old it is, it sees the latest state.
#[derive(Clone)]
struct Screen {
    board: Rc<Board>,
    state: UseReducerHandle<State>,
}

#[component]
fn GameScreen(props: &Props) -> Html {
    let board = props.board.clone();
    let screen = Screen { state: use_reducer(|| State::new(board.first.clone())), board };
    let (drawn, mounted) = (screen.clone(), screen.clone());
    use_effect(move || drawn.after_drawing());
    use_effect_with((), move |()| {
        let listeners = mounted.listen();
        move || {
            drop(listeners);
            mounted.keep();
        }
    });
    view::screen(&screen)
}

impl Screen {
    /// A handle keeps alive every state that is read through it, so each event gets a fresh copy.
    fn listen(&self) -> [Option<EventListener>; 4] {
        let on = |event, handle: fn(&Self)| {
            let screen = self.clone();
            dom::listen(event, Box::new(move |_| handle(&screen.clone())))
        };
        let screen = self.clone();
        [
            on("visibilitychange", Self::keep),
            on("pagehide", Self::keep),
            on("storage", Self::catch_up),
            keys::listen(Box::new(move |press| screen.clone().press(press))),
        ]
    }

    fn after_drawing(&self) {
        let (state, now) = (&*self.state, self.state.counters);
        let Some((before, was_timed)) = self.board.drawn.replace(Some((now, state.is_timed())))
        else {
            return self.keep();
        };
        if before.changes != now.changes || was_timed != state.is_timed() {
            self.keep();
        }
        let lesson = state.coaching.as_ref().and_then(|(advice, _)| advice.lesson);
        if let Some((slug, _)) = lesson.filter(|_| before.hints != now.hints) {
            let _ = storage::with(|vault| Counts::bump(vault, slug));
        }
        if before.focusings != now.focusings || dom::is_focus_lost() {
            let _ = dom::focus(".controls [data-start]") || dom::focus_board();
        }
    }

    /// Starts or stops the clock, and saves.
    fn keep(&self) {
        self.board.clock.run(self.state.is_timed() && !dom::is_hidden());
        let newer = self.board.keeper.borrow_mut().keep(self.state.real());
        self.replace(newer);
    }

    fn catch_up(&self) {
        let newer = self.board.keeper.borrow_mut().newer();
        self.replace(newer);
    }

    fn replace(&self, table: Option<Box<dyn Table>>) {
        table.into_iter().for_each(|table| self.state.dispatch(Event::Replace(table)));
    }

    fn input(&self, input: Input) {
        self.state.dispatch(Event::Input(input, self.board.clock.elapsed()));
    }

    fn command(&self, command: Command) {
        self.state.dispatch(Event::Command(command, self.board.clock.elapsed()));
    }

    /// Whether the press meant anything.
    fn press(&self, press: &KeyPress) -> bool {
        let state = &*self.state;
        let closes_hint = press.key == Key::Escape && state.coaching.is_some();
        let is_for_game = state.overlay.is_none() && !state.is_reviewing() && !closes_hint;
        if let Some(input) = is_for_game.then(|| state.table.key(press)).flatten() {
            self.input(input);
            return true;
        }
        let command = shortcut(press.key, state.overlay, state.phase, state.is_timed());
        command.inspect(|&command| self.command(command)).is_some()
    }

    fn request(&self, request: Request) {
        let Board { game, source, clock, keeper, .. } = &*self.board;
        let standing = self.state.real().standing();
        let give_up = || {
            if standing.is_under_way() {
                keeper.borrow().give_up();
            }
        };
        let start = |table| {
            give_up();
            clock.set(0);
            self.state.dispatch(Event::Replace(table));
        };
        match (request, source) {
            (Request::Command(command), _) => self.command(command),
            (Request::NewGame, Source::Level(_)) if standing.is_under_way() => {
                self.command(Command::Open(Overlay::ConfirmNew));
            }
            (Request::NewGame | Request::ConfirmedNewGame, Source::Level(level)) => {
                dealer::deal(game, level).into_iter().for_each(start);
            }
            // A linked or daily puzzle keeps its slot; the new game is one of its level.
            (Request::NewGame | Request::ConfirmedNewGame, _) => {
                enter_level(game.info, standing.level);
                address::go(&Source::Level(standing.level).path(game.info));
            }
            (Request::Restart, _) => start(self.state.real().restart()),
            (Request::Back, _) if self.state.phase != Phase::Playing => {
                self.command(Command::StepOut);
            }
            (Request::Back, _) => {
                if game.info.back_discards && !matches!(source, Source::Daily(_)) {
                    give_up();
                    keeper.borrow_mut().discard();
                }
                address::go(source.menu(game.info));
            }
        }
    }
}

/// The keys that every game has.
fn shortcut(key: Key, overlay: Option<Overlay>, phase: Phase, is_timed: bool) -> Option<Command> {
    Some(match (key, overlay, phase) {
        (Key::Character('p'), Some(Overlay::Pause), _) => Command::Close,
        (_, Some(_), _) => return None,
        (Key::Character('?'), ..) => Command::Open(Overlay::Keys),
        (Key::Arrow(Direction::Left), _, Phase::Reviewing(index)) => {
            Command::Review(index.saturating_sub(1))
        }
        (Key::Arrow(Direction::Right), _, Phase::Reviewing(index)) => Command::Review(index + 1),
        (_, _, Phase::Reviewing(_)) => return None,
        (Key::Undo, ..) => Command::Undo,
        (Key::Redo, ..) => Command::Redo,
        (Key::Character('h'), ..) => Command::Hint,
        (Key::Character('p'), ..) if is_timed => Command::Open(Overlay::Pause),
        (Key::Escape, ..) => Command::CloseHint,
        _ => return None,
    })
}
