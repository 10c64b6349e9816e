//! Progress on stderr: a bar on a terminal, and one line for each stage anywhere else.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

pub struct Progress(ProgressBar);

impl Progress {
    /// Shown until it is dropped.
    pub fn start(stage: &'static str, runs: Option<usize>) -> Self {
        let (bar, template) = match runs {
            Some(runs) => (ProgressBar::new(runs as u64), "{msg} {bar:30} {pos}/{len}"),
            None => (ProgressBar::no_length(), "{msg} {spinner} {pos}"),
        };
        let style = ProgressStyle::with_template(template).expect("the templates are fixed");
        let bar = bar.with_style(style).with_message(stage).with_finish(ProgressFinish::AndClear);
        if bar.is_hidden() {
            eprintln!("{stage}...");
        }
        bar.tick();
        Self(bar)
    }

    pub fn advance(&self) {
        self.0.inc(1);
    }
}
