//! Giving a draft the name of a file that exists. Windows refuses that while another program has the file open.

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;
use std::thread;
use std::time::Duration;

use tempfile::{NamedTempFile, PersistError};

/// Virus scanners and indexers let go within moments.
const TRIES: u32 = 10;
const PAUSE: Duration = Duration::from_millis(20);
const ACCESS_DENIED: i32 = 5;
const SHARING_VIOLATION: i32 = 32;

/// `draft` holds `text`.
pub fn replace(draft: NamedTempFile, target: &Path, text: &str) -> io::Result<()> {
    let is_in_use = |error: &io::Error| {
        let code = error.raw_os_error();
        cfg!(windows) && matches!(code, Some(ACCESS_DENIED | SHARING_VIOLATION))
    };
    replace_by(|it| it.persist(target), is_in_use, draft, target, text)
}

fn replace_by(
    mut rename: impl FnMut(NamedTempFile) -> Result<File, PersistError>,
    is_in_use: impl Fn(&io::Error) -> bool,
    mut draft: NamedTempFile,
    target: &Path,
    text: &str,
) -> io::Result<()> {
    for _ in 0..TRIES {
        match rename(draft) {
            Ok(_) => return Ok(()),
            Err(refused) if is_in_use(&refused.error) => draft = refused.file,
            Err(refused) => return Err(refused.error),
        }
        thread::sleep(PAUSE);
    }
    // Most programs that keep a file open still let it be written. It is never emptied first.
    let mut file = File::options().write(true).open(target)?;
    file.write_all(text.as_bytes())?;
    file.set_len(text.len() as u64)?;
    file.sync_all()
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn a_file_in_use_is_saved_and_any_other_refusal_leaves_it_alone() {
        use io::ErrorKind::{ResourceBusy, StorageFull};
        for (mut refusals, kind, expected) in [
            (2, ResourceBusy, "new"),
            (u32::MAX, ResourceBusy, "new"),
            (1, StorageFull, "the old game"),
        ] {
            let folder = tempfile::tempdir().unwrap();
            let target = folder.path().join("a.halma");
            fs::write(&target, "the old game").unwrap();
            let draft = NamedTempFile::new_in(&folder).unwrap();
            fs::write(&draft, "new").unwrap();
            let rename = |file: NamedTempFile| {
                if refusals == 0 {
                    return file.persist(&target);
                }
                refusals -= 1;
                let error = kind.into();
                Err(PersistError { error, file })
            };
            let is_in_use = |error: &io::Error| error.kind() == ResourceBusy;
            let result = replace_by(rename, is_in_use, draft, &target, "new");
            assert_eq!(result.is_ok(), kind == ResourceBusy);
            assert_eq!(fs::read_to_string(&target).unwrap(), expected);
            assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
        }
    }
}
