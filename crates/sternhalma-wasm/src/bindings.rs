//! What a module asks of its worker.

use std::cell::RefCell;
use std::time::Duration;

use sternhalma_engine::internals::WEIGHTS_SOURCE;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::device::Device;

#[wasm_bindgen(raw_module = "./supplies.js")]
extern "C" {
    fn microseconds() -> f64;
    fn weights(name: &str) -> Vec<u8>;
}

/// Runs `work` on the worker's own device.
pub fn with_device<T>(work: impl FnOnce(&mut Device) -> T) -> T {
    thread_local! {
        static DEVICE: RefCell<Device> =
            const { RefCell::new(Device::new(|| Duration::from_micros(microseconds() as u64))) };
    }
    WEIGHTS_SOURCE.get_or_init(|| weights);
    DEVICE.with_borrow_mut(work)
}
