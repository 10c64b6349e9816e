//! A route, with runs of equal rolls merged so that its size follows the jumps.

use crate::game::{Square, Step};

/// One roll onto a jump, or a run of equal rolls onto plain squares.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Leg {
    pub from: Square,
    pub roll: u64,
    pub times: u64,
    pub to: Square,
}

impl Leg {
    /// The whole leg as one long step.
    pub fn span(self) -> Step {
        Step {
            from: self.from,
            roll: self.roll,
            landed: self.from + self.roll * self.times,
            to: self.to,
        }
    }

    fn is_plain(self) -> bool {
        self.span().jump().is_none()
    }

    fn steps(self) -> impl Iterator<Item = Step> {
        (1..=self.times).map(move |nth| {
            let landed = self.from + self.roll * nth;
            let to = if nth == self.times { self.to } else { landed };
            Step { from: landed - self.roll, roll: self.roll, landed, to }
        })
    }
}

/// A way from the start to the last square.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Route {
    legs: Vec<Leg>,
}

impl Route {
    /// Takes the legs as a search finds them, from the goal back to the start.
    pub(super) fn from_goal(mut legs: Vec<Leg>) -> Self {
        legs.reverse();
        legs.dedup_by(|next, run| {
            let continues = run.roll == next.roll && run.is_plain() && next.is_plain();
            if continues {
                run.times += next.times;
                run.to = next.to;
            }
            continues
        });
        Self { legs }
    }

    /// How many rolls the route takes.
    pub fn rolls(&self) -> u64 {
        self.legs.iter().map(|leg| leg.times).sum()
    }

    /// Every roll in order, made as it is asked for: a huge board has more than fit in memory.
    pub fn steps(&self) -> impl Iterator<Item = Step> {
        self.legs.iter().flat_map(|leg| leg.steps())
    }

    pub(crate) fn legs(&self) -> &[Leg] {
        &self.legs
    }
}
