//! The root component: it holds the state, and keeps the browser in step with it.

use std::rc::Rc;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use inarow_worker::{Answer, Listing};
use web_sys::js_sys::{Date, Math};
use yew::prelude::*;

use super::{Action, Setting, State, View, theme, view};
use crate::board::Zoom;
use crate::browser::searcher::{self, Report, Searcher};
use crate::browser::server::Server;
use crate::browser::storage::{self, LocalStorage};
use crate::browser::{catalogue, files, focus, history, sound};
use crate::table::Finish;
use crate::words::{Happening, Problem};
use crate::{friend, play};

/// The id of the element that holds the page. In index.html, it holds a frame and an empty board.
const ROOT: &str = "app";

/// The address of a longer game takes a noticeable time to write, so it waits for a pause.
const LONG_GAME: usize = 1_000;
/// That pause, and the one after the browser would not change the address.
const ADDRESS_MS: u32 = 500;

/// Starts the page from its address and storage.
pub fn start() {
    if let Some(root) = document().get_element_by_id(ROOT) {
        yew::Renderer::<App>::with_root(root).render();
    }
}

struct App {
    state: State,
    searcher: Searcher,
    server: Server,
    clock: Option<(Timeout, EventListener)>,
    /// These go into the context, where a new callback would have every reader drawn again.
    on_zoom: Callback<i8>,
    on_problem: Callback<Problem>,
    /// The language that was last asked for, and how many catalogues have arrived since the start.
    language: (Option<String>, u32),
    /// The place that the history's entry is of, unless the browser has just come to that entry.
    place: Option<String>,
    address_due: Option<Timeout>,
    has_asked_to_persist: bool,
    /// They wait for the page to be drawn.
    focus_requests: Vec<focus::Request>,
    _listeners: Vec<EventListener>,
}

enum Message {
    Action(Action),
    /// The catalogue of this language has arrived, unless another has overtaken it.
    Translated(Option<String>, bool),
    Searcher(searcher::Event),
    Focus(focus::Request),
    AddressDue,
}

impl Component for App {
    type Message = Message;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let on = context.link().callback(Message::Action);
        let (fragment, own, seed) = (history::fragment(), history::memo().game, Math::random());
        let state = State::new(
            Rc::new(LocalStorage),
            &fragment,
            own.as_deref(),
            now(),
            seed.to_bits(),
        );
        let on_friend = on.reform(Action::Friend);
        let on_visit = on.reform(|fragment| Action::Visit(fragment, history::memo().game));
        let mut listeners = vec![history::listen(on_visit)];
        listeners.extend(files::listen(&on.reform(Action::Open)));
        listeners.extend(storage::listen(on.reform(|()| Action::Stored)));
        focus::listen(context.link().callback(Message::Focus));
        let mut app = Self {
            searcher: Searcher::new(context.link().callback(Message::Searcher)),
            server: Server::new(
                on_friend.reform(friend::Action::Hear),
                on_friend.reform(friend::Action::Reply),
            ),
            clock: None,
            on_zoom: on.reform(|zoom| Action::Set(Setting::Zoom(zoom))),
            on_problem: on.reform(Action::Fail),
            language: (state.library.settings().language, 0),
            state,
            place: None,
            address_due: None,
            has_asked_to_persist: false,
            focus_requests: Vec::new(),
            _listeners: listeners,
        };
        app.keep_in_step(context);
        app
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        match message {
            // A language is stored only once it is here, so one that fails can be chosen again.
            Message::Action(Action::Set(Setting::Language(language))) => {
                translate(context, language);
            }
            Message::Action(action) => self.apply(action, context),
            Message::Translated(language, true) => {
                self.language = (language.clone(), self.language.1 + 1);
                focus::id().inspect(|id| focus::on(&format!("#{id}")));
                self.apply(Action::Set(Setting::Language(language)), context);
            }
            Message::Translated(_, false) => {}
            Message::Searcher(event) => match self.searcher.take(event) {
                Some(report) => self.apply(Action::Worker(report), context),
                None => return false,
            },
            Message::Focus(request) => self.focus_requests.push(request),
            Message::AddressDue => self.show_address(context),
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let page = view::page(&self.state, &context.link().callback(Message::Action));
        let zoom = Zoom(self.state.library.settings().zoom, self.on_zoom.clone());
        // A new key draws everything again in the new language.
        html! {
            <ContextProvider<Zoom> context={zoom}>
                <ContextProvider<Callback<Problem>> context={self.on_problem.clone()}>
                    <><div key={self.language.1} class="page">{ page }</div></>
                </ContextProvider<Callback<Problem>>>
            </ContextProvider<Zoom>>
        }
    }

    fn rendered(&mut self, context: &Context<Self>, is_first: bool) {
        if is_first && !self.state.library.is_loaded() {
            let read_all = context
                .link()
                .callback(|()| Message::Action(Action::Stored));
            Timeout::new(0, move || read_all.emit(())).forget();
        }
        self.focus_requests
            .drain(..)
            .for_each(focus::Request::grant);
    }
}

impl App {
    fn apply(&mut self, action: Action, context: &Context<Self>) {
        match &action {
            Action::Visit(..) => self.place = None,
            Action::Export => files::save("inarow-games.json", &self.state.library.export()),
            Action::Worker(Report::Answer(_, answer, _)) => {
                if let Answer::File(listing, url) = &**answer {
                    files::download(file_name(*listing), url);
                }
            }
            _ => {}
        }
        let (before, state) = (self.state.happened.0, &mut self.state);
        state.apply(action, now());
        let is_move = state.happened.0 != before && state.happened.1 == Happening::Played;
        if is_move && !state.library.settings().muted {
            let has_lost = state.view == View::Play && state.table.finish() == Some(Finish::Lost);
            state.position().inspect(|game| sound::play(game, has_lost));
        }
        self.keep_in_step(context);
    }

    fn keep_in_step(&mut self, context: &Context<Self>) {
        let is_same_place = self.place.as_deref() == Some(self.state.place());
        if is_same_place && self.state.table.timeline().ply() > LONG_GAME {
            self.show_address_later(context);
        } else {
            self.show_address(context);
        }
        let (state, settings) = (&self.state, self.state.library.settings());
        theme::apply(settings.theme);
        self.searcher.follow(state.work.request.as_ref());
        (self.server).follow(state.friends.listened_to(), state.friends.call());
        self.clock = play::deadline(&state.table).map(|it| watch_clock(it, context));
        let is_your_turn = state.friends.is_your_turn(&state.table);
        document().set_title(&t!(if is_your_turn {
            "friend.title"
        } else {
            "page.title"
        }));
        // Another tab has chosen a language.
        if self.language.0 != settings.language {
            self.language.0.clone_from(&settings.language);
            translate(context, settings.language);
        }
        if !self.has_asked_to_persist && state.library.games().next().is_some() {
            self.has_asked_to_persist = true;
            storage::persist();
        }
    }

    fn show_address(&mut self, context: &Context<Self>) {
        self.address_due = None;
        let (Some(fragment), place) = (self.state.fragment(), self.state.place()) else {
            return;
        };
        let is_new_place = self.place.as_ref().is_some_and(|before| before != place);
        if history::show(
            &fragment,
            self.state.table.entry().short_link(),
            is_new_place,
        ) {
            self.place = Some(place.to_owned());
        } else {
            self.show_address_later(context);
        }
    }

    fn show_address_later(&mut self, context: &Context<Self>) {
        let link = context.link().clone();
        self.address_due = Some(Timeout::new(ADDRESS_MS, move || {
            link.send_message(Message::AddressDue);
        }));
    }
}

/// Says when a clock on this device runs out. Leaving the page pauses it, which stores its time.
fn watch_clock(deadline: u64, context: &Context<App>) -> (Timeout, EventListener) {
    let on = context.link().callback(Message::Action);
    let pause = on.reform(|()| Action::Play(play::Action::Pause));
    let wait = deadline.saturating_sub(now()).min(i32::MAX as u64);
    (
        Timeout::new(wait as u32, move || on.emit(Action::Tick)),
        EventListener::new(&window(), "pagehide", move |_| pause.emit(())),
    )
}

fn translate(context: &Context<App>, language: Option<String>) {
    context.link().send_future(async move {
        match catalogue::load(language.as_deref()).await {
            Some(is_latest) => Message::Translated(language, is_latest),
            None => Message::Action(Action::Fail(Problem::Language)),
        }
    });
}

fn now() -> u64 {
    Date::now() as u64
}

fn file_name(listing: Listing) -> &'static str {
    match listing {
        Listing::Csv => "tictactoe.csv",
        Listing::Sql => "tictactoe.sql",
    }
}
