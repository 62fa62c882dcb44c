//! Elements made by a call. These are smaller than the code that `html!` expands to, and quicker: it
//! puts every class that is not a literal through a hash set.

use yew::prelude::*;
use yew::virtual_dom::{AttributeOrProperty, Attributes, VList, VTag};

/// An element whose attributes are named by `keys`. One whose value is empty is left out.
pub fn element(
    name: &'static str,
    keys: &'static [&'static str],
    values: Vec<AttrValue>,
    contents: Html,
) -> VTag {
    let mut element = VTag::new(name);
    let present =
        |value: AttrValue| (!value.is_empty()).then_some(AttributeOrProperty::Attribute(value));
    element.set_attributes(Attributes::Dynamic {
        keys,
        values: values.into_iter().map(present).collect(),
    });
    if let Some(children) = element.children_mut() {
        *children = contents;
    }
    element
}

/// An element with a class and contents.
pub fn tag(name: &'static str, class: &'static str, contents: Html) -> Html {
    element(name, &["class"], vec![class.into()], contents).into()
}

/// An element with a class and several children.
pub fn group<const N: usize>(name: &'static str, class: &'static str, children: [Html; N]) -> Html {
    tag(name, class, list(children.into()))
}

/// An element with a class and text.
pub fn text(name: &'static str, class: &'static str, text: &str) -> Html {
    tag(name, class, Html::from(text))
}

/// Siblings with no element around them.
pub fn list(children: Vec<Html>) -> Html {
    VList::with_children(children, None).into()
}

/// The value of a `class` attribute. Empty names are left out.
pub fn class_list(names: &[&str]) -> AttrValue {
    let mut list = String::new();
    for name in names.iter().filter(|name| !name.is_empty()) {
        list += if list.is_empty() { "" } else { " " };
        list += name;
    }
    list.into()
}

/// `name` if `condition` holds, and otherwise no class or value.
pub fn when(condition: bool, name: &'static str) -> &'static str {
    if condition { name } else { "" }
}

/// The value of a true-or-false ARIA attribute.
pub fn truth(value: bool) -> &'static str {
    if value { "true" } else { "false" }
}

/// The `tabindex` of a cell of a board. List it first: when it changes on the focused element, the
/// browser stops to restyle the page if that element has other changes waiting.
pub fn tab_index(is_stop: bool) -> AttrValue {
    if is_stop { "0" } else { "-1" }.into()
}

/// The rows of a grid that is `width` cells wide.
pub fn rows(cells: Vec<Html>, width: usize) -> Html {
    let row = |cells: &[Html]| element("div", &["role"], vec!["row".into()], list(cells.into()));
    list(cells.chunks(width).map(row).map(Html::from).collect())
}
