//! One item in the course of being read: the words, the link and the value seen so far.

use super::item::{Item, Link, Shape, Value};
use super::names::{Meaning, Name, Role, makes_collection};

#[derive(Default)]
pub struct Statement<'a> {
    pub item: Item<'a>,
    /// The line of the first token.
    pub line: Option<u32>,
    /// The words since the link, or since the start if there is no link yet.
    words: Name<'a>,
    call: Call,
    /// The 6 of `6: 45`.
    pub key: Option<i64>,
    indexes: Indexes,
}

/// What the words in front of a parenthesis say about it.
#[derive(Default)]
struct Call {
    has_name: bool,
    makes_collection: bool,
    adds: bool,
    of_map: bool,
    of_vector: bool,
}

/// The indexes on the left of an assignment.
#[derive(Default, Clone, Copy)]
enum Indexes {
    #[default]
    None,
    One(i64),
    Several,
    Variable,
}

impl<'a> Statement<'a> {
    pub fn has_value(&self) -> bool {
        !matches!(self.item.value, Value::Missing)
    }

    pub fn is_code(&self) -> bool {
        matches!(self.item.value, Value::Code { .. })
    }

    pub fn has_words(&self) -> bool {
        self.words.role != Role::Unnamed
    }

    pub fn add_word(&mut self, word: &'a str, folded: &str, meaning: Meaning) {
        let role = if let Meaning::Name(role) = meaning { role } else { Role::Unnamed };
        self.words = self.words.followed_by(Name { word, role });
        self.call = Call {
            has_name: true,
            makes_collection: makes_collection(folded),
            adds: meaning == Meaning::Adds,
            of_map: self.call.of_map || folded.ends_with("map"),
            of_vector: self.call.of_vector || folded == "vector",
        };
    }

    pub fn add_index(&mut self, index: Option<i64>) {
        if self.item.link == Link::None {
            self.indexes = match (self.indexes, index) {
                (Indexes::Variable, _) | (_, None) => Indexes::Variable,
                (Indexes::None, Some(index)) => Indexes::One(index),
                _ => Indexes::Several,
            };
        }
    }

    /// Makes the words so far the name of the value to come.
    pub fn link(&mut self, link: Link) {
        self.item.name = self.name();
        (self.item.link, self.item.value, self.key) = (link, Value::Missing, None);
        (self.words, self.call) = Default::default();
    }

    /// A statement that goes on adding to the same collection, as in `.set(6, 45).set(50, 96)`.
    pub fn chained(&self) -> Self {
        let words = if self.item.link == Link::None { self.words } else { self.item.name };
        Self { words, ..Self::default() }
    }

    /// Gives up on the value, and on whatever follows it in the statement.
    pub fn make_code(&mut self, more_data: bool) {
        self.item.value = Value::Code { has_data: more_data || self.item.value.has_data() };
    }

    pub fn set_list(&mut self, bracket: char, items: Vec<Item<'a>>) {
        let call = &self.call;
        let numbers = items.iter().all(|item| item.number().is_some());
        self.item.value = if bracket != '(' {
            Value::List(Shape::Collection, items)
        } else if numbers && call.of_map && call.makes_collection && items.len().is_multiple_of(2) {
            Value::List(Shape::Collection, entries(&items))
        } else if numbers && call.adds && items.len() == 2 {
            Value::List(Shape::Put, items)
        } else if numbers && call.of_vector {
            // `vector<int> board(101, 0)` gives a length and a filling.
            Value::Code { has_data: false }
        } else if call.makes_collection {
            Value::List(Shape::Collection, items)
        } else {
            Value::List(Shape::Tuple, items)
        };
    }

    /// Gives `None` if there was nothing but small words.
    pub fn finish(self) -> Option<Item<'a>> {
        let name = match (self.item.link, self.item.name.role, self.words.role) {
            (Link::None, ..) => self.name(),
            // `first = Ladder(6, 45)`
            (_, Role::Unknown, Role::Jumps(Some(_))) if self.item.is_flat() => self.words,
            _ => self.item.name,
        };
        let (line, Item { link, value, .. }) = (self.line?, self.item);
        let is_linked_to_words = link != Link::None && self.call.has_name;
        let value = match (value, self.key, self.indexes) {
            (Value::Number(to), Some(from), _) => Value::pair(Shape::Entry, line, from, to),
            (Value::Number(to), _, Indexes::One(from)) => {
                Value::pair(Shape::Indexed, line, from, to)
            }
            (Value::Number(_), _, Indexes::Several) => Value::Code { has_data: true },
            (Value::Number(_), _, Indexes::Variable) => Value::Code { has_data: false },
            (Value::Missing | Value::Null, Some(_), _) => Value::Code { has_data: false },
            (Value::Missing, ..) if is_linked_to_words => Value::Code { has_data: false },
            (Value::Missing, ..) if link == Link::None && name.role == Role::Unnamed => {
                return None;
            }
            // `read_snakes()` is not an empty list.
            (Value::List(Shape::Tuple, items), ..) if items.is_empty() && is_linked_to_words => {
                Value::List(
                    Shape::Tuple,
                    vec![Item::unnamed(line, Value::Code { has_data: false })],
                )
            }
            (value, ..) => value,
        };
        Some(Item { line, name, link, value })
    }

    fn name(&self) -> Name<'a> {
        if self.item.name.word.is_empty() {
            self.words
        } else {
            self.item.name.annotated_with(self.words)
        }
    }
}

/// The arguments of `Map.of(6, 45, 50, 96)`, two by two.
fn entries<'a>(arguments: &[Item<'a>]) -> Vec<Item<'a>> {
    let entry = |[from, to]: &[Item<'a>; 2]| {
        let pair = Value::pair(Shape::Entry, from.line, from.number()?, to.number()?);
        Some(Item::unnamed(from.line, pair))
    };
    arguments.as_chunks().0.iter().filter_map(entry).collect()
}
