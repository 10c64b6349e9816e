//! The programs that a learner's might be: one, two or three mistakes, each in one of its forms.

use std::sync::{LazyLock, OnceLock};

use strum::{EnumCount, VariantArray};

use super::model::{Program, forms};
use super::{Mistake, Statement};

pub const MOST_MISTAKES: usize = 3;

/// One way of making a mistake.
#[derive(Debug)]
pub struct Form {
    pub mistake: Mistake,
    pub program: Program,
    /// Whether it is the first and commonest of its mistake's forms.
    pub is_usual: bool,
}

#[derive(Debug, Clone)]
pub struct Theory {
    pub program: Program,
    /// In the catalogue's order.
    pub forms: Vec<&'static Form>,
}

impl Theory {
    pub const RIGHT: Self = Self { program: Program::RIGHT, forms: Vec::new() };

    /// Every theory with this many mistakes. Three are combined only in their usual forms, which
    /// keeps both the cost and the fits by chance down.
    pub fn all(statement: Statement, mistakes: usize) -> &'static [Self] {
        static ALL: [[OnceLock<Vec<Theory>>; MOST_MISTAKES]; Statement::COUNT] =
            [const { [const { OnceLock::new() }; _] }; _];
        ALL[statement as usize][mistakes - 1].get_or_init(|| {
            let forms: Vec<&Form> = forms_in(statement)
                .filter(|form| form.is_usual || mistakes < MOST_MISTAKES)
                .collect();
            let with_one_more = |theories: Vec<Self>, _| {
                let extend = |theory: &Self| {
                    forms.iter().filter_map(|form| theory.and(form)).collect::<Vec<_>>()
                };
                theories.iter().flat_map(extend).collect()
            };
            (0..mistakes).fold(vec![Self::RIGHT], with_one_more)
        })
    }

    pub fn mistakes(&self) -> impl Iterator<Item = Mistake> {
        self.forms.iter().map(|form| form.mistake)
    }

    /// The program that is left when one mistake is put right.
    pub fn without(&self, mistake: Mistake) -> Program {
        let others = self.forms.iter().filter(|form| form.mistake != mistake);
        others.fold(Program::RIGHT, |program, form| program.and(form.program).unwrap_or(program))
    }

    /// Adds a mistake from later in the catalogue, so that each combination is made once.
    fn and(&self, form: &'static Form) -> Option<Self> {
        if self.forms.last().is_some_and(|last| last.mistake >= form.mistake) {
            return None;
        }
        let program = self.program.and(form.program)?;
        Some(Self { program, forms: [&self.forms[..], &[form]].concat() })
    }
}

fn forms_in(statement: Statement) -> impl Iterator<Item = &'static Form> {
    static FORMS: LazyLock<Vec<Form>> = LazyLock::new(|| {
        let forms_of = |&mistake: &Mistake| {
            let programs = forms(mistake).into_iter().enumerate();
            programs.map(move |(index, program)| Form { mistake, program, is_usual: index == 0 })
        };
        Mistake::VARIANTS.iter().flat_map(forms_of).collect()
    });
    FORMS.iter().filter(move |form| statement.mistakes().any(|mistake| mistake == form.mistake))
}
