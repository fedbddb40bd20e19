//! Light and dark.

use gloo::utils::{document_element, window};

use crate::library::Theme;

/// Overrides the system's theme, or with `None` follows it.
pub fn apply(theme: Option<Theme>) {
    let name = match theme {
        Some(Theme::Light) => "light",
        Some(Theme::Dark) => "dark",
        None => "system",
    };
    let root = document_element();
    if root.get_attribute("data-theme").as_deref() != Some(name) {
        _ = root.set_attribute("data-theme", name);
    }
}

/// The choice that turns the page to its other theme. If that is the system's, it is to follow it.
pub fn other_than(chosen: Option<Theme>) -> Option<Theme> {
    let query = window().match_media("(prefers-color-scheme: dark)");
    let (system, opposite) = match query {
        Ok(Some(query)) if query.matches() => (Theme::Dark, Theme::Light),
        _ => (Theme::Light, Theme::Dark),
    };
    (chosen.unwrap_or(system) == system).then_some(opposite)
}
