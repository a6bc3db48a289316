//! A folder's files, in memory.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::Context;
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use sha2::{Digest, Sha256};
use walkdir::WalkDir;

/// By their paths, which have `/` between folders on every system.
pub type Files = BTreeMap<String, Vec<u8>>;

/// Each path begins with `prefix`. Hidden files and TypeScript's declarations are left out.
pub fn read(folder: &Path, prefix: &str) -> anyhow::Result<Files> {
    let mut files = Files::new();
    for entry in WalkDir::new(folder) {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy();
        if entry.file_type().is_file() && !name.starts_with('.') && !name.ends_with(".d.ts") {
            let path = entry.path().strip_prefix(folder)?.to_string_lossy();
            let path = format!("{prefix}{}", path.replace('\\', "/"));
            files.insert(path, fs::read(entry.path())?);
        }
    }
    Ok(files)
}

pub fn write(path: &Path, bytes: &[u8]) -> anyhow::Result<()> {
    let folder = path.parent().map_or(Ok(()), fs::create_dir_all);
    let written = folder.and_then(|()| fs::write(path, bytes));
    written.with_context(|| format!("cannot write {}", path.display()))
}

pub fn take_text(files: &mut Files, name: &str) -> anyhow::Result<String> {
    let bytes = files.remove(name);
    Ok(String::from_utf8(
        bytes.with_context(|| format!("{name} is missing"))?,
    )?)
}

/// A digest as `fetch` checks it.
pub fn integrity(bytes: &[u8]) -> String {
    format!("sha256-{}", STANDARD.encode(Sha256::digest(bytes)))
}

/// Twelve hex digits that change with any name or byte.
pub fn hash<'a>(files: impl Iterator<Item = (&'a String, &'a Vec<u8>)>) -> String {
    let mut hasher = Sha256::new();
    for (name, bytes) in files {
        hasher.update(Sha256::digest(name));
        hasher.update(Sha256::digest(bytes));
    }
    hex::encode(&hasher.finalize()[..6])
}
