//! The inarow page.
//!
//! [`state`] is a pure reducer, [`components`] draw it and send it actions, and [`app`] keeps the
//! [`browser`]'s address bar, storage and worker in step with it.

mod app;
mod browser;
mod components;
mod state;
mod stored;
mod words;

fn main() {
    // This takes the place of the frame that index.html has drawn.
    yew::Renderer::<app::App>::new().render();
}
