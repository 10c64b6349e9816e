//! Many boards in one input: `{"boards": [...]}`, or text that starts with the number of cases.

use std::borrow::Cow;

use serde::de::{IgnoredAny, MapAccess, SeqAccess};
use serde_json::value::RawValue;

use super::any_form::{Cases, is_json};
use super::json::{self, Keys, Lenient, Read, Reader};
use super::multi_case::{self, MAX_CASES as MAX_BOARDS};
use super::numbers::Words;
use super::{
    Cause, CheckedBoard, Demands, FaultCode, FaultList, InputFault, Rejection, Written, pasted,
    plain,
};
use crate::game::Board;

/// Hands each board to `each` in turn, so that their faults are never all in memory at once.
pub fn read_batch(
    text: &str,
    demands: Demands,
    mut each: impl FnMut(Result<Board, Rejection>),
) -> Result<(), Rejection> {
    if let Some(json) = envelope(text) {
        let mut has_boards = false;
        let read = read_envelope(&json, demands, |board| {
            has_boards = true;
            each(board);
        });
        return match read {
            Err(refusal) if !has_boards => read_several(text, demands, each).ok_or(refusal),
            _ => read,
        };
    }
    let check = |case: Written| {
        each(case.check(demands).map(|checked| checked.board).map_err(Rejection::of_raw_text));
    };
    // Cases are handed on as they are read, so the reader has to be picked beforehand.
    let is_plain = text.bytes().all(|byte| b"0123456789, \t\r\n".contains(&byte));
    let mut pasted = if is_plain { Vec::new() } else { pasted::read(text) };
    match &mut pasted[..] {
        [] => multi_case::read(Words::new(text), check),
        [only] if !only.is_placed() => {
            Err(Rejection::new(Cause::MalformedText, std::mem::take(&mut only.faults)))
        }
        cases if cases.len() > MAX_BOARDS => {
            let fault = InputFault::on_line(1, FaultCode::TooManyItems, too_many_boards());
            Err(Rejection::new(Cause::InvalidRequest, fault))
        }
        _ => {
            pasted.into_iter().for_each(check);
            Ok(())
        }
    }
}

/// Takes text that starts as JSON does but holds several boards, such as grids one to a line.
fn read_several(
    text: &str,
    demands: Demands,
    each: impl FnMut(Result<Board, Rejection>),
) -> Option<()> {
    let cases =
        Cases::of_text(text).ok().filter(|cases| (2..=MAX_BOARDS).contains(&cases.count()))?;
    cases.check_each(demands).map(|case| case.map(|checked| checked.board)).for_each(each);
    Some(())
}

/// The JSON of the body, without any title or code fence. Its lines keep their numbers.
fn envelope(text: &str) -> Option<Cow<'_, str>> {
    if is_json(text) {
        return Some(text.into());
    }
    let (title, rest) = text.split_at(text.find('{')?);
    let json = &rest[..=rest.rfind('}')?];
    let has_boards = json[1..].trim_start().starts_with(r#""boards""#);
    has_boards.then(|| ("\n".repeat(title.matches('\n').count()) + json).into())
}

fn read_envelope(
    json: &str,
    demands: Demands,
    mut each: impl FnMut(Result<Board, Rejection>),
) -> Result<(), Rejection> {
    let mut each_at = |index: usize, checked: Result<CheckedBoard, Rejection>| {
        each(checked.map(|checked| checked.board).map_err(|rejection| Rejection {
            faults: rejection.faults.under(&format!("/boards/{index}")),
            ..rejection
        }));
    };
    if let Some(drafts) = plain::read_batch(json, MAX_BOARDS) {
        for (index, draft) in drafts.into_iter().enumerate() {
            each_at(index, Written::object(draft).check(demands));
        }
        return Ok(());
    }
    let mut read = |index, board: &str| each_at(index, Cases::of_value(board).check_one(demands));
    let faults = json::parse(json, Batch(&mut read))?
        .unwrap_or_else(|found| found.instead_of(r#"{"boards": [...]}"#, "").into());
    if faults.is_empty() { Ok(()) } else { Err(Rejection::new(Cause::InvalidRequest, faults)) }
}

fn too_many_boards() -> String {
    format!("a batch has at most {MAX_BOARDS} boards")
}

struct Batch<'a, F>(&'a mut F);

impl<'de, F: FnMut(usize, &str)> Reader<'de> for Batch<'_, F> {
    type Output = FaultList;

    fn object<A: MapAccess<'de>>(self, mut entries: A) -> Result<Read<FaultList>, A::Error> {
        let (mut keys, mut faults) = (Keys::new(&["boards"]), FaultList::default());
        while keys.next(&mut entries, &mut faults)?.is_some() {
            match entries.next_value_seed(Lenient(Boards(&mut *self.0)))? {
                Ok(count) if count <= MAX_BOARDS => {}
                Ok(_) => faults
                    .add(|| InputFault::at("/boards", FaultCode::TooManyItems, too_many_boards())),
                Err(found) => faults.add(|| found.instead_of("an array of boards", "/boards")),
            }
        }
        keys.require("boards", &mut faults);
        Ok(Ok(faults))
    }
}

/// Gives the number of boards.
struct Boards<'a, F>(&'a mut F);

impl<'de, F: FnMut(usize, &str)> Reader<'de> for Boards<'_, F> {
    type Output = usize;

    fn array<A: SeqAccess<'de>>(self, mut items: A) -> Result<Read<usize>, A::Error> {
        let mut count = 0;
        while count < MAX_BOARDS {
            // Each board is parsed on its own, so that a number such as `1e999` spoils no other.
            let Some(board) = items.next_element::<&RawValue>()? else {
                return Ok(Ok(count));
            };
            self.0(count, board.get());
            count += 1;
        }
        while items.next_element::<IgnoredAny>()?.is_some() {
            count += 1;
        }
        Ok(Ok(count))
    }
}
