//! The icons. Each is one stroke on a 24×24 canvas.

use yew::prelude::*;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Icon {
    Undo,
    Redo,
    Play,
    Puzzles,
    Solve,
    Games,
    About,
    Share,
    Computer,
    People,
    Sound,
    Muted,
    Language,
    Theme,
    Close,
    Delete,
    Download,
    Earlier,
    Later,
    ZoomOut,
    ZoomIn,
}

pub fn icon(icon: Icon) -> Html {
    let path = match icon {
        Icon::Undo => "M8.5 5L4 9.5 8.5 14M4 9.5h11a5 5 0 0 1 0 10h-4",
        Icon::Redo => "M15.5 5L20 9.5 15.5 14M20 9.5H9a5 5 0 0 0 0 10h4",
        Icon::Play => "M9.3 4v16M14.7 4v16M4 9.3h16M4 14.7h16",
        Icon::Puzzles => "M12 4a8 8 0 1 0 .01 0M12 8.2a3.8 3.8 0 1 0 .01 0M12 12h.01",
        Icon::Solve => "M10.5 4a6.5 6.5 0 1 0 .01 0M15.3 15.3L20 20M7.8 10.6l2 2 3.4-3.8",
        Icon::Games => "M4.5 4.5h6v6h-6zM13.5 4.5h6v6h-6zM4.5 13.5h6v6h-6zM13.5 13.5h6v6h-6z",
        Icon::About => {
            "M12 7C10 5 6.5 4.5 3 5v13c3.5-.5 7 0 9 2 2-2 5.5-2.5 9-2V5c-3.5-.5-7 0-9 2v13"
        }
        Icon::Computer => {
            "M7 8h10a2 2 0 0 1 2 2v7a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2v-7a2 2 0 0 1 2-2zM12 8V4.5M9.3 12.5v1.2m5.4-1.2v1.2M2.5 12.5v2.5m19-2.5v2.5"
        }
        Icon::People => {
            "M9 5a3.2 3.2 0 1 0 .01 0M3 19.5c0-6.5 12-6.5 12 0M15.5 5.3a3.2 3.2 0 0 1 0 5.9M17.5 15c2 .7 3.5 2.2 3.5 4.5"
        }
        Icon::Sound => {
            "M4 9.5h3.5L12 5.5v13l-4.5-4H4zM15.5 9a4.2 4.2 0 0 1 0 6M18 6.5a7.8 7.8 0 0 1 0 11"
        }
        Icon::Muted => "M4 9.5h3.5L12 5.5v13l-4.5-4H4zM16 9.5l5 5m0-5l-5 5",
        Icon::Language => {
            "M12 3.5a8.5 8.5 0 1 0 .01 0M3.5 12h17M12 3.5c-4.7 4.7-4.7 12.3 0 17 4.7-4.7 4.7-12.3 0-17"
        }
        Icon::Share => "M12 15V4M8 7.5l4-4 4 4M5 12v8h14v-8",
        Icon::Theme => "M20 14.5A8.5 8.5 0 1 1 9.5 4 7.5 7.5 0 0 0 20 14.5z",
        Icon::Close => "M6.5 6.5l11 11m0-11l-11 11",
        Icon::Delete => "M5 7h14M10 4h4M7 7l.8 13h8.4L17 7M10.5 11v5m3-5v5",
        Icon::Download => "M12 4v11M8 11.5l4 4 4-4M5 16v4h14v-4",
        Icon::Earlier => "M14.5 6l-6 6 6 6",
        Icon::Later => "M9.5 6l6 6-6 6",
        Icon::ZoomOut => "M15.5 15.5a7 7 0 1 0-.01.01L20.5 20.5M7.5 10.5h6",
        Icon::ZoomIn => "M15.5 15.5a7 7 0 1 0-.01.01L20.5 20.5M7.5 10.5h6m-3-3v6",
    };
    html! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d={path} /></svg> }
}
