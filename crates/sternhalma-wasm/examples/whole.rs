//! The module that also has records, puzzles, hints and reviews.

/// Answers one of the page's calls, if this module can.
#[cfg(target_family = "wasm")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn answer(call: &str, body: &[u8]) -> Option<String> {
    sternhalma_wasm::bindings::with_device(|device| Some(device.answer(call, body)))
}
