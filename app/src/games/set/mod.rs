//! Set.

mod board;
mod face;
mod pace;
#[cfg(test)]
mod tests;
mod tutorial;
mod wording;

use std::rc::Rc;

use game_session::review::{Happening, Moment};
use game_session::{Date, Game, Level, Rng, Session, Tally};
use setgame_core::{Card, Difficulty, Hint, Mode, Move, Play, Puzzle, Selection, Trio};
use wording::Palette;
use yew::prelude::*;

use crate::platform::clock::GameClock;
use crate::platform::dom;
use crate::platform::keys::{Direction, Key, KeyPress};
use crate::settings::Settings;
use crate::shell::{Advice, GameInfo, GameUi, LevelInfo, Message, Reaction, Scene, Stage};
use crate::widgets::{facts, list};

/// The key that picks each slot, by its place on the keyboard.
const KEYS: [&str; 21] = [
    "Digit1", "Digit2", "Digit3", "KeyQ", "KeyW", "KeyE", "KeyA", "KeyS", "KeyD", "KeyZ", "KeyX",
    "KeyC", "Digit4", "Digit5", "Digit6", "Digit7", "Digit8", "Digit9", "KeyV", "KeyB", "KeyN",
];

pub struct Set;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    Pick(usize),
    /// An arrow key, with the number of columns on the screen.
    Step(Direction, usize),
    Focus(usize),
    ReadAll,
}

#[derive(Clone, Default, PartialEq)]
pub struct View {
    selection: Selection,
    cursor: usize,
    /// Three cards to point out: a miss just made, or a claim in the review.
    claim: Option<(Trio, bool)>,
    /// The position at the last pick. Cards that have come since are marked as new.
    seen: Option<Rc<Play>>,
}

impl GameUi for Set {
    type Game = Play;
    type View = View;
    type Input = Input;
    type Hint = Hint;

    const INFO: &'static GameInfo = &wording::INFO;

    fn deal(level: &LevelInfo, rng: &mut Rng) -> Option<Puzzle> {
        let difficulty = Difficulty::from_slug(level.path.split('/').next()?)?;
        Some(Puzzle::deal(
            difficulty,
            if level.mode == 0 { Mode::Endless } else { Mode::ClearDeck },
            rng,
        ))
    }

    fn daily(date: Date) -> Option<Puzzle> {
        Some(setgame_core::daily(date))
    }

    fn daily_name(_: Date) -> &'static str {
        wording::DAILY
    }

    fn level_of(puzzle: &Puzzle) -> &'static LevelInfo {
        let mode = usize::from(puzzle.mode() != Mode::Endless);
        &Self::INFO.levels[mode * Difficulty::ALL.len() + puzzle.difficulty() as usize]
    }

    fn page(path: &str) -> Option<Html> {
        (path == "learn").then(|| html! { <tutorial::Tutorial /> })
    }

    fn key(press: &KeyPress, play: &Play) -> Option<Input> {
        let slot = KEYS.iter().take(play.board().len()).position(|&code| code == press.code);
        match press.key {
            Key::Undo | Key::Redo => None,
            _ if slot.is_some() => slot.map(Input::Pick),
            Key::Arrow(direction) => Some(Input::Step(direction, dom::board_columns())),
            Key::Character('l') => Some(Input::ReadAll),
            _ => None,
        }
    }

    fn react(
        session: &Session<Play>,
        view: &mut View,
        input: Input,
        settings: Settings,
    ) -> Reaction<Play> {
        let (play, palette) = (&**session.game(), Palette::of(settings));
        match input {
            Input::Pick(slot)
                if play.board().get(slot).is_some_and(Option::is_some) && !play.is_won() =>
            {
                let request;
                (view.selection, request) = view.selection.pick(slot);
                (view.cursor, view.claim, view.seen) = (slot, None, Some(session.game().clone()));
                let Some(Move::Claim(slots)) = request else {
                    return Reaction::say(Message::spoken(wording::picked(
                        play,
                        slot,
                        view.selection,
                        palette,
                    )));
                };
                let Some(cards) = play.cards(slots) else { return Reaction::none() };
                view.claim = (!Card::is_set(cards)).then_some((slots, false));
                let message = match view.claim {
                    Some(_) => Some(wording::miss(cards, palette)),
                    // Planning draws new cards, so it is not done twice where nothing can be refused.
                    None if play.claimed().is_empty() => None,
                    None => play
                        .plan(&Move::Claim(slots))
                        .is_none()
                        .then(|| wording::ALREADY_FOUND.to_owned()),
                };
                Reaction { message: message.map(Message::shown), ..Reaction::play(request) }
            }
            Input::Pick(_) => Reaction::none(),
            Input::Step(direction, columns) => {
                view.cursor = direction.step(view.cursor, columns, play.board().len());
                Reaction::focus()
            }
            Input::Focus(slot) => {
                view.cursor = slot;
                Reaction::none()
            }
            Input::ReadAll => Reaction::say(Message::spoken(wording::all_cards(play, palette))),
        }
    }

    fn settle(view: &mut View) {
        (view.selection, view.claim) = Default::default();
    }

    fn describe(before: &Play, after: &Play, settings: Settings) -> String {
        wording::change(before, after, Palette::of(settings))
    }

    fn hint(play: &Play) -> Option<Hint> {
        play.hint()
    }

    fn advise(_: &Play, hint: &Hint, settings: Settings) -> Advice {
        wording::advise(hint, Palette::of(settings))
    }

    fn follow(hint: &Hint, _: Settings) -> Move {
        Move::Claim(hint.slots)
    }

    fn board(scene: &Scene<Self>) -> Html {
        let hinted = scene.hint.map_or(&[][..], |(hint, stage)| {
            &hint.slots[..if stage == Stage::Where { 1 } else { 2 }]
        });
        // A miss gives way to a hint.
        let claim = scene.view.claim.filter(|&(_, is_set)| is_set || hinted.is_empty());
        board::draw(
            scene.game.board(),
            &View { claim, ..scene.view.clone() },
            hinted,
            Palette::of(scene.settings),
            &scene.send,
        )
    }

    fn progress(scene: &Scene<Self>, tally: Tally, clock: &GameClock, _: bool) -> Html {
        let play = scene.game;
        let claimed = play.claimed().iter().filter_map(|&slots| play.cards(slots));
        let figures = wording::progress(play, tally, clock.elapsed(), scene.settings.hides_timer);
        list(vec![
            facts(&figures),
            board::small_sets(claimed.collect(), Palette::of(scene.settings)),
        ])
    }

    fn result(session: &Session<Play>) -> Vec<(&'static str, String)> {
        let found = session.game().found();
        vec![
            ("Sets found", found.to_string()),
            ("Pace", wording::pace(found, session.last_move_at())),
        ]
    }

    fn run(play: &Play) -> Option<u32> {
        (play.puzzle().mode() == Mode::Endless).then(|| play.found())
    }

    fn recall(moment: &Moment<Play>, settings: Settings) -> (String, View) {
        let Happening::Change(change, _) = &moment.happening else {
            return (
                wording::taken_back(moment.happening == Happening::Undo).to_owned(),
                View::default(),
            );
        };
        let words = moment
            .before
            .cards(change.slots())
            .map(|cards| wording::recalled(cards, Palette::of(settings)));
        (
            words.unwrap_or_default(),
            View { claim: Some((change.slots(), !moment.is_mistake())), ..View::default() },
        )
    }

    fn review_notes(moments: &[Moment<Play>], index: usize, settings: Settings) -> Html {
        pace::notes(moments, index, Palette::of(settings))
    }
}
