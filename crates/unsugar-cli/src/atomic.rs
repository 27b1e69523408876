//! Writing a file so that it is either whole or as it was.

use std::fs::{self, File, Permissions};
use std::io::{self, Read};
use std::path::Path;
use std::sync::RwLock;

/// Held for reading while a temporary file exists.
static WRITING: RwLock<()> = RwLock::new(());

/// Replaces `path` with `contents`, and makes its directory if need be.
pub fn write(
    path: &Path,
    mut contents: impl Read,
    permissions: Option<Permissions>,
) -> io::Result<()> {
    let _writing = WRITING.read();
    let directory = path.parent().unwrap_or(path);
    // Unlike a default temporary file, this one gets the permissions of any new file.
    let create = || {
        (tempfile::Builder::new().prefix(".unsugar"))
            .make_in(directory, |path| File::create_new(path))
    };
    let mut file = create().or_else(|_| fs::create_dir_all(directory).and_then(|()| create()))?;
    if let Some(permissions) = permissions {
        file.as_file().set_permissions(permissions)?;
    }
    io::copy(&mut contents, file.as_file_mut())?;
    file.persist(path)?;
    Ok(())
}

/// From now on an interrupt ends the process between writes, so that no temporary file is left.
pub(crate) fn defer_interrupts() {
    // Without the handler, files are still whole.
    let _ = ctrlc::set_handler(|| {
        let _no_writers = WRITING.write();
        std::process::exit(130);
    });
}
