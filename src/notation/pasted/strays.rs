//! Numbers that no name explains. They may be the board, or a part of it that must not be lost.

use super::item::{Item, Link, Shape, Value};
use super::names::Role;
use crate::game::{Draft, contest};
use crate::notation::grid::{FLAT_ARRAY, UNNAMED_PAIRS};
use crate::notation::{FaultCode, InputFault, quoted, suggestion};

const KEYS: [&str; 6] = ["ladders", "snakes", "size", "die", "start", "grid"];
/// A larger number is taken for a constant such as `INF`, and not for the size of the board.
const LARGEST_LIKELY_SIZE: i64 = 10_000;

#[derive(Clone, Copy)]
pub enum Stray<'i> {
    /// `{6: 45, 47: 12}`, or one entry of it.
    Map(&'i Item<'i>),
    /// `moves[5] = 44`
    Indexed(&'i Item<'i>),
    /// `[[6, 45], [47, 12]]`
    Pairs(&'i Item<'i>),
    /// `[-1, -1, 21, -1]`
    Flat(&'i Item<'i>),
    /// `47 12`
    Row(&'i Item<'i>),
    /// `N = 30`
    Number(&'i Item<'i>, i64),
}

impl<'i> Stray<'i> {
    pub fn of(item: &'i Item<'i>) -> Option<Self> {
        let is_unnamed = item.name.role == Role::Unnamed;
        let children = item.unwrapped().children();
        let all_pairs =
            || !children.is_empty() && children.iter().all(|child| child.pair().is_some());
        match item.value {
            Value::Number(number) => {
                let is_stated = item.link == Link::Assign
                    || matches!(item.name.role, Role::Board | Role::Count);
                is_stated.then_some(Self::Number(item, number))
            }
            Value::List(Shape::Indexed, _) => could_be_jump(item).then_some(Self::Indexed(item)),
            Value::List(Shape::Put, _) => could_be_jump(item).then_some(Self::Map(item)),
            Value::List(Shape::Entry, _) => is_unnamed.then_some(Self::Map(item)),
            Value::List(Shape::Loose, _) => is_unnamed.then_some(Self::Row(item)),
            Value::List(Shape::Tuple, _) if is_unnamed && could_be_jump(item) => {
                Some(Self::Row(item))
            }
            Value::List(Shape::Collection, _) if item.is_flat() && item.value.has_data() => {
                Some(if is_unnamed && could_be_jump(item) {
                    Self::Row(item)
                } else {
                    Self::Flat(item)
                })
            }
            Value::List(..) if all_pairs() && children.iter().any(could_be_jump) => {
                let is_map = children.iter().all(|child| child.shape() == Some(Shape::Entry));
                Some(if is_map { Self::Map(item) } else { Self::Pairs(item) })
            }
            _ => None,
        }
    }

    /// Whether it might change the board in `draft`. If no size is given, `least_size` is the
    /// highest square that a jump touches.
    pub fn matters_beside(self, draft: &Draft, least_size: Option<i64>) -> bool {
        let counts = (draft.ladders.len() as i64, draft.snakes.len() as i64);
        match self {
            Self::Row(item) => item.pair() != Some(counts),
            Self::Flat(item) => item.name.role == Role::Board,
            Self::Number(_, number) => {
                least_size.is_some_and(|least| could_be_size(number, least, draft))
            }
            Self::Map(_) | Self::Indexed(_) | Self::Pairs(_) => true,
        }
    }

    pub fn fault(self) -> InputFault {
        match self {
            Self::Map(item) | Self::Pairs(item) | Self::Row(item) => {
                match suggestion(item.name.word, &KEYS[..2]) {
                    Some(_) => unknown_key(item),
                    None => item.fault(FaultCode::UnnamedPairs, UNNAMED_PAIRS),
                }
            }
            Self::Indexed(item) => item.fault(
                FaultCode::ZeroBased,
                "these indexes may be 0-based, with square 1 at index 0; give the jumps by square \
                 number, as in {\"size\": 30, \"ladders\": [[3, 22]], \"snakes\": [[27, 1]]}",
            ),
            Self::Flat(item) => Self::flat_array(item),
            Self::Number(item, number) => {
                let detail = format!(
                    "{} is {number}, which may be the number of squares, the width or something \
                     else; give the last square as size = ...",
                    quoted(item.name.word)
                );
                item.fault(FaultCode::UnknownKey, detail)
            }
        }
    }

    pub fn flat_array(item: &Item<'_>) -> InputFault {
        item.fault(FaultCode::FlatArray, FLAT_ARRAY)
    }
}

pub fn unknown_key(entry: &Item<'_>) -> InputFault {
    if entry.name.word.is_empty() {
        return entry.fault(FaultCode::CodeSyntax, "a key is missing here");
    }
    let advice = match suggestion(entry.name.word, &KEYS) {
        Some(meant) => format!("did you mean \"{meant}\"?"),
        None => format!("the keys here are {}", KEYS.join(", ")),
    };
    entry.fault(FaultCode::UnknownKey, format!("unknown key {}; {advice}", quoted(entry.name.word)))
}

/// Rules out the likes of `distance[1] = 0` and `queue.push((1, 1))`.
fn could_be_jump(item: &Item<'_>) -> bool {
    item.pair().is_some_and(|(from, to)| from >= 1 && to >= 1 && from != to)
}

/// Whether a board of that many squares, or of that width, would differ and yet hold the jumps.
fn could_be_size(number: i64, least_size: i64, draft: &Draft) -> bool {
    let harmless = [10, contest::SIZE, contest::SIZE + 1];
    let counts = [draft.ladders.len(), draft.snakes.len(), draft.jump_count()];
    (2..=LARGEST_LIKELY_SIZE).contains(&number)
        && !harmless.contains(&number)
        && !counts.contains(&(number as usize))
        && least_size <= number * number
}
