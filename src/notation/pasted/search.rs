//! Finds the parts of boards among the items of pasted code, and passes over the rest.

use std::mem::take;

use super::findings::{Findings, Jumps};
use super::item::{Item, Link, Shape, Value};
use super::jumps::starts_as_jumps;
use super::names::{Role, end_named};
use super::rows::Rows;
use super::strays::{Stray, unknown_key};
use crate::game::JumpKind;
use crate::notation::FaultCode;

/// What was found of each board. There is at least one entry, which may be empty.
pub fn search<'i>(items: &'i [Item<'i>]) -> Vec<Findings<'i>> {
    let mut search = Search::default();
    search.block(items);
    search.earlier.push(search.found);
    search.earlier
}

#[derive(Default)]
struct Search<'i> {
    earlier: Vec<Findings<'i>>,
    found: Findings<'i>,
    /// Whether an object has given the board, so that another object is another board.
    object_is_done: bool,
}

/// A line such as `Ladders:`, which names the jumps that follow it.
#[derive(Clone, Copy)]
struct Heading {
    kind: Option<JumpKind>,
    has_jumps: bool,
}

impl<'i> Search<'i> {
    fn block(&mut self, items: &'i [Item<'i>]) {
        let mut heading: Option<Heading> = None;
        for run in items.chunk_by(|a, b| are_rows(a, b) || are_ends(a, b)) {
            if let Some(rows) = Rows::one_after_another(run) {
                self.add_grid(rows);
            } else if let ([first, second], Some(heading)) = (run, heading)
                && are_ends(first, second)
            {
                self.found.jumps.push((Jumps::Ends(run), heading.kind));
            } else {
                for item in run {
                    if !heading.as_mut().is_some_and(|heading| self.add_under(heading, item)) {
                        heading = heading_of(item);
                        self.item(item, false);
                    }
                }
            }
        }
    }

    /// Returns whether the item belongs under the heading.
    fn add_under(&mut self, heading: &mut Heading, item: &'i Item<'i>) -> bool {
        let is_prose_pair = matches!(item.shape(), Some(Shape::Entry | Shape::Loose));
        if heading.kind.is_some() && item.name.role == Role::Unknown && is_prose_pair {
            // `first: 47 -> 12` may be a jump, or a remark such as `route: 1 -> 6`.
            self.found.strays.push(Stray::Row(item));
            return true;
        }
        if item.name.role != Role::Unnamed || Rows::evident_in(item).is_some() || names_a_part(item)
        {
            return false;
        }
        // Under a title such as "Snakes and ladders", `2 1` is more likely the counts than a snake.
        if heading.kind.is_none() && item.shape() != Some(Shape::Entry) {
            return false;
        }
        let is_count = item.number().is_some() && !heading.has_jumps;
        if !is_count {
            self.found.jumps.push((Jumps::Item(item), heading.kind));
            heading.has_jumps = true;
        }
        true
    }

    fn item(&mut self, item: &'i Item<'i>, is_entry: bool) {
        if let Some(rows) = Rows::evident_in(item) {
            return self.add_grid(rows);
        }
        match item.name.role {
            _ if names_a_part(item) => self.inside(item),
            Role::Setting(setting) => self.found.add_setting(setting, item, is_entry),
            Role::Jumps(kind) => self.jumps(item, kind, is_entry),
            Role::Letter(kind) if is_entry || is_lettered_list(item) => {
                self.jumps(item, Some(kind), is_entry);
            }
            Role::Answer if item.shape().is_none() => {}
            Role::Count if is_entry && !matches!(item.value, Value::Number(_)) => {
                self.found.unknown_keys.add(|| unknown_key(item))
            }
            _ => self.other(item, is_entry),
        }
    }

    fn jumps(&mut self, item: &'i Item<'i>, kind: Option<JumpKind>, is_entry: bool) {
        let is_linked = item.link != Link::None;
        let is_empty_list = item.shape().is_some() && item.children().is_empty();
        match (kind, item.shape(), &item.value) {
            (_, _, Value::Null) if is_linked => self.found.jumps.push((Jumps::None, kind)),
            _ if is_empty_list && is_linked => self.found.jumps.push((Jumps::None, kind)),
            (None, Some(Shape::Indexed), _) => self.found.strays.push(Stray::Indexed(item)),
            // A title, such as "Snakes and ladders from 1 to 100".
            (None, Some(Shape::Entry | Shape::Loose), _) if !is_linked => {}
            (_, Some(Shape::Collection), _) if item.is_flat() && item.value.has_data() => {
                self.found.faults.add(|| Stray::flat_array(item));
            }
            _ if starts_as_jumps(item) => self.found.jumps.push((Jumps::Item(item), kind)),
            _ if is_entry && item.shape().is_some() => {
                self.found.jumps.push((Jumps::Item(item), kind))
            }
            _ => {
                self.found.add_unread(item, kind, is_entry);
                self.inside(item);
            }
        }
    }

    /// An item whose name does not say that it is jumps or a setting.
    fn other(&mut self, item: &'i Item<'i>, is_entry: bool) {
        let is_board = item.name.role == Role::Board;
        if (is_board || item.name.role == Role::Unnamed)
            && let Some(rows) = Rows::plausible_in(item)
        {
            self.add_grid(rows);
        } else if is_board
            && is_entry
            && item.shape().is_none()
            && !matches!(item.value, Value::Null)
        {
            self.found.faults.add(|| item.instead_of("the rows of a grid"));
        } else if let Some(stray) = Stray::of(item) {
            self.found.strays.push(stray);
        } else {
            if is_board && !item.is_object() {
                self.found.add_unread(item, None, is_entry);
            }
            self.inside(item);
        }
    }

    fn inside(&mut self, item: &'i Item<'i>) {
        let children = item.children();
        if item.is_object() {
            self.object(item);
        } else if item.shape() == Some(Shape::Collection)
            && children.len() > 1
            && children.iter().all(|child| child.name.role == Role::Unnamed)
            && children.iter().any(names_a_part)
        {
            let detail = r#"this is a list of boards; send {"boards": [...]} to /solve/batch"#;
            self.found.faults.add(|| item.fault(FaultCode::SeveralCases, detail));
        } else {
            self.block(children);
        }
    }

    /// Other variables in a program are passed over, but other keys beside a board's are faults.
    fn object(&mut self, object: &'i Item<'i>) {
        if self.object_is_done && object.name.role == Role::Unnamed {
            self.start_next_board();
        }
        let (known, unknown): (Vec<_>, Vec<_>) =
            object.children().iter().partition(|entry| is_known(entry));
        let has_data = unknown.iter().any(|entry| entry.value.has_data());
        if has_data || !known.is_empty() {
            unknown
                .into_iter()
                .for_each(|entry| self.found.unknown_keys.add(|| unknown_key(entry)));
        }
        self.found.has_data_under_unknown_key |= has_data;
        known.into_iter().for_each(|entry| self.item(entry, true));
        self.object_is_done = self.found.has_board();
    }

    fn add_grid(&mut self, rows: Rows<'i>) {
        if self.found.grid.is_some() {
            self.start_next_board();
        }
        self.found.grid = Some(rows);
    }

    fn start_next_board(&mut self) {
        self.earlier.push(take(&mut self.found));
        self.object_is_done = false;
    }
}

fn is_known(entry: &Item<'_>) -> bool {
    !matches!(entry.name.role, Role::Unnamed | Role::Unknown) || names_a_part(entry)
}

fn are_rows(first: &Item<'_>, second: &Item<'_>) -> bool {
    first.is_flat() && second.is_flat() && second.link == Link::None
}

/// `from: 6` and then `to: 45`, as YAML has them.
fn are_ends(first: &Item<'_>, second: &Item<'_>) -> bool {
    let end = |item: &Item<'_>| {
        let is_entry = item.link == Link::Key && matches!(item.value, Value::Number(_));
        is_entry.then(|| end_named(item.name.word, None)).flatten()
    };
    (end(first), end(second)) == (Some(0), Some(1))
}

/// Whether a list has an entry for the jumps or the grid, and so is a whole board.
fn names_a_part(item: &Item<'_>) -> bool {
    item.children().iter().any(|child| {
        child.link != Link::None && matches!(child.name.role, Role::Jumps(_) | Role::Board)
    })
}

/// Whether `A` or `B` is given a list of jumps, and is not some other variable.
fn is_lettered_list(item: &Item<'_>) -> bool {
    item.link != Link::None
        && item.shape() == Some(Shape::Collection)
        && item
            .unwrapped()
            .children()
            .iter()
            .all(|jump| jump.children().len() == 2 && jump.is_flat())
}

fn heading_of(item: &Item<'_>) -> Option<Heading> {
    let kind = match (item.name.role, &item.value) {
        (Role::Jumps(kind), _) => kind,
        (Role::Letter(kind), Value::Missing) if item.link == Link::Key => Some(kind),
        _ => return None,
    };
    let is_complete = item.shape() == Some(Shape::Collection) || matches!(item.value, Value::Null);
    (!is_complete).then(|| Heading { kind, has_jumps: item.value.has_data() })
}
