//! What the text around a board says about it. Each question takes one pass at most.

use std::cell::OnceCell;

use super::token::is_word_character;

pub struct Program<'a> {
    text: &'a str,
    pub first_line: u32,
    /// Whether a solution was pasted along with the board.
    pub has_solution: bool,
    /// The first name asked about, if it is indexed by square.
    by_square: OnceCell<Option<String>>,
}

impl<'a> Program<'a> {
    pub fn new(text: &'a str, first_line: u32) -> Self {
        Self {
            text,
            first_line,
            has_solution: text.contains("return "),
            by_square: OnceCell::new(),
        }
    }

    /// Whether `name` is declared so that an index must be a square's own number: as a map, or with
    /// 101 places. Only one name in a text can be.
    pub fn indexes_by_square(&self, name: &str) -> bool {
        let look_up = || {
            let mut statements = self.text.split(['\n', ';']);
            statements.any(|statement| declares_by_square(statement, name)).then(|| name.to_owned())
        };
        self.by_square.get_or_init(look_up).as_deref() == Some(name)
    }
}

fn declares_by_square(statement: &str, name: &str) -> bool {
    let words = || statement.split(|character| !is_word_character(character));
    let is_map_type =
        |word: &str| ["map", "Map", "dict", "Dictionary"].iter().any(|end| word.ends_with(end));
    words().any(|word| word == name)
        && (words().any(|word| word == "101" || (word != name && is_map_type(word)))
            || (statement.contains("= {}") && !statement.contains('[')))
}
