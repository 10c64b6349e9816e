//! The steps that building has in every language.

use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, bail};
use tokio::process::Command;

use crate::cli::coach::program::launch::Workspace;
use crate::cli::coach::program::missing::find_on_path;
use crate::cli::coach::program::shown;
use crate::cli::coach::program::supervisor::{Limits, Supervisor};
use crate::coach::Status;

const COMPILER_LIMITS: Limits =
    Limits { time: Duration::from_secs(120), resident_bytes: 4 << 30, stops_at_flood: false };

/// A file of `src/cli/coach/harness`, which calls a bare grid solution as its judge would.
pub struct HarnessFile {
    pub name: &'static str,
    pub text: &'static str,
}

macro_rules! harness_file {
    ($name:literal) => {
        &super::build::HarnessFile {
            name: $name,
            text: include_str!(concat!("../../harness/", $name)),
        }
    };
}
pub(super) use harness_file;

pub struct Build<'a> {
    pub workspace: Workspace,
    pub is_harnessed: bool,
    supervisor: &'a mut Supervisor,
}

impl<'a> Build<'a> {
    pub fn new(
        original: &Path,
        is_harnessed: bool,
        supervisor: &'a mut Supervisor,
    ) -> anyhow::Result<Self> {
        let folder = tempfile::tempdir().context("cannot make a temporary folder")?;
        let copy = folder.path().join(original.file_name().unwrap_or_default());
        let workspace = Workspace { folder, copy, original: original.to_owned() };
        Ok(Self { workspace, is_harnessed, supervisor })
    }

    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.workspace.folder.path().join(name)
    }

    pub fn add_source(&self, bytes: &[u8]) -> anyhow::Result<PathBuf> {
        write(self.workspace.copy.clone(), bytes)
    }

    /// Our files have a folder of their own, so that the learner's may have any name.
    pub fn add_harness(&self, file: &HarnessFile) -> anyhow::Result<PathBuf> {
        fs::create_dir_all(self.path("harness"))?;
        write(self.path("harness").join(file.name), file.text.as_bytes())
    }

    /// The first of these tools that is on `PATH`.
    pub fn find_tool(&self, names: &[&str]) -> anyhow::Result<PathBuf> {
        names.iter().find_map(find_on_path).with_context(|| {
            let (file, tools) = (self.workspace.original.display(), names.join(" or "));
            format!("{file} needs {tools}, which is not on PATH")
        })
    }

    /// Gives the tool's stdout. If it fails, its own message is printed as it is.
    pub fn run(&mut self, mut tool: Command) -> anyhow::Result<String> {
        let folder = self.workspace.folder.path();
        // A compiler that is interrupted then leaves its scratch files where they are removed.
        tool.current_dir(folder).env("TMPDIR", folder);
        let name = Path::new(tool.as_std().get_program()).file_name().map(OsStr::to_owned);
        let finished = self.supervisor.run(tool, "", &COMPILER_LIMITS)?;
        if finished.status == Status::Ok {
            return Ok(finished.stdout.head);
        }
        let message = finished.stdout.head + &finished.stderr.head;
        eprintln!("{}", shown::harmless(&self.workspace.with_original_path(&message)));
        let (name, file) = (name.unwrap_or_default(), self.workspace.original.display());
        match finished.status {
            Status::Timeout => bail!("{} took too long to compile {file}", name.display()),
            _ => bail!("{} could not compile {file}", name.display()),
        }
    }
}

fn write(path: PathBuf, bytes: &[u8]) -> anyhow::Result<PathBuf> {
    fs::write(&path, bytes).with_context(|| format!("cannot write {}", path.display()))?;
    Ok(path)
}
