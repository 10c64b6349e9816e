//! From tokens to items. It knows no one language, only the punctuation that they share.

use std::iter::Peekable;
use std::mem::take;

use super::item::{Item, Link, Shape, Value};
use super::names::{Meaning, folded, meaning, only_converts};
use super::statement::Statement;
use super::token::{Token, Tokens};
use crate::notation::json::Found;
use crate::notation::{FaultCode, InputFault};

const MAX_DEPTH: usize = 16;

/// Fails only if the brackets do not match, or nest too deeply.
pub fn parse(text: &str, first_line: u32) -> Result<Vec<Item<'_>>, InputFault> {
    let tokens = Tokens::new(text, first_line).peekable();
    Parser { tokens, line: first_line, folded: String::new() }.list(None, 0)
}

struct Parser<'a> {
    tokens: Peekable<Tokens<'a>>,
    line: u32,
    /// The last word, in a buffer that is used again for the next.
    folded: String,
}

/// The inside of one pair of brackets, or the whole text.
#[derive(Default)]
struct List<'a> {
    items: Vec<Item<'a>>,
    current: Statement<'a>,
    /// Outside all brackets, where the text may be prose.
    is_outermost: bool,
}

impl<'a> Parser<'a> {
    /// Reads up to the bracket that closes `opened`, which is a bracket and its line.
    fn list(
        &mut self,
        opened: Option<(char, u32)>,
        depth: usize,
    ) -> Result<Vec<Item<'a>>, InputFault> {
        let mut list = List { is_outermost: opened.is_none(), ..List::default() };
        let mut is_repetition = false;
        while let Some((token, line)) = self.tokens.next() {
            self.line = line;
            // A short cut for the cells of a grid, which are most of a long text.
            if let (Token::Number(number), Some(_), None) = (token, opened, list.current.line)
                && self.tokens.next_if(|&(next, _)| next == Token::Comma).is_some()
            {
                list.items.push(Item::unnamed(line, Value::Number(number)));
                continue;
            }
            match (token, opened) {
                (Token::Open('*'), _) => return Err(self.fault("this /* is never closed".into())),
                (Token::Open(_), _) if depth == MAX_DEPTH => {
                    return Err(self.fault(format!("brackets nest more than {MAX_DEPTH} deep")));
                }
                (Token::Open(bracket), _) => {
                    let items = self.list(Some((bracket, line)), depth + 1)?;
                    list.add_list(bracket, items);
                }
                (Token::Close(close), Some((open, _))) if close == closing(open) => {
                    list.end_item();
                    return Ok(if is_repetition { vec![code_on(line)] } else { list.items });
                }
                // Prose has these, as in "1) the board".
                (Token::Close(')'), None) if list.current.item.value.has_data() => list.end_item(),
                (Token::Close(')'), None) => list.current = Statement::default(),
                (Token::Close(close), None) => {
                    return Err(self.fault(format!("this {close} closes nothing")));
                }
                (Token::Close(_), Some(_)) => break,
                // `[-1; 4]` is not the two numbers that it looks like.
                (Token::End, Some(('[', _))) => is_repetition = true,
                _ => self.add(token, &mut list),
            }
            if !matches!(token, Token::Comma | Token::End | Token::Newline) {
                list.current.line.get_or_insert(line);
            }
        }
        if let Some((open, line)) = opened {
            return Err(self.fault(format!("the {open} on line {line} is never closed")));
        }
        list.end_item();
        Ok(list.items)
    }

    fn add(&mut self, token: Token<'a>, list: &mut List<'a>) {
        let next = self.tokens.peek().map(|&(next, _)| next);
        let number_is_next = matches!(next, Some(Token::Number(_)));
        let after_number = matches!(list.current.item.value, Value::Number(_));
        match token {
            Token::Comma if number_is_next && list.is_in_loose_row() => {}
            Token::Newline if list.goes_on_past_newline(next) => {}
            Token::Comma | Token::End | Token::Newline => list.end_item(),
            _ if list.current.is_code() => {}
            Token::Number(number) => list.add_scalar(Value::Number(number), self.line),
            Token::Fraction => list.add_scalar(Value::BadNumber(Found::Fraction), self.line),
            Token::HugeNumber => list.add_scalar(Value::BadNumber(Found::HugeNumber), self.line),
            Token::Word("to") if after_number && number_is_next => list.add_link(Link::Key),
            Token::Dash if after_number && list.is_outermost => list.add_link(Link::Key),
            Token::Word(word) => self.add_word(word, list),
            Token::Index(index) => list.current.add_index(index),
            Token::Colon if list.is_after_numbered_label() => list.current.link(Link::Key),
            Token::Colon | Token::Arrow => list.add_link(Link::Key),
            Token::Assign => list.add_link(Link::Assign),
            Token::Append => list.add_link(Link::Append),
            Token::Member => self.add_member(next, list),
            Token::Dash | Token::Operator => list.add_operator(),
            Token::Open(_) | Token::Close(_) => unreachable!("`list` reads brackets"),
        }
    }

    fn add_word(&mut self, word: &'a str, list: &mut List<'a>) {
        let meaning = self.meaning_of(word);
        if meaning == Meaning::Null {
            return list.add_scalar(Value::Null, self.line);
        }
        if list.current.has_value() {
            list.end_item();
        }
        list.current.add_word(word, &self.folded, meaning);
    }

    /// A dot matters only after a value, which the method that follows may change.
    fn add_member(&mut self, next: Option<Token<'a>>, list: &mut List<'a>) {
        let (true, Some(Token::Word(method))) = (list.current.has_value(), next) else { return };
        if self.meaning_of(method) == Meaning::Adds {
            let chained = list.current.chained();
            list.end_item();
            list.current = chained;
        } else if only_converts(&self.folded) {
            self.tokens.next();
        } else if list.current.item.value.has_data() {
            list.current.make_code(true);
        } else {
            list.current.item.value = Value::Missing;
        }
    }

    fn meaning_of(&mut self, word: &str) -> Meaning {
        self.folded.clear();
        self.folded.extend(folded(word));
        meaning(&self.folded)
    }

    fn fault(&self, detail: String) -> InputFault {
        InputFault::on_line(self.line, FaultCode::CodeSyntax, detail)
    }
}

impl<'a> List<'a> {
    fn end_item(&mut self) {
        if self.current.line.is_some() {
            self.items.extend(take(&mut self.current).finish());
        }
    }

    /// Whether a number that came next would join those before it, as in `ladder, 6, 45`.
    fn is_in_loose_row(&self) -> bool {
        let item = &self.current.item;
        self.is_outermost
            && self.current.key.is_none()
            && matches!(
                item.value,
                Value::Missing | Value::Number(_) | Value::List(Shape::Loose, _)
            )
    }

    /// Whether the text so far is like `Example 1`.
    fn is_after_numbered_label(&self) -> bool {
        let item = &self.current.item;
        self.is_outermost
            && self.current.has_words()
            && matches!((item.link, &item.value), (Link::None, Value::Number(_)))
    }

    fn goes_on_past_newline(&self, next: Option<Token<'_>>) -> bool {
        let current = &self.current;
        let awaits_value = !current.has_value() && !current.has_words();
        match current.item.link {
            Link::None => false,
            Link::Key if self.is_outermost => false,
            _ => awaits_value || (next == Some(Token::Open('{')) && !current.item.value.has_data()),
        }
    }

    fn add_scalar(&mut self, scalar: Value<'a>, line: u32) {
        if self.current.has_value() && self.is_in_loose_row() {
            let mut row = match take(&mut self.current.item.value) {
                Value::List(_, row) => row,
                first => vec![Item::unnamed(line, first)],
            };
            row.push(Item::unnamed(line, scalar));
            self.current.item.value = Value::List(Shape::Loose, row);
            return;
        }
        if self.current.has_value() {
            self.end_item();
        }
        match (self.current.has_words(), self.current.item.link) {
            (false, _) | (true, Link::None) => {}
            // `Note: a ladder from 6 to 45`
            (true, Link::Key) if self.is_outermost => self.current.link(Link::Key),
            (true, _) => return self.current.make_code(false),
        }
        self.current.item.value = scalar;
    }

    fn add_list(&mut self, bracket: char, items: Vec<Item<'a>>) {
        let current = &mut self.current;
        if current.is_code() {
            return current.make_code(Value::List(Shape::Tuple, items).has_data());
        }
        // The end of `.to_vec()`, or of the type `[number, number][]`.
        let is_type = current.item.link == Link::Key && !current.item.value.has_data();
        if current.has_value() && items.is_empty() && (bracket == '(' || is_type) {
            return;
        }
        // In `new HashMap<>() {...}` the second pair of brackets has the contents.
        let follows_constructor = current.item.link == Link::Assign
            && current.item.shape().is_some()
            && current.item.children().is_empty();
        if current.has_value() && !follows_constructor {
            self.end_item();
        }
        self.current.set_list(bracket, items);
    }

    fn add_link(&mut self, link: Link) {
        let current = &mut self.current;
        // C# and Lua write a key as `[6] = 45`.
        let key = match (&current.item.value, current.item.children()) {
            (&Value::Number(key), _) => Some(key),
            (_, [only]) if !current.has_words() => only.number(),
            _ => None,
        };
        if key.is_some() && current.key.is_none() {
            (current.key, current.item.value) = (key, Value::Missing);
        } else if (current.key.is_some() && current.has_value()) || current.item.value.has_data() {
            self.end_item();
        } else {
            // Any value so far was a type or a remark, as in `board: [[Int]] =`.
            current.link(link);
        }
    }

    /// In prose, an operator is a bullet or part of an address, and a board may follow on its line.
    fn add_operator(&mut self) {
        let may_be_prose = self.is_outermost && self.current.item.link != Link::Assign;
        if self.current.has_value() || !may_be_prose {
            self.current.make_code(false);
        }
        if may_be_prose && self.current.is_code() && !self.current.item.value.has_data() {
            self.end_item();
        }
    }
}

fn closing(open: char) -> char {
    match open {
        '(' => ')',
        '[' => ']',
        _ => '}',
    }
}

fn code_on<'a>(line: u32) -> Item<'a> {
    Item::unnamed(line, Value::Code { has_data: false })
}
