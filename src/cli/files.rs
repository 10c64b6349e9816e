//! The reading and writing that several commands share.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use anyhow::{Context, bail, ensure};

use crate::notation::MAX_INPUT_BYTES;

/// The bytes of a file, or of standard input if there is no file or it is `-`.
pub fn read_input(file: Option<&Path>) -> anyhow::Result<Vec<u8>> {
    let bytes = match file.filter(|file| *file != Path::new("-")) {
        Some(file) => File::open(file)
            .and_then(read_past_limit)
            .with_context(|| format!("cannot read {}", file.display()))?,
        None => read_past_limit(io::stdin()).context("cannot read standard input")?,
    };
    ensure!(
        bytes.len() <= MAX_INPUT_BYTES,
        "the input is over the limit of {} MiB",
        MAX_INPUT_BYTES >> 20
    );
    Ok(bytes)
}

/// Reads one byte more than is allowed, which is enough to refuse the input.
fn read_past_limit(source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(MAX_INPUT_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Writes each text to its path under `dir`, making folders as needed. If any name is taken, it
/// writes nothing.
pub fn write_all_new(dir: &Path, files: &[(String, String)]) -> anyhow::Result<()> {
    let exists = |path: &Path| path.symlink_metadata().is_ok();
    for (name, _) in files {
        let path = dir.join(name);
        if exists(&path) {
            bail!("{} exists already, so nothing was written", path.display());
        }
        if let Some(taken) = path.ancestors().find(|folder| exists(folder) && !folder.is_dir()) {
            bail!("{} exists already and is no folder, so nothing was written", taken.display());
        }
    }
    for (name, text) in files {
        let path = dir.join(name);
        write_new(&path, text).with_context(|| format!("cannot write {}", path.display()))?;
    }
    Ok(())
}

fn write_new(path: &Path, text: &str) -> io::Result<()> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    File::create_new(path)?.write_all(text.as_bytes())
}
