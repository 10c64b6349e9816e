//! A problem in the legacy ICPC package format. Its hints are prepared, so it needs no server.

use std::collections::BTreeMap;

use super::problem::{File, Problem};
use super::{prose, statements};
use crate::notation::Choice;

const SUBMISSIONS: [(&str, &str); 3] = [
    ("accepted/breadth_first.py", include_str!("files/breadth_first.py")),
    ("wrong_answer/one_pass.py", include_str!("files/one_pass.py")),
    ("time_limit_exceeded/every_sequence.py", include_str!("files/every_sequence.py")),
];
/// The line of a submission that the statement's reader replaces, so that each is one file.
const READER_IMPORT: &str = "from boards import read_boards\n";
/// The line of the output validator that the hints replace.
const NO_HINTS: &str = "HINTS: dict[str, str] = {}";

pub fn files(problem: &Problem) -> Vec<File> {
    let parts = statements::parts(problem.statement);
    let mut files = vec![
        ("problem.yaml".into(), include_str!("files/problem.yaml").into()),
        (
            format!("problem_statement/problem.{}.tex", problem.language.name()),
            prose::latex(problem),
        ),
        ("input_validators/exact/validate.py".into(), parts.input_validator.into()),
        ("output_validators/hinting/validate.py".into(), output_validator(problem)),
    ];
    for (path, source) in SUBMISSIONS {
        let source = source.replace(READER_IMPORT, &format!("{}\n", parts.reader));
        files.push((format!("submissions/{path}"), source));
    }
    let hidden = problem.hidden.iter().map(|test| ("data/secret", test));
    for (folder, test) in [("data/sample", &problem.sample)].into_iter().chain(hidden) {
        files.extend(test.files(folder));
        files.push((format!("{folder}/{}.hint", test.name), test.hint.clone()));
    }
    files
}

/// A judge may rename a test's files and move them apart, so the validator has its own copy of each
/// hint, which it finds by the text of the input.
fn output_validator(problem: &Problem) -> String {
    let hints: BTreeMap<String, &str> =
        problem.tests().map(|test| (test.input.text(), test.hint.as_str())).collect();
    // A JSON object of strings is a Python dictionary too.
    let hints = format!("{:#}", serde_json::json!(hints));
    include_str!("files/output_validator.py").replace(NO_HINTS, &NO_HINTS.replace("{}", &hints))
}
