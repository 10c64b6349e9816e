//! The languages that we build, and the little that we need to recognise in their source.

use std::path::Path;

use regex_lite::Regex;

#[derive(Clone, Copy)]
pub enum Language {
    Python,
    JavaScript,
    C,
    Cpp,
    Java,
    Rust,
}

/// A quoted text on one line. It is matched so that a `#` or `//` inside it starts no comment.
const QUOTED: &str = r#"(?<quoted>"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')"#;

impl Language {
    pub fn of(file: &Path) -> Option<Self> {
        Some(match file.extension()?.to_str()? {
            "py" => Self::Python,
            "js" => Self::JavaScript,
            "c" => Self::C,
            "cpp" | "cc" | "cxx" => Self::Cpp,
            "java" => Self::Java,
            "rs" => Self::Rust,
            _ => return None,
        })
    }

    /// The function that the grid judge calls.
    pub fn grid_function(self) -> &'static str {
        match self {
            Self::Rust => "snakes_and_ladders",
            _ => "snakesAndLadders",
        }
    }

    pub fn without_comments(self, text: &str) -> String {
        let comment = match self {
            Self::Python => r#"#.*|(?s:""".*?"""|'''.*?''')"#,
            _ => r"//.*|(?s:/\*.*?\*/)",
        };
        pattern(&format!("{comment}|{QUOTED}")).replace_all(text, " $quoted").into_owned()
    }

    /// Whether this is a whole program that reads stdin. A `main` that only tries out some boards
    /// of its own does not count.
    pub fn reads_input(self, code: &str) -> bool {
        let has_main = || finds(r"\bmain\s*\(", code);
        match self {
            Self::Python => finds(r"\b(input\s*\(|stdin\b|fileinput\b|(open|read)\(0)", code),
            Self::JavaScript => finds(r"\b(stdin\b|read(File)?(Sync)?\(\s*0)", code),
            Self::C | Self::Cpp => {
                has_main() && finds(r"\b(cin\b|stdin\b|scanf|getchar|gets\b|STDIN_|read\(0)", code)
            }
            Self::Java => has_main() && finds(r"\b(System|FileDescriptor)\s*\.\s*in\b", code),
            Self::Rust => has_main() && finds(r"\bstdin\b", code),
        }
    }
}

pub fn pattern(regex: &str) -> Regex {
    Regex::new(regex).expect("the patterns are fixed")
}

pub fn finds(regex: &str, code: &str) -> bool {
    pattern(regex).is_match(code)
}

#[cfg(test)]
mod tests {
    use super::Language::*;

    #[test]
    fn only_live_code_counts_as_reading_the_input() {
        for (language, text, reads) in [
            (Python, "board = eval(input())", true),
            (Python, "print('#'); sys.stdin.read()", true),
            (Python, "# board = eval(input())", false),
            (Python, "'''\nThe input (a grid)\n'''", false),
            (JavaScript, "fs.readFileSync(0, 'utf8')", true),
            (JavaScript, "fs.readFileSync('/dev/stdin')", true),
            (JavaScript, "/* process.stdin\n*/ const input = 1", false),
            (C, "int main() { scanf(\"%d\", &n); }", true),
            (Cpp, "int main() { getline(cin, line); }", true),
            (Cpp, "Solution() { cin.tie(0); }", false),
            (Cpp, "int main() { /* cin >> n; */ }", false),
            (Java, "void main(String[] a) { new Scanner(System.in); }", true),
            (Java, "void main(String[] a) { System.out.println(1); }", false),
            (Rust, "fn main() { io::stdin(); }", true),
            (Rust, "fn main() {} // stdin", false),
        ] {
            assert_eq!(language.reads_input(&language.without_comments(text)), reads, "{text}");
        }
    }
}
