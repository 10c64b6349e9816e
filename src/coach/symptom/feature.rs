//! Things about a board that trip programs up.

use crate::coach::model::{Forecaster, Jumping, Search};
use crate::coach::{Case, Probe};
use crate::game::contest;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Feature {
    SeveralCases,
    NoRoute,
    /// Every best route takes a snake, and so on for the next three.
    SnakeNeeded,
    LadderNeeded,
    OneNeeded,
    SixNeeded,
    CountsDiffer,
    MoreLadders,
    MoreSnakes,
    /// As many ladders or snakes as the statement allows.
    ManyJumps,
    OddN,
    EvenN,
    /// A jump starts or ends within one roll of the last square.
    JumpNearGoal,
    JumpOntoGoal,
    /// A jump ends where another starts.
    JumpsChain,
    SelfJump,
}

impl Feature {
    pub fn is_in(self, probe: &Probe) -> bool {
        // A grid has no counts for a program to mix up, or to outgrow.
        let has_counts = probe.input.statement().definition().has_counts();
        match self {
            Self::SeveralCases => probe.cases.len() > 1,
            Self::CountsDiffer | Self::MoreLadders | Self::MoreSnakes | Self::ManyJumps
                if !has_counts =>
            {
                false
            }
            _ => probe.cases.iter().any(|case| self.is_in_case(case)),
        }
    }

    fn is_in_case(self, forecaster: &Forecaster) -> bool {
        let case = &forecaster.case;
        let (ladders, snakes) = (case.draft.ladders.len(), case.draft.snakes.len());
        let right = Search::RIGHT;
        match self {
            Self::SeveralCases => false,
            Self::NoRoute => case.route.is_none(),
            Self::SnakeNeeded => {
                forecaster.is_misled_by(Search { snakes: Jumping::Avoided, ..right })
            }
            Self::LadderNeeded => {
                forecaster.is_misled_by(Search { ladders: Jumping::Avoided, ..right })
            }
            Self::OneNeeded => forecaster.is_misled_by(Search { lowest_face: 2, ..right }),
            Self::SixNeeded => forecaster.is_misled_by(Search { highest_face: 5, ..right }),
            Self::CountsDiffer => ladders != snakes,
            Self::MoreLadders => ladders > snakes,
            Self::MoreSnakes => snakes > ladders,
            Self::ManyJumps => ladders.max(snakes) >= contest::MAX_OF_A_KIND,
            Self::OddN => case.width() % 2 == 1,
            Self::EvenN => case.width() % 2 == 0,
            Self::JumpNearGoal => {
                case.jumps().any(|(from, to)| from.max(to) + contest::DIE >= case.size())
            }
            Self::JumpOntoGoal => case.jumps().any(|(_, to)| to == case.size()),
            Self::JumpsChain => has_chain(case),
            Self::SelfJump => !case.self_jumps.is_empty(),
        }
    }
}

fn has_chain(case: &Case) -> bool {
    case.jumps().any(|(_, to)| case.board.rest_after(to as u64) != to as u64)
}
