//! This browser's token, which is its seat in every live game.
//!
//! It is made and stored before a seat is asked for, so an answer that is lost loses no seat. It is
//! kept apart from the games, so no link or export has it.

use std::cell::OnceCell;

use gloo::utils::window;

use crate::browser::history;
use crate::browser::storage::{LocalStorage, Storage};

const NAME: &str = "inarow.2.token";
const LENGTH: usize = 32;

thread_local! {
    /// It lasts for this visit even where storage refuses it.
    static TOKEN: OnceCell<String> = const { OnceCell::new() };
}

pub fn token() -> String {
    let is_sound = |token: &String| {
        token.len() == LENGTH && token.bytes().all(|it| it.is_ascii_alphanumeric())
    };
    let stored = LocalStorage.get(NAME).filter(is_sound);
    let is_stored = stored.is_some();
    let known = || stored.or_else(|| history::memo().token);
    let token = TOKEN.with(|token| token.get_or_init(|| known().unwrap_or_else(secret)).clone());
    if !is_stored && LocalStorage.set(NAME, Some(&token)).is_err() {
        history::change_memo(|memo| memo.token = Some(token.clone()));
    }
    token
}

/// 128 random bits, as text.
pub fn secret() -> String {
    let mut bytes = [0; LENGTH / 2];
    let crypto = window().crypto();
    let filled = crypto.and_then(|crypto| crypto.get_random_values_with_u8_array(&mut bytes));
    filled.expect("every browser with WebAssembly has getRandomValues");
    format!("{:032x}", u128::from_ne_bytes(bytes))
}
