//! The problem statement. It is written once, in Markdown that has only headings and paragraphs.

use super::problem::Problem;
use super::statements;
use crate::text::Language;

/// The statement with its sample.
pub fn markdown(problem: &Problem) -> String {
    let sample = match problem.language {
        Language::En => include_str!("files/sample.en.md"),
        Language::Ko => include_str!("files/sample.ko.md"),
    };
    let input = &problem.sample.input;
    let sample = sample.replace("{input}\n", &input.text()).replace("{output}\n", &input.output());
    format!("{}\n{sample}", body(problem))
}

/// The statement alone, because the judges that take LaTeX add the sample themselves.
pub fn latex(problem: &Problem) -> String {
    let convert = |line: &str| match line.split_once(' ') {
        Some(("#", title)) => format!("\\problemname{{{title}}}\n"),
        Some(("##", heading)) => format!("\\section*{{{heading}}}\n"),
        _ => format!("{line}\n"),
    };
    let font = match problem.language {
        Language::En => "",
        Language::Ko => include_str!("files/font.ko.tex"),
    };
    let text: String = body(problem).lines().map(convert).collect();
    format!("{font}{text}")
}

fn body(problem: &Problem) -> String {
    let parts = statements::parts(problem.statement);
    let (rules, own) = match problem.language {
        Language::En => (include_str!("files/rules.en.md"), parts.english),
        Language::Ko => (include_str!("files/rules.ko.md"), parts.korean),
    };
    format!("{rules}\n{own}")
}
