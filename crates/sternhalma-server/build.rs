//! Chooses the page that the server carries: `web/`, or the static site that `STERNHALMA_SITE` names.

use std::path::PathBuf;
use std::{env, fs};

fn main() {
    println!("cargo::rerun-if-env-changed=STERNHALMA_SITE");
    let variable = |name| PathBuf::from(env::var_os(name).expect("Cargo sets it"));
    let mut folder = variable("CARGO_MANIFEST_DIR").join("web");
    if let Some(site) = env::var_os("STERNHALMA_SITE").filter(|site| !site.is_empty()) {
        // A build script is not told where Cargo was run, so this starts from the workspace.
        folder = folder.join("../../..").join(&site);
        println!("cargo::rerun-if-changed={}", folder.display());
        if !folder.join("service-worker.js").is_file() {
            println!(
                "cargo::error=STERNHALMA_SITE names {}, which holds no site; write one with \
                 `cargo run --release --example site -- DIR`",
                site.display()
            );
        }
    }
    let code = format!("#[derive(rust_embed::RustEmbed)] #[folder = {folder:?}] struct Web;");
    fs::write(variable("OUT_DIR").join("web.rs"), code).expect("Cargo makes the folder");
}
