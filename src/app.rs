//! The root component: it holds the state, and keeps the browser in step with it.

use std::cell::Cell;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::document;
use inarow_worker::{Answer, Listing, decode, encode};
use wasm_bindgen_futures::spawn_local;
use web_sys::Worker;
use web_sys::js_sys::{Date, Math};
use yew::AppHandle;
use yew::prelude::*;

use crate::HAS_TOOLS;
use crate::browser::address::{self, Address};
use crate::browser::searcher::Searcher;
use crate::browser::server::Server;
use crate::browser::sound::Speaker;
use crate::browser::storage::{self, LocalStorage};
use crate::browser::tools::{self, Tools};
use crate::browser::{catalogue, files, focus, theme};
use crate::components::{Store, page};
use crate::state::{Action, Happening, Outage, Problem, State};
use crate::stored::Key;

/// The id of the element that holds the page. In index.html, it holds a frame and an empty board.
const ROOT: &str = "app";

/// So many games of a large library are read at a time, so that the page stays quick.
const BATCH: usize = 150;

thread_local! {
    static RUNNING: Cell<Option<AppHandle<App>>> = const { Cell::new(None) };
}

/// Starts the page from its address and storage.
pub fn start() {
    mount(
        State::new(&LocalStorage::open(), &address::fragment(), now(), seed()),
        None,
    );
}

/// Starts the page where the first build has left off, with that build's worker.
pub fn take_over(handover: &[u8], worker: Option<Worker>) {
    let handover = decode(handover).unwrap_or_default();
    mount(
        State::take_over(handover, &LocalStorage::open(), now(), seed()),
        worker,
    );
}

/// Each build gets an element of its own, because Yew marks the one that it listens on.
fn mount(state: State, worker: Option<Worker>) -> Option<()> {
    let (before, focused) = (document().get_element_by_id(ROOT)?, focus::id());
    let root = document().create_element("div").ok()?;
    root.set_id(ROOT);
    before.replace_with_with_node_1(&root).ok()?;
    let arrival = Arrival {
        store: Store {
            state: state.into(),
            dispatch: Callback::noop(),
        },
        worker,
        focused,
    };
    RUNNING.set(Some(
        yew::Renderer::<App>::with_root_and_props(root, arrival).render(),
    ));
    Some(())
}

#[derive(PartialEq, Properties)]
struct Arrival {
    store: Store,
    worker: Option<Worker>,
    focused: Option<String>,
}

struct App {
    store: Store,
    address: Address,
    searcher: Searcher,
    /// The first build has none.
    server: Option<Server>,
    speaker: Speaker,
    /// The language that was last asked for, and how many catalogues have arrived since the start.
    language: (Option<String>, u32),
    is_loading_tools: bool,
    /// Whether a person has done nothing yet.
    is_untouched: bool,
    /// They wait for the page to be drawn.
    focus_requests: Vec<focus::Request>,
    _drop_and_paste: [EventListener; 3],
    _other_tabs: [EventListener; 2],
}

enum Message {
    Action(Action),
    /// Another tab has changed this entry, or with `None` may have changed any.
    Stored(Option<Key>),
    /// The page has been drawn, and there are games still to read.
    ReadMore,
    Translated,
    Focus(focus::Request),
    Tools(Result<Tools, Outage>),
}

impl Component for App {
    type Message = Message;
    type Properties = Arrival;

    fn create(context: &Context<Self>) -> Self {
        let (arrival, dispatch) = (context.props(), context.link().callback(Message::Action));
        let mut app = Self {
            address: Address::new(dispatch.clone()),
            searcher: Searcher::new(dispatch.clone(), arrival.worker.clone()),
            server: HAS_TOOLS.then(|| Server::new(&dispatch)),
            speaker: Speaker::default(),
            language: (arrival.store.settings.language.clone(), 0),
            is_loading_tools: false,
            is_untouched: true,
            focus_requests: Vec::new(),
            _drop_and_paste: files::listen(&dispatch),
            _other_tabs: storage::listen(context.link().callback(Message::Stored)),
            store: Store {
                state: arrival.store.state.clone(),
                dispatch,
            },
        };
        focus::listen(context.link().callback(Message::Focus));
        restore_focus(arrival.focused.as_deref());
        app.keep_in_step(context);
        app
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let state = Rc::make_mut(&mut self.store.state);
        let heard = state.happened.0;
        state.now = now().max(state.now + 1);
        let entries = if matches!(message, Message::ReadMore) {
            BATCH
        } else {
            usize::MAX
        };
        state.load_unread(&LocalStorage::open(), entries);
        match message {
            Message::ReadMore => {}
            Message::Action(action) => {
                if let Action::Answer(_, Answer::File(listing, url), _) = &action {
                    files::download(file_name(*listing), url);
                }
                self.is_untouched &= matches!(action, Action::Answer(..));
                state.apply(action);
            }
            Message::Stored(Some(key)) => state.load(&key, &LocalStorage::open()),
            Message::Stored(None) => state.catch_up(&LocalStorage::open()),
            Message::Translated => {
                self.language.1 += 1;
                restore_focus(focus::id().as_deref());
            }
            Message::Focus(request) => {
                self.focus_requests.push(request);
                return true;
            }
            Message::Tools(Ok(tools)) => {
                self.hand_over(tools);
                return false;
            }
            Message::Tools(Err(outage)) => {
                self.is_loading_tools = false;
                state.apply(Action::Down(outage));
            }
        }
        if state.happened.0 != heard
            && state.happened.1 == Happening::Played
            && !state.settings.muted
        {
            state.position().inspect(|game| self.speaker.play(game));
        }
        self.keep_in_step(context);
        true
    }

    fn view(&self, _: &Context<Self>) -> Html {
        // A new key draws everything again in the new language.
        let page = page(&self.store, self.is_loading_tools && self.is_untouched);
        html! { <><div key={self.language.1} class="page">{ page }</div></> }
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        if !self.store.is_loaded() {
            let link = context.link().clone();
            Timeout::new(0, move || link.send_message(Message::ReadMore)).forget();
        }
        self.focus_requests
            .drain(..)
            .for_each(focus::Request::grant);
    }
}

impl App {
    fn keep_in_step(&mut self, context: &Context<Self>) {
        Rc::make_mut(&mut self.store.state).save(&LocalStorage::open());
        let state = &self.store.state;
        self.address.show(state.clone());
        theme::apply(state.settings.theme);
        self.searcher.follow(state.request.as_ref());
        if HAS_TOOLS && let Some(server) = &mut self.server {
            server.follow(state);
            let title = if state.is_your_turn() {
                "friend.title"
            } else {
                "page.title"
            };
            document().set_title(&t!(title));
        }
        if self.language.0 != state.settings.language {
            let language = state.settings.language.clone();
            self.language.0.clone_from(&language);
            context.link().send_future(async move {
                let is_loaded = catalogue::load(language.as_deref()).await;
                if is_loaded {
                    Message::Translated
                } else {
                    Message::Action(Action::Fail(Problem::Language))
                }
            });
        }
        let is_possible = state.outage.is_none_or(|outage| outage == Outage::Worker);
        if !HAS_TOOLS && state.needs_tools() && is_possible && !self.is_loading_tools {
            self.is_loading_tools = true;
            context
                .link()
                .send_future(async { Message::Tools(tools::load().await) });
        }
    }

    fn hand_over(&self, tools: Tools) {
        let (handover, worker) = (encode(&self.store.hand_over()), self.searcher.release());
        spawn_local(async move {
            tools.take_over(&handover, worker);
            if let Some(first_build) = RUNNING.take() {
                first_build.destroy();
            }
        });
    }
}

/// Gives the focus back to what had it before the page was drawn afresh.
fn restore_focus(id: Option<&str>) {
    id.inspect(|id| focus::on(&format!("#{id}")));
}

fn now() -> u64 {
    Date::now() as u64
}

fn seed() -> u64 {
    Math::random().to_bits()
}

fn file_name(listing: Listing) -> &'static str {
    match listing {
        Listing::Csv => "tictactoe.csv",
        Listing::Sql => "tictactoe.sql",
    }
}
