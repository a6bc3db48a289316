//! Files and folders that only their owner may use. On Windows a user's own folders are so already.

use std::fs::{DirBuilder, File};
use std::io;
#[cfg(unix)]
use std::os::unix::fs::{DirBuilderExt, MetadataExt, OpenOptionsExt, PermissionsExt};
use std::path::Path;

/// Makes any missing parents too.
pub fn create_folder(path: &Path) -> io::Result<()> {
    let mut folder = DirBuilder::new();
    #[cfg(unix)]
    folder.mode(0o700);
    folder.recursive(true).create(path)
}

/// Opens a file for writing, and makes it if need be.
pub(crate) fn open_file(path: &Path) -> io::Result<File> {
    let mut file = File::options();
    #[cfg(unix)]
    file.mode(0o600);
    file.create(true).truncate(false).write(true).open(path)
}

/// Takes away what others may do with a file or folder, if it is there, and adds nothing. It fails
/// for another user's file, and on a disk that has no modes.
#[cfg_attr(not(unix), expect(unused_variables))]
pub fn restrict(path: &Path) -> io::Result<()> {
    #[cfg(unix)]
    if let Ok(mode) = path.metadata().map(|found| found.permissions().mode())
        && mode & 0o077 != 0
    {
        std::fs::set_permissions(path, PermissionsExt::from_mode(mode & !0o077))?;
    }
    Ok(())
}

/// So that a file which root has made can be used by the service whose folder it is in.
#[cfg_attr(not(unix), expect(unused_variables))]
pub(crate) fn give_to_owner_of(folder: &Path, file: &Path) -> io::Result<()> {
    #[cfg(unix)]
    if file.symlink_metadata()?.uid() == 0 {
        let folder = folder.metadata()?;
        std::os::unix::fs::lchown(file, Some(folder.uid()), Some(folder.gid()))?;
    }
    Ok(())
}
