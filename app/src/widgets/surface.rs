//! What is played on: many cells, of which a move changes few.
//!
//! Two things that Yew would do for each move are too slow here. It would offer every cell its
//! properties again; a surface tells only the cells that have changed. And it hears each kind of event
//! at the app's root, wherever on the page it happens, and walks up from the target with several calls
//! to the browser at each step; a surface listens for itself.

use std::any::Any;
use std::cell::RefCell;
use std::rc::Rc;

use gloo_events::EventListener;
use yew::html::Scope;
use yew::prelude::*;
use yew::virtual_dom::VTag;

use super::piece::{self, Drawn, Piece};
use crate::platform::dom;

pub struct Surface<T> {
    /// All that each cell shows.
    pub cells: Vec<T>,
    pub draw: fn(&T) -> Html,
    /// The element that holds the drawn cells. It is made again only when their number changes.
    pub frame: fn(Vec<Html>) -> VTag,
    /// The events that `hear` is told of, by name.
    pub events: &'static [&'static str],
    pub hear: Callback<(&'static str, Event)>,
}

impl<T: PartialEq + 'static> From<Surface<T>> for Html {
    fn from(Surface { cells, draw, frame, events, hear }: Surface<T>) -> Self {
        erased(Rc::new(Plan {
            count: cells.len(),
            cells: Box::new((cells, draw)),
            frame,
            events,
            hear,
        }))
    }
}

/// Apart, so that it is compiled once.
fn erased(plan: Rc<Plan>) -> Html {
    html! { <Frame {plan} /> }
}

/// A [`Surface`] of any kind.
struct Plan {
    count: usize,
    cells: Box<dyn Cells>,
    frame: fn(Vec<Html>) -> VTag,
    events: &'static [&'static str],
    hear: Callback<(&'static str, Event)>,
}

trait Cells: Any {
    fn draw(&self, index: usize) -> Html;
    fn is_same(&self, other: &dyn Any, index: usize) -> bool;
}

impl<T: PartialEq + 'static> Cells for (Vec<T>, fn(&T) -> Html) {
    fn draw(&self, index: usize) -> Html {
        self.0.get(index).map(self.1).unwrap_or_default()
    }

    fn is_same(&self, other: &dyn Any, index: usize) -> bool {
        other.downcast_ref::<Self>().is_some_and(|other| self.0.get(index) == other.0.get(index))
    }
}

/// What a frame shares with its cells and its listeners.
struct Shared {
    plan: RefCell<Rc<Plan>>,
    cells: RefCell<Vec<Option<Scope<Drawn>>>>,
}

#[derive(Properties)]
struct FrameProps {
    plan: Rc<Plan>,
}

impl PartialEq for FrameProps {
    fn eq(&self, _: &Self) -> bool {
        false
    }
}

/// Not a function component, which could not take new properties without being drawn again.
struct Frame {
    shared: Rc<Shared>,
    node: NodeRef,
    listeners: Vec<EventListener>,
}

impl Component for Frame {
    type Message = ();
    type Properties = FrameProps;

    fn create(context: &Context<Self>) -> Self {
        let plan = RefCell::new(context.props().plan.clone());
        let shared = Rc::new(Shared { plan, cells: RefCell::default() });
        Self { shared, node: NodeRef::default(), listeners: Vec::new() }
    }

    fn changed(&mut self, context: &Context<Self>, _: &FrameProps) -> bool {
        let plan = &context.props().plan;
        let before = self.shared.plan.replace(plan.clone());
        for (index, cell) in self.shared.cells.borrow().iter().enumerate() {
            if let (false, Some(cell)) = (plan.cells.is_same(&*before.cells, index), cell) {
                cell.send_message(());
            }
        }
        plan.count != before.count
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let plan = &context.props().plan;
        self.shared.cells.borrow_mut().resize(plan.count, None);
        // Without keys, a change in the number would put the focused element in another place.
        let cell = |index: usize| {
            piece::erased(Box::new(Cell { shared: self.shared.clone(), index }), Some(index.into()))
        };
        let mut frame = (plan.frame)((0..plan.count).map(cell).collect());
        frame.node_ref = self.node.clone();
        frame.into()
    }

    fn rendered(&mut self, context: &Context<Self>, is_first: bool) {
        let (Some(node), true) = (self.node.get(), is_first) else { return };
        for &name in context.props().plan.events {
            let shared = self.shared.clone();
            let hear = move |event: &Event| {
                let hear = shared.plan.borrow().hear.clone();
                hear.emit((name, event.clone()));
            };
            self.listeners.push(dom::listen_on(&node, name, Box::new(hear)));
        }
    }
}

struct Cell {
    shared: Rc<Shared>,
    index: usize,
}

impl Piece for Cell {
    fn draw(&self) -> Html {
        self.shared.plan.borrow().cells.draw(self.index)
    }

    /// Its key keeps it in its place, and its frame tells it of any change.
    fn is_same(&self, _: &dyn Any) -> bool {
        true
    }

    fn attach(&self, scope: &Scope<Drawn>) {
        if let Some(place) = self.shared.cells.borrow_mut().get_mut(self.index) {
            *place = Some(scope.clone());
        }
    }
}
