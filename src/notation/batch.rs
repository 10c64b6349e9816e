//! Many boards in one input: `{"boards": [...]}`, or text that starts with the number of cases.

use serde::de::{IgnoredAny, MapAccess, SeqAccess};

use super::json::{self, Keys, Lenient, Read, Reader};
use super::judge_text::{Case, counted};
use super::numbers::{Words, count_mismatch};
use super::{
    AnyBoard, Cause, Demands, FaultCode, FaultList, InputFault, Rejection, Written, is_json, plain,
};
use crate::game::{Board, JumpKind};

const MAX_BOARDS: usize = 10_000;

/// Hands each board to `each` in turn, so that their faults are never all in memory at once.
pub fn read_batch(
    text: &str,
    demands: Demands,
    mut each: impl FnMut(Result<Board, Rejection>),
) -> Result<(), Rejection> {
    if !is_json(text) {
        return read_cases(text, |mut case| {
            each(case.check(demands).map_err(Rejection::of_raw_text))
        });
    }
    let mut each_at = |index: usize, mut board: Written| {
        each(board.check(demands).map_err(|rejection| Rejection {
            faults: rejection.faults.under(&format!("/boards/{index}")),
            ..rejection
        }));
    };
    if let Some(drafts) = plain::read_batch(text, MAX_BOARDS) {
        drafts
            .into_iter()
            .enumerate()
            .for_each(|(index, draft)| each_at(index, Written::object(draft)));
        return Ok(());
    }
    let faults = json::parse(text, Batch(&mut each_at))?
        .unwrap_or_else(|found| found.instead_of(r#"{"boards": [...]}"#, "").into());
    if faults.is_empty() { Ok(()) } else { Err(Rejection::new(Cause::InvalidRequest, faults)) }
}

fn too_many_boards() -> String {
    format!("a batch has at most {MAX_BOARDS} boards")
}

struct Batch<'a, F>(&'a mut F);

impl<'de, F: FnMut(usize, Written)> Reader<'de> for Batch<'_, F> {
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

impl<'de, F: FnMut(usize, Written)> Reader<'de> for Boards<'_, F> {
    type Output = usize;

    fn array<A: SeqAccess<'de>>(self, mut items: A) -> Result<Read<usize>, A::Error> {
        let mut count = 0;
        while count < MAX_BOARDS {
            let Some(read) = items.next_element_seed(Lenient(AnyBoard))? else {
                return Ok(Ok(count));
            };
            self.0(count, Written::or_fault(read));
            count += 1;
        }
        while items.next_element::<IgnoredAny>()?.is_some() {
            count += 1;
        }
        Ok(Ok(count))
    }
}

fn read_cases(text: &str, mut each: impl FnMut(Written)) -> Result<(), Rejection> {
    let malformed = |faults: FaultList| Rejection::new(Cause::MalformedText, faults);
    let mut words = Words::new(text);
    let count = words.next_count("cases").map_err(|fault| malformed(fault.into()))?;
    if count > MAX_BOARDS as u64 {
        let fault = InputFault::on_line(words.line, FaultCode::TooManyItems, too_many_boards());
        return Err(Rejection::new(Cause::InvalidRequest, fault));
    }
    for _ in 0..count {
        let mut case = Case::starting_at(&words);
        match read_case(&mut case, &mut words) {
            Ok(()) => each(case.finish()),
            Err(fault) => return Err(malformed(case.abandon(fault))),
        }
    }
    words.next().map_or(Ok(()), |extra| {
        let what = format!("the text goes on after its {}", counted(count, "case"));
        Err(malformed(count_mismatch(extra.line, &what).into()))
    })
}

fn read_case(case: &mut Case, words: &mut Words<'_>) -> Result<(), InputFault> {
    if has_both_counts_first(words.clone()) {
        return case.read_counts_then_jumps(words).map(drop);
    }
    for (kind, plural) in [(JumpKind::Ladder, "ladders"), (JumpKind::Snake, "snakes")] {
        let count = words.next_count(plural)?;
        case.read_jumps(words, kind, count)?;
    }
    Ok(())
}

/// Whether a case opens with `n,m`, or with `n m` as a line of its own, and not with `n` alone.
fn has_both_counts_first(mut words: Words<'_>) -> bool {
    let (Some(first), Some(second)) = (words.next(), words.next()) else { return false };
    let ends_line = words.next().is_none_or(|third| third.line > second.line);
    first.line == second.line && (second.after_comma || ends_line)
}
