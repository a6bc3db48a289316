//! The hidden file that a record is written to before it takes its name.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use tempfile::NamedTempFile;

use super::lock::exclusively;

const PREFIX: &str = ".sternhalma-";
const RANDOM_LETTERS: usize = 6;
const RECORD_START: &[u8] = b"[Format ";

/// The terminal's own files are private. One that a player asks for follows the umask.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Owner {
    Terminal,
    Player,
}

pub fn folder_of(path: &Path) -> &Path {
    let parent = path.parent().filter(|it| !it.as_os_str().is_empty());
    parent.unwrap_or(Path::new("."))
}

/// The draft stays locked while it is open, which tells it from one that a kill left behind.
pub fn write(target: &Path, text: &str, owner: Owner) -> io::Result<NamedTempFile> {
    let folder = folder_of(target);
    let mut draft = exclusively(folder, || {
        let mut names = tempfile::Builder::new();
        names.prefix(PREFIX).rand_bytes(RANDOM_LETTERS);
        let draft = names.make_in(folder, |path| create(path, owner))?;
        let _ = draft.as_file().try_lock();
        Ok(draft)
    })?;
    if let Ok(replaced) = fs::metadata(target) {
        draft.as_file().set_permissions(replaced.permissions())?;
    }
    draft.write_all(text.as_bytes())?;
    draft.as_file().sync_all()?;
    Ok(draft)
}

#[cfg_attr(not(unix), expect(unused_variables))]
fn create(path: &Path, owner: Owner) -> io::Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    if owner == Owner::Terminal {
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    }
    options.write(true).create_new(true).open(path)
}

/// Removes the drafts that nobody is writing. What cannot be removed does no harm.
pub fn clear_abandoned(folder: &Path, owner: Owner) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let (name, path) = (entry.file_name(), entry.path());
        let Some(letters) = name.to_str().and_then(|name| name.strip_prefix(PREFIX)) else {
            continue;
        };
        if !entry.file_type().is_ok_and(|kind| kind.is_file()) {
            continue;
        }
        let _ = exclusively(folder, || {
            let file = File::open(&path)?;
            file.try_lock()?;
            if owner == Owner::Terminal || is_surely_draft(letters, &file)? {
                fs::remove_file(&path)?;
            }
            Ok(())
        });
    }
}

/// In a player's folder, a file such as `.sternhalma-config` may be their own.
fn is_surely_draft(letters: &str, file: &File) -> io::Result<bool> {
    let mut start = Vec::new();
    file.take(RECORD_START.len() as u64)
        .read_to_end(&mut start)?;
    let is_random = letters.len() == RANDOM_LETTERS && letters.chars().all(char::is_alphanumeric);
    Ok(is_random && RECORD_START.starts_with(&start))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_draft_is_cleared_only_when_its_writer_has_gone() {
        let folder = tempfile::tempdir().unwrap();
        let draft = write(&folder.path().join("a"), "[Format \"1\"]", Owner::Player).unwrap();
        let (file, path) = draft.keep().unwrap();
        clear_abandoned(folder.path(), Owner::Player);
        assert!(path.exists());
        file.unlock().unwrap();
        clear_abandoned(folder.path(), Owner::Player);
        assert!(!path.exists());
    }
}
