use inarow::Fault;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// A JavaScript `Error` with a `code`.
    #[wasm_bindgen(js_name = Error)]
    #[derive(Debug)]
    pub type Thrown;

    #[wasm_bindgen(constructor, js_class = "Error")]
    fn new(message: &str) -> Thrown;

    #[wasm_bindgen(method, setter, js_class = "Error")]
    fn set_code(this: &Thrown, code: &str);

    #[wasm_bindgen(method, setter, js_class = "Error")]
    pub fn set_reason(this: &Thrown, reason: &str);

    /// Where an array has an unknown cell. JavaScript then names it in its own terms.
    #[wasm_bindgen(method, setter, js_class = "Error")]
    pub fn set_square(this: &Thrown, row_and_col: Vec<usize>);

    #[cfg(test)]
    #[wasm_bindgen(method, getter, js_class = "Error")]
    pub fn code(this: &Thrown) -> String;
}

impl Thrown {
    pub fn of(fault: &dyn Fault) -> Self {
        let error = Self::new(&fault.to_string());
        error.set_code(fault.code().as_str());
        error
    }
}

/// Lets `?` turn any of the engine's errors into a [`Thrown`].
#[derive(Debug)]
pub struct Error(pub Thrown);

impl<F: Fault> From<F> for Error {
    fn from(fault: F) -> Self {
        Self(Thrown::of(&fault))
    }
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        error.0.into()
    }
}

pub type Result<T> = std::result::Result<T, Error>;
