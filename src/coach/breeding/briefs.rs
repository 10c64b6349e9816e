//! What each bred probe has to be, whatever else it tells apart.

use crate::coach::diagnosis::stalls_by_far;
use crate::coach::model::{Stalls, forms};
use crate::coach::symptom::Feature;
use crate::coach::{Mistake, Probe, Statement};

#[derive(Clone, Copy)]
enum Demand {
    Has(Feature),
    Lacks(Feature),
    /// The mistake's usual form gives a wrong answer.
    Catches(Mistake),
    /// Every form of the mistake is far past any limit.
    Stalls(Mistake),
    /// The too-slow mistake's usual form finishes.
    Spares(Mistake),
    Quick,
    Jump(fn(from: i64, to: i64) -> bool),
    /// A jump ends on the start of one that lies before it, or after it.
    ChainOnto {
        is_earlier: bool,
    },
    SharedEnd,
    /// The ladder just before one onto the goal ends within a roll of it. That traps a search that
    /// stops at the first such square.
    NearMiss,
    Counts(usize, usize),
    RollsAtLeast(i64),
}

pub struct Brief {
    pub id: &'static str,
    pub width: i64,
    pub most_jumps: usize,
    /// A board to start from, where chance would not find the way.
    pub first: Option<&'static str>,
    demands: Vec<Demand>,
}

impl Brief {
    fn new(id: &'static str, width: i64, most_jumps: usize, demands: &[Demand]) -> Self {
        let mut demands = demands.to_vec();
        // These confuse so many programs that each is kept to the probes that are about it.
        for feature in
            [Feature::NoRoute, Feature::SelfJump, Feature::JumpsChain, Feature::JumpOntoGoal]
        {
            if !demands.iter().any(|demand| matches!(demand, Demand::Has(has) if *has == feature)) {
                demands.push(Demand::Lacks(feature));
            }
        }
        Self { id, width, most_jumps, first: None, demands }
    }

    fn from(self, first: &'static str) -> Self {
        Self { first: Some(first), ..self }
    }

    pub fn is_met_by(&self, probe: &Probe) -> bool {
        self.demands.iter().all(|demand| demand.is_met_by(probe))
    }

    /// Higher is closer to meeting the brief.
    pub fn closeness(&self, probe: &Probe) -> i64 {
        let draft = &probe.input.cases()[0].draft;
        let closeness = |demand: &Demand| match *demand {
            Demand::Counts(ladders, snakes) => {
                -((ladders.abs_diff(draft.ladders.len()) + snakes.abs_diff(draft.snakes.len()))
                    as i64)
            }
            _ => i64::from(demand.is_met_by(probe)),
        };
        self.demands.iter().map(closeness).sum()
    }
}

impl Demand {
    fn is_met_by(self, probe: &Probe) -> bool {
        let case = &probe.input.cases()[0];
        let pairs =
            || case.jumps().flat_map(|a| case.jumps().map(move |b| (a, b))).filter(|(a, b)| a != b);
        match self {
            Self::Has(feature) => feature.is_in(probe),
            Self::Lacks(feature) => !feature.is_in(probe),
            Self::Catches(mistake) => probe.catches(forms(mistake)[0]),
            Self::Stalls(mistake) => forms(mistake)
                .into_iter()
                .filter(|form| form.search.is_too_slow())
                .all(|form| stalls_by_far(probe, form)),
            Self::Spares(mistake) => {
                probe.predict(forms(mistake)[0]).all(|prediction| prediction.stalls == Stalls::No)
            }
            Self::Quick => probe.is_quick(),
            Self::Jump(is_wanted) => case.jumps().any(|(from, to)| is_wanted(from, to)),
            Self::ChainOnto { is_earlier } => {
                pairs().any(|(first, next)| first.1 == next.0 && (next.0 < first.0) == is_earlier)
            }
            Self::SharedEnd => pairs().any(|(a, b)| a.1 == b.1),
            Self::NearMiss => pairs().any(|(near, winning)| {
                near.0 + 1 == winning.0 && winning.1 == case.size() && near.1 + 6 >= case.size()
            }),
            Self::Counts(ladders, snakes) => {
                (case.draft.ladders.len(), case.draft.snakes.len()) == (ladders, snakes)
            }
            Self::RollsAtLeast(rolls) => case.answer() >= rolls,
        }
    }
}

pub fn of(statement: Statement) -> Vec<Brief> {
    match statement {
        Statement::Classic => {
            panic!("the classic probes are released, and there is no room for more")
        }
        Statement::MultiCase => multi_case(),
        Statement::Grid => grid(),
    }
}

/// The boards that cost a slow program its time limit each have an input to themselves.
fn multi_case() -> Vec<Brief> {
    use Demand::*;
    use Feature::*;
    use Mistake::*;
    let quick = Quick;
    let brief = |id, most_jumps, demands: &[Demand]| Brief::new(id, 10, most_jumps, demands);
    vec![
        // These are bred first, so that a few probes tell most mistakes apart.
        brief("cases-mixed", 10, &[quick]),
        brief("cases-many-snakes", 21, &[quick, Counts(6, 15)]),
        brief("cases-mixed-again", 12, &[quick, Has(JumpOntoGoal), Catches(GoalBeforeJump)]),
        // The rest are examples, and cover the corners of the statement.
        brief("cases-one-each", 2, &[quick]),
        brief("cases-to-goal", 3, &[quick, Has(JumpOntoGoal), Catches(GoalBeforeJump), NearMiss])
            .from("35>95 36>100 31>4"),
        brief("cases-step-back", 3, &[quick, Has(SnakeNeeded)]),
        brief("cases-forced-snake", 2, &[quick, Catches(JumpSkippedIfVisited)]),
        brief("cases-forced-ladder", 3, &[quick, Catches(LaddersOptional)]),
        brief(
            "cases-long-walk",
            2,
            &[Stalls(NoVisitedSet), Spares(MarkedWhenDequeued), Spares(JumpEndRequeued)],
        ),
        brief("cases-tight-loop", 4, &[Stalls(JumpEndRequeued)]).from("5>6 9>2 8>4 7>3"),
        brief("cases-many-ties", 12, &[Stalls(MarkedWhenDequeued), Spares(JumpEndRequeued)])
            .from("8>13 14>19 26>31 38>43 50>55 56>61 74>78 75>79 68>49"),
        brief("cases-no-route", 7, &[Has(NoRoute), Spares(MarkedWhenDequeued)])
            .from("3>9 20>2 21>4 22>5 23>6 24>7 25>8"),
        brief("cases-walled-goal", 8, &[Has(NoRoute), Jump(|from, _| from == 99)])
            .from("3>90 94>2 95>4 96>5 97>6 98>7 99>8"),
        brief(
            "cases-past-the-snakes",
            9,
            &[quick, Has(JumpOntoGoal), Jump(|from, _| from == 99), Catches(LaddersIgnored)],
        )
        .from("3>60 70>100 94>2 95>4 96>5 97>6 98>7 99>8"),
        brief("cases-two-snakes", 6, &[quick, Catches(TooFewPasses)])
            .from("3>60 27>52 45>97 63>25 55>41"),
        brief(
            "cases-back-to-start",
            6,
            &[quick, Jump(|from, to| from < 7 && to == 1), Jump(|from, _| from == 7)],
        ),
        brief("cases-many-ladders", 18, &[quick, Counts(15, 3)]),
        brief("cases-full", 30, &[quick, Counts(15, 15), Catches(JumpLinesMissed)]),
        brief("cases-two", 5, &[quick, Has(SeveralCases), Catches(StateKeptBetweenCases)])
            .from("7>94 41>28 | 3>70 50>20"),
        brief("cases-three", 12, &[quick, Has(SeveralCases), Has(MoreSnakes), Has(MoreLadders)])
            .from("7>94 41>28 | 3>70 50>20 60>30 | 4>50 52>80 90>10"),
    ]
}

fn grid() -> Vec<Brief> {
    use Demand::*;
    use Feature::*;
    use Mistake::*;
    let quick = Quick;
    let chain = Has(JumpsChain);
    let brief = Brief::new;
    vec![
        // These are bred first, so that a few probes tell most mistakes apart.
        brief("grid-chains-large", 9, 16, &[quick, chain, Catches(UsedJumpBlocksArrival)])
            .from("n=9 7>1 10>7 11>2 12>10 16>75"),
        brief(
            "grid-chains-even",
            8,
            14,
            &[quick, chain, Has(JumpOntoGoal), Catches(UsedJumpBlocksArrival)],
        )
        .from("n=8 7>1 10>7 11>2 12>10 16>64"),
        brief(
            "grid-chains-odd",
            7,
            14,
            &[quick, chain, Has(JumpOntoGoal), Has(SelfJump), Catches(SelfJumpBlocks)],
        )
        .from("n=7 7>7 13>49 20>13"),
        // The rest are examples, and cover the corners of the statement.
        // A roll from square 3 can pass the goal by more than the whole array, even in Python.
        brief("grid-two-by-two", 2, 1, &[Jump(|from, _| from == 2)]),
        brief("grid-to-goal", 5, 2, &[Has(JumpOntoGoal), Catches(GoalBeforeJump), NearMiss])
            .from("n=5 14>20 15>25"),
        brief("grid-only-a-one", 4, 5, &[Catches(DieSkipsOne), Jump(|from, _| from == 3)])
            .from("n=4 3>1 4>1 5>1 6>1 7>1"),
        brief("grid-odd", 5, 3, &[Catches(TopLeftIsGoal)]),
        brief(
            "grid-chain-up",
            6,
            3,
            &[chain, ChainOnto { is_earlier: false }, Catches(DieRollsZero)],
        ),
        brief(
            "grid-chain-down",
            4,
            5,
            &[chain, ChainOnto { is_earlier: true }, Catches(UsedJumpBlocksArrival)],
        )
        .from("n=4 7>1 10>7 11>2 12>10"),
        brief("grid-jump-from-rest", 5, 4, &[chain, Catches(ArrivalBlocksJump)]),
        brief("grid-own-cell", 5, 3, &[Has(SelfJump), Catches(SelfJumpBlocks)]).from("n=5 7>7"),
        brief("grid-no-route", 3, 6, &[Has(NoRoute), Jump(|_, to| to == 1)])
            .from("n=3 2>1 3>1 4>1 5>1 6>1 7>1"),
        // With the ladder, the search ends far from the wall and meets squares of early layers again.
        brief("grid-walled-goal", 6, 7, &[Has(NoRoute), Counts(1, 6), Jump(|from, _| from == 35)])
            .from("n=6 3>22 30>5 31>4 32>21 33>24 34>2 35>6"),
        brief("grid-step-back", 7, 4, &[quick, Has(SnakeNeeded)]),
        brief("grid-two-snakes", 10, 6, &[quick, Catches(TooFewPasses)])
            .from("3>60 27>52 45>97 63>25 55>41"),
        brief("grid-shared-end", 6, 7, &[quick, SharedEnd, Catches(LaddersOptional)]),
        brief(
            "grid-long-walk",
            9,
            2,
            &[Stalls(NoVisitedSet), Spares(MarkedWhenDequeued), Spares(JumpEndRequeued)],
        ),
        brief("grid-tight-loop", 11, 4, &[Stalls(JumpEndRequeued)]).from("n=11 5>6 9>2 8>4 7>3"),
        brief("grid-many-ties", 13, 8, &[Stalls(MarkedWhenDequeued), Spares(JumpEndRequeued)])
            .from("n=13 8>13 14>19 26>31 38>43 50>55 56>61 74>78 75>79"),
        brief("grid-largest", 20, 12, &[quick, RollsAtLeast(5), Jump(|_, to| to > 255)])
            .from("n=20 9>370"),
    ]
}
