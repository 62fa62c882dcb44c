//! Choosing a difficulty.

use game_session::{Summary, shelf};
use yew::prelude::*;

use crate::platform::{address, storage};
use crate::shell::{self, GameInfo, LevelInfo, Source};
use crate::widgets::{choices, format, group, link, list, page, tag, text};
use crate::{games, route};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub game: &'static GameInfo,
}

fn preference(game: &GameInfo) -> String {
    format!("level.{}", game.slug)
}

#[component]
pub fn Picker(&Props { game }: &Props) -> Html {
    let last = storage::with(|vault| vault.preference(&preference(game)));
    let last = game.levels.iter().find(|level| Some(level.path) == last.as_deref());
    let mode = use_state(|| last.map_or(0, |level| level.mode));
    use_effect(move || {
        let chore = games::find(game.slug).map(shell::deal_ahead);
        || drop(chore)
    });
    let mut saves = storage::with(|vault| shelf::saves(vault));
    saves.retain(|(_, save)| save.is_under_way);

    let offered: Vec<_> = game.levels.iter().filter(|level| level.mode == *mode).collect();
    let rows = offered.iter().enumerate().map(|(rank, &level)| {
        let path = Source::Level(level).path(game);
        let waiting = saves.iter().find(|(name, _)| *name == path).map(|(_, save)| save);
        row(game, level, (rank + 1, offered.len()), waiting, last == Some(level))
    });
    let visitors = saves.iter().filter_map(|(path, save)| {
        let (_, source) = route::board(path).filter(|(entry, _)| entry.info == game)?;
        let name = match source {
            Source::Level(_) => return None,
            Source::Daily(date) => format!("Daily, {}", format::date(date?)),
            _ => "Linked puzzle".to_owned(),
        };
        Some(tag(
            "li",
            "",
            link("level", path, list(vec![text("b", "", &name), continue_badge(save)])),
        ))
    });
    let levels = tag("ul", "levels", list(rows.chain(visitors).collect()));

    let chosen = *mode;
    let modes = (game.modes.len() > 1).then(|| {
        choices("Mode", game.modes, chosen, &Callback::from(move |index| mode.set(index)))
    });
    let pages = game
        .pages
        .iter()
        .map(|(path, name)| link("button", &format!("{}/{path}", game.slug), (*name).into()));
    let about = [
        text("h2", "", "How to play"),
        shell::how_to_play(game),
        tag("div", "buttons", list(pages.collect())),
    ];
    let choosing = [text("h2", "", "Choose a difficulty"), modes.unwrap_or_default(), levels];
    page(
        game.name,
        "",
        "picker",
        vec![group("section", "stack", choosing), group("section", "card stack", about)],
    )
}

fn continue_badge(save: &Summary) -> Html {
    text("span", "badge", &format!("Continue {}", format::time(save.elapsed)))
}

fn row(
    game: &'static GameInfo,
    level: &'static LevelInfo,
    (rank, of): (usize, usize),
    waiting: Option<&Summary>,
    is_last: bool,
) -> Html {
    let onclick = move |_| {
        storage::with(|vault| vault.set_preference(&preference(game), level.path));
        shell::enter_level(game, level);
    };
    let pips = (0..of).map(|pip| tag("i", if pip < rank { "on" } else { "" }, Html::default()));
    let contents = [
        text("b", "", level.name),
        text("span", "blurb", level.blurb),
        waiting.map_or_else(|| tag("span", "pips", list(pips.collect())), continue_badge),
    ];
    html! {
        <li>
            <a class="level" href={address::href(&Source::Level(level).path(game))} {onclick}
                aria-current={is_last.then_some("true")} data-start={is_last.then_some("")}>
                {list(contents.into())}
            </a>
        </li>
    }
}
