//! The root component: it holds the state, and keeps the browser in step with it.

use std::rc::Rc;

use gloo::events::EventListener;
use inarow_worker::{Answer, Listing};
use web_sys::js_sys::{Date, Math};
use yew::prelude::*;

use crate::browser::address::{self, Address};
use crate::browser::searcher::Searcher;
use crate::browser::storage::{self, LocalStorage};
use crate::browser::{files, theme};
use crate::components::{Page, Store};
use crate::state::{Action, State};
use crate::stored::Key;

pub struct App {
    store: Store,
    address: Address,
    searcher: Searcher,
    _drop_and_paste: [EventListener; 3],
    _other_tabs: [EventListener; 2],
}

pub enum Message {
    Action(Action),
    /// Another tab has changed this entry, or with `None` may have changed any.
    Stored(Option<Key>),
}

impl Component for App {
    type Message = Message;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let dispatch = context.link().callback(Message::Action);
        let seed = Math::random().to_bits();
        let state = Rc::new(State::new(
            &LocalStorage::open(),
            &address::fragment(),
            now(),
            seed,
        ));
        let mut app = Self {
            address: Address::new(dispatch.clone()),
            searcher: Searcher::new(dispatch.clone()),
            _drop_and_paste: files::listen(&dispatch),
            _other_tabs: storage::listen(context.link().callback(Message::Stored)),
            store: Store { state, dispatch },
        };
        app.keep_in_step();
        app
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        let state = Rc::make_mut(&mut self.store.state);
        state.now = now().max(state.now + 1);
        match message {
            Message::Action(action) => {
                if let Action::Answer(_, Answer::File(listing, url), _) = &action {
                    files::download(file_name(*listing), url);
                }
                state.apply(action);
            }
            Message::Stored(Some(key)) => state.load(key, &LocalStorage::open()),
            Message::Stored(None) => state.catch_up(&LocalStorage::open()),
        }
        self.keep_in_step();
        true
    }

    fn view(&self, _: &Context<Self>) -> Html {
        html! { <Page store={&self.store} /> }
    }
}

impl App {
    fn keep_in_step(&mut self) {
        Rc::make_mut(&mut self.store.state).save(&LocalStorage::open());
        let state = &self.store.state;
        self.address.show(state.clone());
        theme::apply(state.settings.theme);
        self.searcher.follow(state.request.as_ref());
    }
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
