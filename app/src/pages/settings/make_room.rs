use game_session::{Slot, Vault};
use i18n_embed_fl::fl;
use yew::platform::spawn_local;
use yew::prelude::*;

use crate::components::{Button, ConfirmDialog};
use crate::context::{use_messages, use_storage};
use crate::games::CATALOGUE;
use crate::platform::page;

#[derive(PartialEq, Properties)]
pub struct MakeRoomProps {
    pub on_report: Callback<String>,
}

/// A game under way.
#[derive(Clone, PartialEq)]
struct Save {
    slot: String,
    name: String,
}

/// When storage is full: the games under way, oldest first, for the player to choose which goes.
#[component]
pub fn MakeRoom(MakeRoomProps { on_report }: &MakeRoomProps) -> Html {
    let messages = use_messages();
    let storage = use_storage();
    let chosen = use_state(|| None::<Save>);
    let area = use_node_ref();
    use_effect_with(area.clone(), |area| {
        // The page goes to its top as it opens, which is after this effect.
        let area = area.clone();
        spawn_local(async move { page::reveal(&area) });
    });

    let mut saves = Vec::new();
    for game in CATALOGUE {
        for (source, save) in
            [game.discarded_games(storage.read()), game.games_under_way(storage.read())].concat()
        {
            let name = fl!(
                messages,
                "make-room-game",
                game = (game.about)(&messages).name,
                puzzle = game.save_name(&messages, &source, &save),
                time = messages.time(save.elapsed)
            );
            saves.push((save.saved, Save { slot: source.slot(game.slug), name }));
        }
    }
    saves.sort_by_cached_key(|(saved, _)| *saved);
    let latest = saves.last().map(|(_, save)| save.slot.clone());

    let choose = use_callback(chosen.setter(), |save, chosen| chosen.set(save));
    let delete = |Save { slot, name }: Save| {
        let (messages, storage, choose) = (messages.clone(), storage.clone(), choose.clone());
        let on_report = on_report.clone();
        Callback::from(move |()| {
            choose.emit(None);
            storage.write(|vault| {
                Slot::new(&slot).clear(vault);
                vault.retry();
            });
            on_report.emit(if storage.ask(Vault::is_full) {
                fl!(messages, "make-room-still-full", name = name.as_str())
            } else {
                fl!(messages, "make-room-done", name = name.as_str())
            });
        })
    };

    html! {
        <div ref={area} class="stack">
            <p>{ fl!(messages, "make-room", count = saves.len()) }</p>
            <ul class="saves">
                for (_, save) in saves {
                    <li>
                        <span>
                            { &save.name }
                            if latest.as_ref() == Some(&save.slot) {
                                { " " }<span class="badge">{ fl!(messages, "make-room-latest") }</span>
                            }
                        </span>
                        <Button
                            label={fl!(messages, "make-room-delete")}
                            full_label={fl!(messages, "make-room-delete-game", name = save.name.as_str())}
                            onclick={choose.reform(move |_| Some(save.clone()))}
                        />
                    </li>
                }
            </ul>
            if let Some(save) = &*chosen {
                <ConfirmDialog
                    title={fl!(messages, "make-room-question")}
                    confirm_label={fl!(messages, "make-room-delete")}
                    on_confirm={delete(save.clone())}
                    on_cancel={choose.reform(|()| None)}
                >
                    <p>{ fl!(messages, "make-room-warning", name = save.name.as_str()) }</p>
                </ConfirmDialog>
            }
        </div>
    }
}
