//! Builds the WebAssembly modules.

use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, ensure};
use serde_json::Value;
use wasm_bindgen_cli_support::Bindgen;

use crate::files::Files;

const TARGET: &str = "wasm32-unknown-unknown";

fn tool(variable: &str, name: &str) -> Command {
    Command::new(env::var_os(variable).unwrap_or(name.into()))
}

fn check_target() -> anyhow::Result<()> {
    let printed = tool("RUSTC", "rustc")
        .args(["--print", "target-libdir", "--target", TARGET])
        .output()
        .context("cannot run rustc")?;
    ensure!(
        Path::new(str::from_utf8(&printed.stdout)?.trim()).is_dir(),
        "Rust's {TARGET} target is not installed. Add it, and try again:\n\n    \
         rustup target add {TARGET}"
    );
    Ok(())
}

fn compile(crates: &Path) -> anyhow::Result<Vec<PathBuf>> {
    let mut flags = vec!["-Ctarget-feature=+simd128".to_owned()];
    // Panics name their files, and a published site should not name the builder's folders.
    let home = env::home_dir().map(|home| format!("--remap-path-prefix={}=~", home.display()));
    flags.extend(home);
    let built = tool("CARGO", "cargo")
        .current_dir(crates.join("sternhalma-wasm"))
        .args([
            "build",
            "--examples",
            "--locked",
            "--profile",
            "wasm",
            "--target",
            TARGET,
        ])
        .args(["--message-format", "json-render-diagnostics"])
        .env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f"))
        .stderr(Stdio::inherit())
        .output()
        .context("cannot run cargo")?;
    ensure!(built.status.success(), "the modules did not compile");
    let modules = serde_json::Deserializer::from_slice(&built.stdout)
        .into_iter::<Value>()
        .filter_map(|message| Some(PathBuf::from(message.ok()?["filenames"][0].as_str()?)))
        .filter(|file| file.extension().is_some_and(|ending| ending == "wasm"));
    Ok(modules.collect())
}

/// Each module, and the JavaScript that passes text and bytes to it.
pub fn build(crates: &Path) -> anyhow::Result<Files> {
    check_target()?;
    let mut files = Files::new();
    for path in compile(crates)? {
        let name = path.file_stem().context("a module has no name")?.display();
        let mut output = Bindgen::new()
            .input_path(&path)
            .web(true)?
            .omit_default_module_path(true)
            .remove_name_section(true)
            .remove_producers_section(true)
            .generate_output()?;
        output.wasm_mut().customs.remove_raw("target_features");
        files.insert(format!("wasm/{name}.js"), output.js().into());
        files.insert(format!("wasm/{name}.wasm"), output.wasm_mut().emit_wasm());
    }
    Ok(files)
}
