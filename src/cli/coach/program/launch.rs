//! How to start the learner's program.

use std::ffi::OsString;
use std::path::PathBuf;

use tempfile::TempDir;
use tokio::process::Command;

pub struct Launch {
    pub words: Vec<OsString>,
    /// Present if we built the program from a source file.
    pub workspace: Option<Workspace>,
    /// Whether our harness calls the learner's function, and so writes the answer itself.
    pub is_harnessed: bool,
}

impl Launch {
    pub fn of_command(words: &[OsString]) -> Self {
        Self { words: words.to_vec(), workspace: None, is_harnessed: false }
    }

    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]);
        if let Some(workspace) = &self.workspace {
            command.current_dir(&workspace.folder);
        }
        command
    }
}

/// A temporary folder that holds a copy of the source. Dropping it removes the folder.
pub struct Workspace {
    pub folder: TempDir,
    pub copy: PathBuf,
    pub original: PathBuf,
}

impl Workspace {
    /// Makes a compiler's or a crash's message name the learner's file, not our copy of it.
    pub fn with_original_path(&self, message: &str) -> String {
        message
            .replace(&*self.copy.to_string_lossy(), &self.original.to_string_lossy())
            .replace(&format!("{}/", self.folder.path().display()), "")
    }
}
