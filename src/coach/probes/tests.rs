use super::*;
use crate::coach::model::Model;
use crate::coach::{Mistake, Run, Status};
use crate::game::{Board, Draft, JumpKind};
use crate::solve::solve;

fn board(text: &str) -> ContestBoard {
    ContestBoard::new(read_judge_text(text).draft).unwrap()
}

fn minimum(draft: &Draft) -> Option<u64> {
    solve(&Board::new(draft).unwrap()).map(|route| route.rolls())
}

/// Whether there is a probe on which no run fits both.
fn told_apart(a: Model, b: Model) -> bool {
    let printed = (-1..=101).map(|number| Run { status: Status::Ok, printed: Some(number) });
    let runs: Vec<Run> = printed.chain([Run::new(Status::Timeout, "")]).collect();
    probes().iter().map(|probe| &probe.board).any(|board| {
        let (a, b) = (a.predict(board), b.predict(board));
        !runs.iter().any(|&run| a.fits(run, board.minimum()) && b.fits(run, board.minimum()))
    })
}

#[test]
fn the_probes_tell_each_mistake_from_the_rest_and_from_a_right_program() {
    assert!(probes().len() <= 20);
    for a in Mistake::modelled() {
        assert!(told_apart(a.model().unwrap(), Model::RIGHT), "no probe surely fails {a:?}");
        for b in Mistake::modelled().take_while(|&b| b != a) {
            assert!(
                told_apart(a.model().unwrap(), b.model().unwrap()),
                "no probe tells {a:?} from {b:?}"
            );
        }
    }
}

#[test]
fn the_probes_tell_apart_the_ways_that_a_program_with_optional_jumps_can_be_slow() {
    let optional = Candidate::singles().chain(Candidate::pairs());
    let optional: Vec<Candidate> = optional
        .filter(|candidate| candidate.mistakes().next() == Some(Mistake::JumpsOptional))
        .collect();
    for (index, a) in optional.iter().enumerate() {
        for b in &optional[..index] {
            assert!(told_apart(a.model().unwrap(), b.model().unwrap()), "{a:?} and {b:?}");
        }
    }
}

#[test]
fn each_mistake_has_a_small_probe() {
    for mistake in Mistake::modelled() {
        let shows_it = |probe: &&Probe| match probe.prediction(mistake.into()) {
            Prediction::Prints(answers) => !answers.contains(&probe.board.minimum()),
            prediction => prediction == Prediction::Stalls,
        };
        let fewest =
            probes().iter().filter(shows_it).map(|probe| probe.board.draft.jump_count()).min();
        let expected = match mistake {
            Mistake::MarkedWhenDequeued => 9,
            Mistake::JumpEndRequeued => 4,
            Mistake::SnakesNeverHelp | Mistake::Greedy => 3,
            _ => 2,
        };
        assert_eq!(fewest, Some(expected), "{mistake:?}");
    }
}

#[test]
fn a_too_slow_mistake_has_a_probe_well_clear_of_the_doubtful_band() {
    for model in Mistake::modelled().filter_map(Mistake::model).filter(|model| model.is_too_slow())
    {
        let least = probes().iter().map(|probe| model.work(&probe.board).unwrap().0).max().unwrap();
        assert!(least > 500_000_000, "{:?}: {least}", model.marking);
    }
}

#[test]
fn the_rest_of_the_probes_cover_bugs_that_have_no_model() {
    let some = |what: &str, holds: &dyn Fn(&ContestBoard) -> bool| {
        assert!(probes().iter().any(|probe| holds(&probe.board)), "no probe has {what}");
    };
    let matters = |board: &ContestBoard, kind, index| {
        let mut draft = board.draft.clone();
        draft.list_mut(kind).remove(index);
        minimum(&draft) != Some(board.minimum())
    };
    for index in [0, 14] {
        some("30 jumps where these matter", &|board| {
            board.draft.jump_count() == 30
                && JumpKind::BOTH.iter().all(|&kind| matters(board, kind, index))
        });
    }
    some("a ladder from 2 to 99", &|board| board.draft.ladders.contains(&(2, 99)));
    some("a snake from 99 to 2", &|board| board.draft.snakes.contains(&(99, 2)));
    some("two snakes that are both needed", &|board| {
        let taken = board.route.steps().filter(|step| step.to < step.landed).count();
        taken == 2
            && board.draft.snakes.len() == 2
            && (0..2).all(|index| matters(board, JumpKind::Snake, index))
    });
    some("a wall of five", &|board| {
        (2..95).any(|first| (first..first + 5).all(|head| board.board.rest_after(head) < head))
    });
    some("an answer of 2", &|board| board.minimum() == 2);
    some("an answer well over 17", &|board| board.minimum() >= 22);
}

#[test]
fn the_models_give_the_known_wrong_answers() {
    use Mistake::*;
    for (mistake, text, right, wrong) in [
        (SnakesNeverHelp, "2 1 2,50 41,99 52,40", 4, 8),
        (SnakesIgnored, "2 1 2,50 41,99 52,40", 4, 8),
        (JumpsOptional, "1 1 2,88 94,3", 4, 3),
        (JumpSkippedIfVisited, "1 1 2,88 94,3", 4, 3),
        (Greedy, "2 1 2,40 9,95 60,50", 3, 11),
        (OnlySixOrJump, "1 1 2,87 93,3", 4, 17),
        (JumpCostsARoll, "1 1 2,94 50,3", 2, 3),
        (StartOnZero, "1 1 7,94 50,3", 2, 3),
        (DieStopsAtFive, "1 1 2,94 50,3", 2, 3),
        (CountsSquares, "1 1 2,94 50,3", 2, 3),
    ] {
        let board = board(text);
        assert_eq!(
            (board.minimum(), mistake.model().unwrap().predict(&board)),
            (right, Prediction::Prints([wrong; 2])),
            "{mistake:?}"
        );
    }
}
