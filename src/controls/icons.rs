//! The icons. Each is one stroke on a 24×24 canvas.

use yew::prelude::*;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Icon {
    Undo,
    Redo,
    Menu,
    More,
    Done,
    Share,
    Computer,
    People,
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
        Icon::Menu => "M4 7h16M4 12h16M4 17h16",
        Icon::More => "M4.5 4.5h6v6h-6zM13.5 4.5h6v6h-6zM4.5 13.5h6v6h-6zM16.5 13v7M13 16.5h7",
        Icon::Done => "M5 12.5l4.5 4.5L19 7.5",
        Icon::Computer => {
            "M7 8h10a2 2 0 0 1 2 2v7a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2v-7a2 2 0 0 1 2-2zM12 8V4.5M9.3 12.5v1.2m5.4-1.2v1.2M2.5 12.5v2.5m19-2.5v2.5"
        }
        Icon::People => {
            "M9 5a3.2 3.2 0 1 0 .01 0M3 19.5c0-6.5 12-6.5 12 0M15.5 5.3a3.2 3.2 0 0 1 0 5.9M17.5 15c2 .7 3.5 2.2 3.5 4.5"
        }
        Icon::Share => "M12 15V4M8 7.5l4-4 4 4M5 12v8h14v-8",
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
