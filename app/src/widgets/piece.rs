//! Pieces of a page, each drawn again only when it has changed.

use std::any::Any;
use std::rc::Rc;

use yew::html::Scope;
use yew::prelude::*;
use yew::virtual_dom::{Key, VComp};

/// What `draw` makes of `state`. While the state stays equal, the last drawing stays as it is, with
/// its handlers. So `draw` may capture callbacks, but whatever it shows must come from `state`.
pub fn piece<T: PartialEq + 'static>(state: T, draw: impl Fn(&T) -> Html + 'static) -> Html {
    erased(Box::new((state, draw)), None)
}

pub(super) trait Piece: Any {
    fn draw(&self) -> Html;
    fn is_same(&self, other: &dyn Any) -> bool;
    /// Called once, with a way to have the piece drawn again: any message does that.
    fn attach(&self, _: &Scope<Drawn>) {}
}

impl<T: PartialEq + 'static, F: Fn(&T) -> Html + 'static> Piece for (T, F) {
    fn draw(&self) -> Html {
        self.1(&self.0)
    }

    fn is_same(&self, other: &dyn Any) -> bool {
        other.downcast_ref::<Self>().is_some_and(|other| self.0 == other.0)
    }
}

#[derive(Properties)]
pub(super) struct Props {
    piece: Box<dyn Piece>,
}

impl PartialEq for Props {
    fn eq(&self, other: &Self) -> bool {
        self.piece.is_same(&*other.piece)
    }
}

/// One component serves every kind of piece.
pub(super) struct Drawn;

impl Component for Drawn {
    type Message = ();
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        context.props().piece.attach(context.link());
        Self
    }

    fn view(&self, context: &Context<Self>) -> Html {
        context.props().piece.draw()
    }
}

pub(super) fn erased(piece: Box<dyn Piece>, key: Option<Key>) -> Html {
    VComp::new::<Drawn>(Rc::new(Props { piece }), key).into()
}
