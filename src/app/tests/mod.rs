mod addresses;
mod family;
#[cfg(not(target_family = "wasm"))]
mod nothing_lost;
pub mod tab;
mod work;
