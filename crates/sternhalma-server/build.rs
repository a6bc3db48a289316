//! Chooses the page that the server carries: `web/`, or the static site that `STERNHALMA_SITE` names.

use std::path::{Path, PathBuf};
use std::{env, fs};

/// The site's page for a server, which lies in the folder of its version.
fn served_page(site: &Path) -> Option<String> {
    let names = fs::read_dir(site).ok()?.flatten().map(|it| it.file_name());
    let mut pages = names.map(|name| format!("{}/served.html", name.display()));
    pages.find(|page| site.join(page).is_file())
}

fn main() {
    println!("cargo::rerun-if-env-changed=STERNHALMA_SITE");
    let variable = |name| PathBuf::from(env::var_os(name).expect("Cargo sets it"));
    let own = variable("CARGO_MANIFEST_DIR");
    let (folder, page) = match env::var_os("STERNHALMA_SITE").filter(|site| !site.is_empty()) {
        None => (own.join("web"), "index.html".to_owned()),
        Some(site) => {
            // A build script is not told where Cargo was run, so this starts from the workspace.
            let site = own.join("../..").join(site);
            println!("cargo::rerun-if-changed={}", site.display());
            let Some(page) = served_page(&site) else {
                return println!(
                    "cargo::error=STERNHALMA_SITE names {}, which holds no site; write one with \
                     `cargo run --release --example site -- DIR`",
                    site.display()
                );
            };
            (site, page)
        }
    };
    let code = format!(
        "#[derive(rust_embed::RustEmbed)] #[folder = {folder:?}] struct Web; const PAGE: &str = {page:?};"
    );
    fs::write(variable("OUT_DIR").join("web.rs"), code).expect("Cargo makes the folder");
}
