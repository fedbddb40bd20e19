//! This browser's token, which is its seat in every live game.
//!
//! It is made and stored before a seat is asked for, so an answer that is lost loses no seat. It is
//! kept apart from the games, so no link or export has it.

use std::cell::OnceCell;

use gloo::utils::{history, window};

use crate::browser::storage::LocalStorage;
use crate::state::Storage;
use crate::stored::{Key, is_id};

const LENGTH: usize = 32;

thread_local! {
    /// It lasts for this visit even where storage refuses it.
    static TOKEN: OnceCell<String> = const { OnceCell::new() };
}

pub fn token() -> String {
    let storage = LocalStorage::open();
    let stored = storage.get(&Key::Token);
    let stored = stored.filter(|token| is_id(token) && token.len() == LENGTH);
    let is_stored = stored.is_some();
    let known = || stored.or_else(|| history().state().ok()?.as_string());
    let token = TOKEN.with(|token| token.get_or_init(|| known().unwrap_or_else(random)).clone());
    if !is_stored && storage.set(&Key::Token, Some(&token)).is_err() {
        // A tab's history outlasts a reload, and is no part of its address.
        _ = history().replace_state(&token.as_str().into(), "");
    }
    token
}

fn random() -> String {
    let mut bytes = [0; LENGTH / 2];
    let crypto = window().crypto();
    let filled = crypto.and_then(|crypto| crypto.get_random_values_with_u8_array(&mut bytes));
    filled.expect("every browser with WebAssembly has getRandomValues");
    format!("{:032x}", u128::from_ne_bytes(bytes))
}
