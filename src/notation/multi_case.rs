//! Several boards as a judge writes them: the number of cases, then the cases.

use super::judge_text::{Case, counted};
use super::numbers::{Words, count_mismatch};
use super::{Cause, FaultCode, FaultList, InputFault, Rejection, Written};
use crate::game::{Draft, JumpKind};

/// `T`, then for each case `n`, n ladders, `m` and m snakes, a line each.
pub fn write<'a>(drafts: impl ExactSizeIterator<Item = &'a Draft>) -> String {
    let mut text = format!("{}\n", drafts.len());
    for jumps in drafts.flat_map(|draft| [&draft.ladders, &draft.snakes]) {
        text += &format!("{}\n", jumps.len());
        text.extend(jumps.iter().map(|(from, to)| format!("{from} {to}\n")));
    }
    text
}

/// One board is an even count of numbers, so the number of cases in front makes it odd.
pub fn is_meant(text: &str) -> bool {
    let mut words = Words::new(text);
    let (Some(first), Some(second)) = (words.next(), words.next()) else { return false };
    first.line < second.line && words.count() % 2 == 1
}

pub fn read(text: &str, most: usize, mut each: impl FnMut(Written)) -> Result<(), Rejection> {
    let malformed = |faults: FaultList| Rejection::new(Cause::MalformedText, faults);
    let mut words = Words::new(text);
    let count = words.next_count("cases").map_err(|fault| malformed(fault.into()))?;
    if count > most as u64 {
        let fault = InputFault::on_line(
            words.line,
            FaultCode::TooManyItems,
            format!("there are more than {most} cases"),
        );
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
