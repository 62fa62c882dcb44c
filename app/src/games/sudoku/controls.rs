//! The digit pad and the rows of tools.

use sudoku_core::{Digit, Feedback};
use yew::prelude::*;

use super::input::{Input, PadKey, Pencil};
use super::{Sudoku, wording};
use crate::platform::dom;
use crate::settings;
use crate::shell::Scene;
use crate::widgets::{Button, element, group, list, maybe, on, piece, truth, when};

pub fn draw(scene: &Scene<Sudoku>, history: Html, help: Html) -> Html {
    let (view, is_pencil) = (scene.view, scene.game.is_pencil());
    let switch = |icon, label, is_on, input| {
        Button::tool(icon, label).pressed(is_on).sends(&scene.send, input)
    };
    let extra = view.has_tools.then(|| {
        let (send, state) =
            (scene.send.clone(), (is_pencil.then_some(view.pencil), view.is_digit_first));
        piece(state, move |&(pencil, is_digit_first)| extra_tools(pencil, is_digit_first, &send))
    });
    let notes = switch("notes", "Notes", is_pencil, Input::TogglePencil);
    let more = switch("tools", "Tools", view.has_tools, Input::ToggleTools);
    let kind = match view.pencil {
        _ if !is_pencil => "digits",
        Pencil::Colour => "paints",
        _ => "pencil",
    };
    let (feedback, held) =
        (scene.game.feedback(scene.settings.checking), view.is_digit_first.then_some(view.held));
    let pad = pad(kind, Some(feedback), held, &scene.send);
    list(vec![extra.unwrap_or_default(), group("div", "tools", [history, notes, help, more]), pad])
}

fn extra_tools(in_use: Option<Pencil>, is_digit_first: bool, send: &Callback<Input>) -> Html {
    let button = |button: Button, input| button.on(on(send, input));
    let pencil = |icon, label, pencil| {
        button(Button::tool(icon, label).pressed(in_use == Some(pencil)), Input::Use(pencil))
    };
    let digit_first = send.reform(move |_| {
        settings::INPUT.set(usize::from(!is_digit_first));
        Input::ToggleDigitFirst
    });
    let tools = [
        pencil("corner", "Corner", Pencil::Corner),
        pencil("centre", "Centre", Pencil::Centre),
        pencil("colour", "Colour", Pencil::Colour),
        button(Button::tool("fill", "Fill all"), Input::FillMarks),
        Button::tool("tap", "Digit first").pressed(is_digit_first).on(digit_first),
        button(
            Button { more: " to before my first mistake", ..Button::tool("rewind", "Rewind") },
            Input::Rewind,
        ),
    ];
    group("div", "tools extra", tools)
}

/// The keys 1 to 9 and Erase. With digit first, `held` is `Some`, and holds the key that is down.
pub fn pad(
    kind: &'static str,
    feedback: Option<Feedback>,
    held: Option<Option<PadKey>>,
    send: &Callback<Input>,
) -> Html {
    let is_held = |key| held.map(|held| held == Some(key));
    let key = |digit| {
        let left = feedback.map(|feedback| feedback.left(digit));
        Key { digit, left, is_held: is_held(Some(digit)) }
    };
    let (send, keys) = (send.clone(), Digit::all().map(key).collect::<Vec<_>>());
    piece((kind, keys, is_held(None)), move |&(kind, ref keys, holds_erase)| {
        let onclick = maybe(&send, |event: MouseEvent| {
            Some(Input::Pad(Some(Digit::all().nth(dom::numbered(&event, "data-key")?)?)))
        });
        let erase = Button { is_pressed: holds_erase, ..Button::tool("erase", "Erase") }
            .on(on(&send, Input::Pad(None)));
        let keys = keys.iter().map(|&key| piece(key, Key::draw));
        html! { <div class="pad" data-kind={kind} {onclick}>{list(keys.chain([erase]).collect())}</div> }
    })
}

#[derive(Clone, Copy, PartialEq)]
struct Key {
    digit: Digit,
    left: Option<u8>,
    is_held: Option<bool>,
}

impl Key {
    fn draw(&self) -> Html {
        let name = wording::digit(self.digit);
        let values = vec![
            "button".into(),
            format!("key paint-{name}{}", when(self.left == Some(0), " spent")).into(),
            (self.digit.get() - 1).to_string().into(),
            name.into(),
            self.left.map(wording::left).unwrap_or_default().into(),
            self.is_held.map_or("", truth).into(),
        ];
        let left = self.left.map(|left| if left == 0 { "✓".to_owned() } else { left.to_string() });
        let count =
            element("i", &["aria-hidden"], vec!["true".into()], left.unwrap_or_default().into());
        let keys = &["type", "class", "data-key", "aria-label", "aria-description", "aria-pressed"];
        element("button", keys, values, list(vec![name.into(), count.into()])).into()
    }
}
