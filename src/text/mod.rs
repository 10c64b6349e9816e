//! Every sentence that a learner reads, in each language.

mod en;
mod hint;
mod ko;
mod topics;
mod wording;

pub use hint::{Level, hint_message};
pub use topics::{sample_hint, topic_hint};
pub use wording::{Phrase, Wording, listed};

use strum::{IntoStaticStr, VariantArray};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Language {
    #[default]
    En,
    Ko,
}

impl Language {
    pub fn wording(self) -> &'static dyn Wording {
        match self {
            Self::En => &en::English,
            Self::Ko => &ko::Korean,
        }
    }
}
