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
    mentioned_size: OnceCell<Option<MentionedSize>>,
}

/// A number of squares that is only mentioned, as in "a 6x6 board", "30 squares" or `Board(30)`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct MentionedSize {
    pub squares: i64,
    pub line: u32,
}

impl<'a> Program<'a> {
    pub fn new(text: &'a str, first_line: u32) -> Self {
        Self {
            text,
            first_line,
            has_solution: text.contains("return "),
            by_square: OnceCell::new(),
            mentioned_size: OnceCell::new(),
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

    /// The largest size that the text mentions.
    pub fn mentioned_size(&self) -> Option<MentionedSize> {
        *self.mentioned_size.get_or_init(|| {
            let on_line = |(text, line)| Some(MentionedSize { squares: size_in(text)?, line });
            self.text.lines().zip(self.first_line..).filter_map(on_line).max()
        })
    }
}

fn size_in(line: &str) -> Option<i64> {
    let line = line.to_lowercase().replace(['x', '×'], " x ").replace("board(", " board_of ");
    let words = line.split(|character| !is_word_character(character));
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    let size_at = |index: usize| match words[index..] {
        [width, "x" | "by", height, ..] => {
            width.parse::<i64>().ok()?.checked_mul(height.parse().ok()?)
        }
        [count, "squares" | "cells", ..] | ["board_of", count, ..] => count.parse().ok(),
        _ => None,
    };
    (0..words.len()).filter_map(size_at).max()
}

fn declares_by_square(statement: &str, name: &str) -> bool {
    let words = || statement.split(|character| !is_word_character(character));
    let is_map_type =
        |word: &str| ["map", "Map", "dict", "Dictionary"].iter().any(|end| word.ends_with(end));
    words().any(|word| word == name)
        && (words().any(|word| word == "101" || (word != name && is_map_type(word)))
            || (statement.contains("= {}") && !statement.contains('[')))
}
