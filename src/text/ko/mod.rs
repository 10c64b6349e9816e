//! Korean. A number that varies is never followed by a particle whose form would depend on it.

mod mistakes;
mod symptoms;

use super::wording::{Advice, JUMPS_READ_OUT, Phrase, Wording, listed};
use crate::coach::{Example, Mistake, Stage, Statement, Status, Symptom, Terms};
use crate::game::{Jump, JumpKind, Step};

pub struct Korean;

impl Wording for Korean {
    fn tag(&self) -> &'static str {
        "ko"
    }

    fn picture_title(&self, size: u64) -> String {
        format!("{size}칸짜리 뱀과 사다리 게임판")
    }

    fn picture_setting(&self, start: u64, die: u64) -> String {
        format!("말은 {start}번 칸에서 출발하고, 주사위의 가장 큰 눈은 {die}입니다.")
    }

    fn picture_jumps(&self, kind: JumpKind, jumps: &[Jump]) -> String {
        let list = listed(
            jumps.iter().map(|jump| format!("{}번에서 {}번", jump.from, jump.to)),
            JUMPS_READ_OUT,
        );
        let name = match kind {
            JumpKind::Ladder => "사다리",
            JumpKind::Snake => "뱀",
        };
        match jumps.len() {
            0 => format!("{name} 없음."),
            count => format!("{name} {count}개: {list}."),
        }
    }

    fn start_label(&self) -> &'static str {
        "출발"
    }

    fn fewest_rolls(&self, rolls: Option<u64>) -> String {
        match rolls {
            None => "마지막 칸에 도착할 수 없습니다".into(),
            Some(rolls) => format!("최단 경로: 주사위 {rolls}번"),
        }
    }

    fn terms(&self, statement: Statement) -> &'static Terms {
        &statement.definition().korean
    }

    fn phrase(&self, phrase: Phrase) -> &'static str {
        match phrase {
            Phrase::AllChecksPassed => "시험해 본 모든 게임판에서 정답을 냈습니다.",
            Phrase::PassedSoFar => {
                "지금까지는 모두 정답이지만, 아직 실행하지 않은 검사가 남아 있습니다."
            }
            Phrase::NoHintForThisProblem => {
                "준비된 검사가 다른 형식의 문제를 위한 것이어서 힌트를 드릴 수 없습니다."
            }
            Phrase::NoAnswerToJudge => "프로그램이 아직 채점할 수 있는 답을 내지 못했습니다.",
            Phrase::OneMistake => "실행 결과가 자주 나오는 실수와 일치합니다.",
            Phrase::SeveralMistakes => {
                "실행 결과를 보면 자주 나오는 실수가 겹쳐 있습니다. 차례대로 살펴보세요."
            }
            Phrase::PossibleMistake => {
                "지금까지의 실행 결과만으로는 확실하지 않지만, 다음이 원인일 수 있습니다."
            }
            Phrase::TooEarlyToSay => {
                "틀린 곳이 있지만, 지금까지의 실행 결과만으로는 원인을 알 수 없습니다."
            }
            Phrase::OnlySymptoms => {
                "어떤 실수인지는 알 수 없지만, 실행 결과에서 살펴볼 곳을 찾았습니다."
            }
            Phrase::Unrecognised => {
                "틀린 곳이 있지만, 자주 나오는 실수 중에서는 원인을 찾지 못했습니다."
            }
            Phrase::OneOfThese => {
                "다음 원인들은 실행 결과로 구분할 수 없습니다. 일부만 해당할 수 있으니 하나씩 확인해 보세요."
            }
            Phrase::FixLabel => "고치는 법:",
            Phrase::NoRoute => "이 게임판에서는 마지막 칸에 도착할 수 없습니다.",
            Phrase::ExampleHeading => "예시 게임판 (입력으로 붙여 넣으세요):",
            Phrase::StdoutHeading => "프로그램이 출력한 내용의 앞부분:",
            Phrase::StderrHeading => "프로그램이 남긴 오류 출력의 끝부분:",
        }
    }

    fn mistake_advice(&self, mistake: Mistake) -> Advice {
        mistakes::about(mistake)
    }

    fn symptom_advice(&self, symptom: Symptom) -> Advice {
        symptoms::about(symptom)
    }

    fn general_advice(&self) -> Advice {
        symptoms::GENERAL
    }

    fn example_result(&self, example: &Example) -> String {
        let has_one_case = example.input.cases().len() == 1;
        let outcome = match (example.run.status, example.actual()) {
            (Status::Ok, Some(number)) => format!("프로그램의 {{gave}} {number}입니다"),
            (Status::Ok, None) if has_one_case => {
                "프로그램의 {gave} 정수 하나가 아니었습니다".into()
            }
            (Status::Ok, None) => "프로그램의 {gave} 케이스마다 정수 하나씩이 아니었습니다".into(),
            (Status::Timeout, _) => "프로그램이 제한 시간 안에 끝나지 않았습니다".into(),
            (Status::Crash, _) => "프로그램이 오류나 메모리 부족으로 멈췄습니다".into(),
        };
        let place = if has_one_case {
            "예시 게임판".into()
        } else {
            format!("예시에서 {}번째 케이스", example.case_index() + 1)
        };
        format!("{place}의 정답은 {}인데, {outcome}.", example.case().answer())
    }

    fn example_route(&self, steps: &[String]) -> String {
        format!("1번 칸에서 출발하는 최단 경로 하나는 다음과 같습니다. {}.", steps.join(" → "))
    }

    fn route_step(&self, step: Step) -> String {
        let Step { roll, landed, to, .. } = step;
        match step.jump().map(Jump::kind) {
            None => format!("{roll}칸 가서 {landed}번"),
            Some(JumpKind::Ladder) => format!("{roll}칸 가서 {landed}번, 사다리를 타고 {to}번"),
            Some(JumpKind::Snake) => format!("{roll}칸 가서 {landed}번, 뱀을 따라 {to}번"),
        }
    }

    fn coach_progress(&self, stage: Stage) -> &'static str {
        match stage {
            Stage::Probes => "기본 검사 실행 중",
            Stage::HardBoards => "까다로운 게임판 시험 중",
            Stage::Shrinking => "반례를 줄이는 중",
        }
    }
}
