//! A board as a judge writes it: `N M`, then N ladders and M snakes, each `from to`.

use super::numbers::{Word, Words, count_mismatch};
use super::written::Places;
use super::{FaultList, InputFault, Written};
use crate::game::{Draft, JumpKind, MAX_JUMPS};

pub fn read(text: &str) -> Written {
    let mut words = Words::new(text);
    let mut case = Case::starting_at(&words);
    let read =
        case.read_counts_then_jumps(&mut words).and_then(|(ladders, snakes)| match words.next() {
            None => Ok(()),
            Some(extra) => {
                let what = format!(
                    "the text goes on after its {} and {}",
                    counted(ladders, "ladder"),
                    counted(snakes, "snake")
                );
                Err(count_mismatch(extra.line, &what))
            }
        });
    match read {
        Ok(()) => case.finish(),
        Err(fault) => Written::unreadable(case.abandon(fault)),
    }
}

pub fn write(draft: &Draft) -> String {
    let jumps = draft.jumps().map(|jump| format!("{} {}\n", jump.from, jump.to));
    format!("{} {}\n{}", draft.ladders.len(), draft.snakes.len(), jumps.collect::<String>())
}

/// One board in the course of being read. An `Err` means that the rest cannot be lined up.
pub(super) struct Case {
    board: Written,
    counts_line: u32,
    jump_lines: [Vec<u32>; 2],
}

impl Case {
    pub fn starting_at(words: &Words<'_>) -> Self {
        let counts_line = words.clone().next().map_or(words.line, |word| word.line);
        Self { board: Written::new(Places::Nowhere), counts_line, jump_lines: Default::default() }
    }

    pub fn read_counts_then_jumps(
        &mut self,
        words: &mut Words<'_>,
    ) -> Result<(u64, u64), InputFault> {
        let (ladders, snakes) = (words.next_count("ladders")?, words.next_count("snakes")?);
        self.read_jumps(words, JumpKind::Ladder, ladders)?;
        self.read_jumps(words, JumpKind::Snake, snakes)?;
        Ok((ladders, snakes))
    }

    pub fn read_jumps(
        &mut self,
        words: &mut Words<'_>,
        kind: JumpKind,
        count: u64,
    ) -> Result<(), InputFault> {
        for done in 0..count {
            let ends = [words.next(), words.next()];
            let [from, to] = ends.map(|word| word.and_then(|word| self.number(word)));
            let [Some(first), Some(_)] = ends else {
                let what = format!(
                    "line {} promises {}, but the text ends after {done}",
                    self.counts_line,
                    counted(count, kind.name())
                );
                return Err(count_mismatch(words.line, &what));
            };
            if let Some(ends) = from.zip(to)
                && self.board.draft.jump_count() <= MAX_JUMPS
            {
                self.board.push_jump(kind, ends);
                self.jump_lines[kind as usize].push(first.line);
            }
        }
        Ok(())
    }

    fn number(&mut self, word: Word<'_>) -> Option<i64> {
        let number = word.number();
        if number.is_none() {
            self.board.faults.add(|| word.fault());
        }
        number
    }

    pub fn finish(self) -> Written {
        Written {
            places: Places::Lines { counts: self.counts_line, jumps: self.jump_lines },
            ..self.board
        }
    }

    /// The faults so far, which may well explain the last.
    pub fn abandon(mut self, last: InputFault) -> FaultList {
        self.board.faults.add(|| last);
        self.board.faults
    }
}

pub(super) fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
