//! Picks the reader for a text. The tolerant one runs only if the plain one fails.

use super::decode::is_blank;
use super::numbers::Words;
use super::object::AnyBoard;
use super::pasted::MAX_PASTED_BYTES;
use super::{
    Cause, CheckedBoard, Demands, FaultCode, InputFault, Rejection, Written, json, multi_case,
    pasted, plain,
};

/// The boards in an input, not yet checked. There is at least one.
pub struct Cases {
    boards: Vec<Written>,
    source: Source,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Source {
    /// A whole body or file, which a fault of notation makes unreadable.
    Body,
    /// A JSON string, whose own lines the faults count.
    String,
    /// Any other value inside a JSON document. Its lines are not those of the document.
    Value,
}

pub fn is_json(text: &str) -> bool {
    text.trim_start_matches(is_blank).starts_with(['{', '[', '"'])
}

impl Cases {
    /// Reads a whole body or file.
    pub fn of_text(text: &str) -> Result<Self, Rejection> {
        match Self::of_string(text) {
            Some(cases) => Ok(cases),
            None => Ok(Self { boards: read_text(text)?, source: Source::Body }),
        }
    }

    /// Reads the JSON of one value in a larger document.
    pub fn of_value(json: &str) -> Self {
        Self::of_string(json)
            .unwrap_or_else(|| Self { boards: or_faults(read_json(json)), source: Source::Value })
    }

    fn of_string(json: &str) -> Option<Self> {
        let json = Some(json.trim_matches(is_blank)).filter(|json| json.starts_with('"'))?;
        let text: String = serde_json::from_str(json).ok()?;
        Some(Self { boards: or_faults(read_text(&text)), source: Source::String })
    }

    /// Checks every board, of which there may be `most`. The first with a fault rejects them all.
    pub fn check_all(self, most: usize, demands: Demands) -> Result<Vec<CheckedBoard>, Rejection> {
        let source = self.source;
        if let Some(extra) = self.boards.get(most) {
            let detail = format!("there are more than {most} cases");
            let fault = InputFault::on_line(extra.first_line(), FaultCode::TooManyItems, detail);
            return Err(source.reword(Rejection::new(Cause::InvalidRequest, fault)));
        }
        self.check_each(demands).collect()
    }

    pub fn check_each(
        self,
        demands: Demands,
    ) -> impl Iterator<Item = Result<CheckedBoard, Rejection>> {
        let Self { boards, source } = self;
        let check =
            move |board: Written| board.check(demands).map_err(|faults| source.reword(faults));
        boards.into_iter().map(check)
    }

    pub fn count(&self) -> usize {
        self.boards.len()
    }

    pub fn check_one(mut self, demands: Demands) -> Result<CheckedBoard, Rejection> {
        let checked = match self.boards.get(1) {
            None => self.boards.swap_remove(0).check(demands),
            Some(second) => {
                let detail = format!(
                    "there are {} cases, but one board is taken here; send the whole text to \
                     /solve/batch, or to `snakeladder solve`",
                    self.boards.len()
                );
                let fault =
                    InputFault::on_line(second.first_line(), FaultCode::SeveralCases, detail);
                Err(Rejection::new(Cause::InvalidBoard, fault))
            }
        };
        checked.map_err(|rejection| self.source.reword(rejection))
    }
}

impl Source {
    fn reword(self, rejection: Rejection) -> Rejection {
        match self {
            Self::Body => rejection.of_raw_text(),
            Self::String => rejection,
            Self::Value => Rejection { faults: rejection.faults.without_lines(), ..rejection },
        }
    }
}

fn or_faults(read: Result<Vec<Written>, Rejection>) -> Vec<Written> {
    read.unwrap_or_else(|rejection| vec![Written::unreadable(rejection.faults)])
}

fn read_text(text: &str) -> Result<Vec<Written>, Rejection> {
    if is_json(text) {
        return read_json(text);
    }
    let mut boards = multi_case::read_one_or_more(Words::new(text));
    if boards.iter().all(|board| board.faults.is_empty()) {
        return Ok(boards);
    }
    let pasted = pasted::read(text);
    if text.len() > MAX_PASTED_BYTES {
        let limit = MAX_PASTED_BYTES >> 10;
        boards[0].faults.add_advice(
            FaultCode::NotANumber,
            &format!("code and titles are read only in text of up to {limit} KiB"),
        );
    }
    Ok(if pasted.is_empty() { boards } else { pasted })
}

fn read_json(text: &str) -> Result<Vec<Written>, Rejection> {
    if let Some(draft) = plain::read(text) {
        return Ok(vec![Written::object(draft)]);
    }
    match json::parse(text, AnyBoard) {
        Ok(read) => {
            let board = Written::or_fault(read);
            Ok(reread_valid_json(text, &board).unwrap_or_else(|| vec![board]))
        }
        Err(not_json) => reread_broken_json(text, not_json),
    }
}

/// The plain reader's faults have pointers, so they stand unless the tolerant one gets further.
fn reread_valid_json(text: &str, plain: &Written) -> Option<Vec<Written>> {
    let may_be_spelling = |fault: &InputFault| {
        matches!(fault.code, FaultCode::WrongType | FaultCode::UnknownKey | FaultCode::MissingKey)
    };
    if plain.faults.is_empty()
        || plain.has_misspelt_key
        || !plain.faults.iter().all(may_be_spelling)
    {
        return None;
    }
    let pasted = pasted::read(text);
    let [board] = &pasted[..] else { return None };
    let knows_more_keys = plain.faults.has(FaultCode::UnknownKey)
        && !board.faults.has(FaultCode::UnknownKey)
        && !board.faults.has(FaultCode::CodeSyntax);
    (board.faults.is_empty() || knows_more_keys).then_some(pasted)
}

/// What neither reader can parse stays malformed JSON, but the tolerant one knows better where.
fn reread_broken_json(text: &str, not_json: Rejection) -> Result<Vec<Written>, Rejection> {
    let pasted = pasted::read(text);
    let syntax_fault = pasted
        .iter()
        .flat_map(|board| board.faults.iter())
        .find(|fault| fault.code == FaultCode::CodeSyntax);
    match syntax_fault {
        Some(fault) => {
            let fault = InputFault { code: FaultCode::JsonSyntax, ..fault.clone() };
            Err(Rejection::new(Cause::MalformedJson, fault))
        }
        None if pasted.is_empty() => Err(not_json),
        None => Ok(pasted),
    }
}
