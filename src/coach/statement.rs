//! The ways in which judges pose the problem.

use strum::{IntoStaticStr, VariantArray};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Statement {
    #[default]
    Classic,
    MultiCase,
    Grid,
}
