//! Pasted code as a tree that is the same for every language: named values, and lists of them.

use super::names::{Name, Role};
use crate::notation::json::Found;
use crate::notation::{FaultCode, InputFault};

/// A statement, an element of a list, or an entry of an object.
#[derive(Debug, Default)]
pub struct Item<'a> {
    pub line: u32,
    pub name: Name<'a>,
    pub link: Link,
    pub value: Value<'a>,
}

/// What stands between a name and its value.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Link {
    /// Nothing, as in `Snake(47, 12)`.
    #[default]
    None,
    /// `:` or `=>`
    Key,
    Assign,
    Append,
}

#[derive(Debug, Default)]
pub enum Value<'a> {
    #[default]
    Missing,
    Null,
    Number(i64),
    BadNumber(Found),
    /// An expression that only running it would give the value of.
    Code {
        /// Whether a list of numbers is part of it, so that ignoring it might lose a jump.
        has_data: bool,
    },
    List(Shape, Vec<Item<'a>>),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    /// `[6, 45]`, `{6, 45}` or `listOf(6, 45)`
    Collection,
    /// `(6, 45)` or `Ladder(6, 45)`
    Tuple,
    /// `6 45`, outside all brackets
    Loose,
    /// `6: 45`, `6 => 45` or `6 to 45`
    Entry,
    /// `put(6, 45)`
    Put,
    /// `moves[6] = 45`
    Indexed,
}

impl<'a> Item<'a> {
    pub fn unnamed(line: u32, value: Value<'a>) -> Self {
        Self { line, value, ..Self::default() }
    }

    pub fn children(&self) -> &[Self] {
        self.value.children()
    }

    pub fn shape(&self) -> Option<Shape> {
        match self.value {
            Value::List(shape, _) => Some(shape),
            _ => None,
        }
    }

    /// Its number, if it is a number with no name.
    pub fn number(&self) -> Option<i64> {
        match (self.name.role, self.link, &self.value) {
            (Role::Unnamed, Link::None, &Value::Number(number)) => Some(number),
            _ => None,
        }
    }

    pub fn pair(&self) -> Option<(i64, i64)> {
        match self.children() {
            [from, to] => from.number().zip(to.number()),
            _ => None,
        }
    }

    /// Whether it is a list that has elements, none of them a list.
    pub fn is_flat(&self) -> bool {
        !self.children().is_empty() && self.children().iter().all(|child| child.shape().is_none())
    }

    /// Whether it is an object with words for keys, and not a block of code.
    pub fn is_object(&self) -> bool {
        self.shape() == Some(Shape::Collection)
            && self.children().first().is_some_and(|first| first.link == Link::Key)
    }

    /// The item inside any wrappers, such as the call in `np.array([[...]])`.
    pub fn unwrapped(&self) -> &Self {
        match self.children() {
            [only] if only.link == Link::None && only.shape().is_some() && !only.is_flat() => {
                only.unwrapped()
            }
            _ => self,
        }
    }

    pub fn fault(&self, code: FaultCode, detail: impl Into<String>) -> InputFault {
        InputFault::on_line(self.line, code, detail)
    }

    /// The fault of having this where something else was expected.
    pub fn instead_of(&self, expected: &str) -> InputFault {
        let found = match self.value {
            Value::Null => Found::Null,
            Value::Number(_) if self.name.role == Role::Unnamed || self.link != Link::None => {
                Found::Integer
            }
            Value::BadNumber(found) => found,
            Value::List(..) => Found::Array,
            _ => {
                let detail = format!(
                    "expected {expected} written out here; names and expressions are not worked out"
                );
                return self.fault(FaultCode::CodeSyntax, detail);
            }
        };
        InputFault { pointer: None, line: Some(self.line), ..found.instead_of(expected, "") }
    }
}

impl<'a> Value<'a> {
    pub fn pair(shape: Shape, line: u32, from: i64, to: i64) -> Self {
        Self::List(shape, [from, to].map(|end| Item::unnamed(line, Self::Number(end))).into())
    }

    pub fn children(&self) -> &[Item<'a>] {
        match self {
            Self::List(_, items) => items,
            _ => &[],
        }
    }

    /// Whether it is, or starts with, a list of two numbers or more.
    pub fn has_data(&self) -> bool {
        match (self, self.children()) {
            (Self::Code { has_data }, _) => *has_data,
            (_, [first, second, ..]) if first.number().and(second.number()).is_some() => true,
            (_, [first, ..]) => first.value.has_data(),
            (_, []) => false,
        }
    }
}
