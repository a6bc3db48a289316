//! Writes the static site: `cargo run --release --example site -- DIR`.

mod bundle;
mod files;
mod layout;
mod module;

use std::env;
use std::path::Path;

use anyhow::{anyhow, bail};

use crate::files::Files;
use crate::layout::Site;

const USAGE: &str = "Writes Sternhalma to a folder, for any host of files.\n\n\
    Usage: cargo run --release --example site -- DIR";

/// The first move waits for the scripts, and a quarter of their download would be comments.
/// The minifier needs every semicolon, which ours have and generated ones do not.
fn minify(files: &mut Files) -> anyhow::Result<()> {
    for (name, bytes) in files.iter_mut() {
        let small = match name.rsplit('.').next() {
            Some("js") => minifier::js::minify(str::from_utf8(bytes)?)
                .map_err(|error| anyhow!("{name}: {error}"))?
                .to_string(),
            Some("css") => bundle::without_comments(str::from_utf8(bytes)?),
            _ => continue,
        };
        *bytes = small.into();
    }
    Ok(())
}

fn main() -> anyhow::Result<()> {
    let folder = match &Vec::from_iter(env::args_os().skip(1))[..] {
        [flag] if flag == "--help" || flag == "-h" => {
            println!("{USAGE}");
            return Ok(());
        }
        [folder] if !folder.to_string_lossy().starts_with('-') => Path::new(folder).to_owned(),
        _ => bail!("name one folder\n\n{USAGE}"),
    };
    let own = Path::new(env!("CARGO_MANIFEST_DIR"));
    let crates = own.join("..");

    let mut app = files::read(&crates.join("sternhalma-server/web"), "")?;
    app.extend(files::read(
        &crates.join("sternhalma-engine/weights"),
        "weights/",
    )?);
    app.extend(files::read(&crates.join("sternhalma-wasm/web"), "wasm/")?);
    bundle::scripts(&mut app)?;
    bundle::styles(&mut app)?;
    minify(&mut app)?;
    app.extend(module::build(&crates)?);

    let mut root = files::read(&own.join("root"), "")?;
    root.extend(app.remove_entry("push-worker.js"));
    let site = Site::new(app, root)?;
    site.write(&folder)?;
    println!(
        "Wrote the site to {}. Any host of files can serve it.",
        folder.display()
    );
    Ok(())
}
