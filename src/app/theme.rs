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

pub fn is_dark(chosen: Option<Theme>) -> bool {
    let query = window().match_media("(prefers-color-scheme: dark)");
    let is_systems = matches!(query, Ok(Some(query)) if query.matches());
    chosen.map_or(is_systems, |theme| theme == Theme::Dark)
}

/// The choice that gives a dark or a light page. If that is the system's, it is to follow it.
pub fn choice(dark: bool) -> Option<Theme> {
    (is_dark(None) != dark).then_some(if dark { Theme::Dark } else { Theme::Light })
}
