//! The root component: it holds the state, and keeps the browser in step with it.

use std::rc::Rc;

use gloo::events::EventListener;
use inarow_worker::{Answer, Task};
use yew::prelude::*;

use crate::browser::address::{self, Address};
use crate::browser::searcher::Searcher;
use crate::browser::storage::{self, Storage};
use crate::browser::{files, theme};
use crate::components::{Page, Store};
use crate::state::{Action, State};

pub struct App {
    store: Store,
    address: Address,
    storage: Storage,
    searcher: Searcher,
    _drop_and_paste: [EventListener; 3],
}

impl Component for App {
    type Message = Action;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let dispatch = context.link().callback(|action| action);
        let state = Rc::new(State::new(storage::load(), &address::fragment()));
        let mut app = Self {
            address: Address::new(dispatch.clone()),
            storage: Storage::new(state.to_stored(), dispatch.clone()),
            searcher: Searcher::new(dispatch.clone()),
            _drop_and_paste: files::listen(&dispatch),
            store: Store { state, dispatch },
        };
        app.keep_in_step();
        app
    }

    fn update(&mut self, _: &Context<Self>, action: Action) -> bool {
        match &action {
            Action::Answer(_, Answer::File(url)) => match self.store.listing {
                Some(Task::ListSql) => files::download("tictactoe.sql", url),
                _ => files::download("tictactoe.csv", url),
            },
            Action::SetUnreadable(None) => self.storage.forget(),
            _ => {}
        }
        Rc::make_mut(&mut self.store.state).apply(action);
        self.keep_in_step();
        true
    }

    fn view(&self, _: &Context<Self>) -> Html {
        html! { <Page store={&self.store} /> }
    }
}

impl App {
    fn keep_in_step(&mut self) {
        let state = &self.store.state;
        self.searcher.follow(state.request.as_ref());
        self.address.show(state.fragment());
        theme::apply(state.settings.theme);
        if state.unreadable.is_none() {
            self.storage.save(state.to_stored());
        }
    }
}
