//! The module that plays games, and is small.

/// Answers one of the page's calls, if this module can.
#[cfg(target_family = "wasm")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn answer(call: &str, body: &[u8]) -> Option<String> {
    sternhalma_wasm::bindings::with_device(|device| device.play(call, body))
}
