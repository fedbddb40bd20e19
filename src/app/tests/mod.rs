mod addresses;
#[cfg(not(target_family = "wasm"))]
mod nothing_lost;
mod work;
