//! Small functions that draw the state and send it actions. None holds a rule of the game, or a
//! word of any language. Only those with a state of their own are Yew components.
//!
//! Yew pairs children from the last one back, so one that comes and goes would shift those before it
//! and cost them the focus. An optional child therefore keeps its place, as an empty `Html`.

mod about;
mod alerts;
mod board;
mod choosers;
mod controls;
mod drawings;
mod friend;
mod games;
mod headline;
mod learn;
mod links;
mod page;
mod play;
mod puzzles;
mod solve;
mod tiles;

use std::ops::Deref;
use std::rc::Rc;

use yew::html::ImplicitClone;
use yew::prelude::*;

pub use page::page;

use crate::state::{Action, State};

/// The state, and the way to change it.
#[derive(Clone)]
pub struct Store {
    pub state: Rc<State>,
    pub dispatch: Callback<Action>,
}

impl Store {
    /// An event handler that sends an action.
    fn on<E: 'static>(&self, action: impl Fn(E) -> Action + 'static) -> Callback<E> {
        self.dispatch.reform(action)
    }
}

impl Deref for Store {
    type Target = State;

    fn deref(&self) -> &State {
        &self.state
    }
}

impl PartialEq for Store {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.state, &other.state)
    }
}

impl ImplicitClone for Store {}

#[derive(PartialEq, Properties)]
pub struct WithStore {
    pub store: Store,
}

/// A property that is equal only to itself, which is quick to tell however large it is.
struct Shared<T>(Rc<T>);

impl<T> PartialEq for Shared<T> {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}
