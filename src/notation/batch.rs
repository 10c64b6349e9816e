//! Many boards in one input: `{"boards": [...]}`, or text that starts with the number of cases.

use serde::de::{IgnoredAny, MapAccess, SeqAccess};

use super::json::{self, Keys, Lenient, Read, Reader};
use super::{
    AnyBoard, Cause, Demands, FaultCode, FaultList, InputFault, Rejection, Written, is_json,
    multi_case, plain,
};
use crate::game::Board;

pub const MAX_BOARDS: usize = 10_000;

/// Hands each board to `each` in turn, so that their faults are never all in memory at once.
pub fn read_batch(
    text: &str,
    demands: Demands,
    mut each: impl FnMut(Result<Board, Rejection>),
) -> Result<(), Rejection> {
    if !is_json(text) {
        return multi_case::read(text, MAX_BOARDS, |mut case| {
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
