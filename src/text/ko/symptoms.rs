//! What a tutor would say about runs that fit no known mistake.

use crate::coach::Symptom;
use crate::text::wording::Advice;

const PLAN: &str = "다음 순서와 코드를 비교해 보세요. 1번 칸을 횟수 0으로 큐에 넣고 시작합니다. 큐에서 칸을 꺼내 주사위 눈 1부터 6까지 시도하되, {goal}을 넘으면 건너뜁니다. 사다리나 뱀이 있으면 따라갑니다. 그렇게 도착한 칸이 처음 보는 칸이면 방문 표시를 하고, 횟수를 1 늘려 큐에 넣습니다.";
const EACH_SQUARE_ONCE: &str = "각 칸을 몇 번 처리하는지 세어 보세요. 많아야 한 번이어야 합니다. 큐에 넣을 때 표시하고, 표시된 칸은 다시 넣지 말고, 모든 반복문이 앞으로 나아가는지 확인하세요.";
const READ_THE_ERROR: &str = "실패한 게임판으로 직접 실행해서 오류 메시지를 읽어 보세요. {goal}을 넘는 이동은 인덱스로 쓰기 전에 건너뛰고, 배열은 그 칸까지 담을 수 있게 잡으세요.";
const READING: &str = "프로그램이 저장한 사다리와 뱀을 출력해서 입력과 비교해 보세요. {reading}";

pub const GENERAL: Advice = Advice {
    nudge: "코드를 옆에 두고 규칙을 다시 읽어 보세요. 어떤 이동이 허용되는지, 사다리나 뱀이 있는 칸에 도착하면 어떻게 되는지, 게임은 언제 끝나는지 살펴보세요. 입력을 빠짐없이 읽는지, 같은 칸을 거듭 탐색하지는 않는지도 확인해 보세요.",
    explanation: "첫 칸이나 마지막 칸 바로 옆에 사다리와 뱀이 있는 경우, 뱀이 연달아 있는 경우, 최단 경로가 긴 경우, 사다리와 뱀의 개수가 최대인 경우를 시험해 보면 좋습니다. 답과 걸린 시간을 모두 확인하세요.",
    fix: PLAN,
};

/// Advice for a program that fails just the boards with some feature.
macro_rules! fails_when {
    ($boards:literal, $nudge:literal, $fix:expr) => {
        Advice {
            nudge: $nudge,
            explanation: concat!(
                "실행한 공개 게임판 중 ",
                $boards,
                " 경우에는 모두 실패하고, 나머지는 모두 맞혔습니다. ",
                $nudge
            ),
            fix: $fix,
        }
    };
}

pub fn about(symptom: Symptom) -> Advice {
    match symptom {
        Symptom::NeverFinishes => Advice {
            nudge: "실행한 모든 공개 게임판에서 제한 시간을 넘겼습니다. 각 반복문은 언제 끝나나요? 오지 않을 입력을 기다리고 있지는 않나요?",
            explanation: "실행한 모든 공개 게임판에서 제한 시간을 넘겼습니다. 끝나지 않는 반복문, 같은 칸으로 계속 되돌아가는 탐색, 주어진 것보다 많은 입력을 읽으려는 곳을 찾아보세요.",
            fix: EACH_SQUARE_ONCE,
        },
        Symptom::AlwaysCrashes => Advice {
            nudge: "실행한 모든 공개 게임판에서 오류로 멈췄습니다. 직접 실행해서 오류 메시지를 읽어 보세요.",
            explanation: "실행한 모든 공개 게임판에서 오류나 메모리 부족으로 멈췄습니다. 입력을 읽는 방법, 마지막 칸 근처의 인덱스, 큐가 끝없이 커지는지, 종료 코드를 살펴보세요.",
            fix: READ_THE_ERROR,
        },
        Symptom::ExtraOutput => Advice {
            nudge: "채점기는 출력 전체를 비교합니다. 답 말고 다른 것도 출력하고 있지 않나요?",
            explanation: "실패한 공개 게임판마다 정답이 출력 안에 있기는 했지만, 다른 내용과 섞여 있었습니다. 안내 문구나 소수점, 디버깅 출력이 있으면 오답으로 채점됩니다.",
            fix: "{answering} 디버깅 출력은 표준 오류로 보내세요.",
        },
        Symptom::SameOutput => Advice {
            nudge: "게임판이 달라져도 답이 바뀌지 않습니다. 탐색이 제대로 시작되어 마지막 칸에 도착하나요? 답으로 내는 값이 탐색에서 구한 값인가요?",
            explanation: "실행한 모든 공개 게임판에서 같은 수를 답했습니다. 탐색이 곧바로 끝나거나 {goal}에 도착하지 못하는지, 횟수가 늘어나지 않는지, 엉뚱한 값을 답으로 내는지 살펴보세요.",
            fix: "큐에서 꺼내는 칸과 그 횟수를 출력해 보세요. 첫 칸이 큐에 들어가는지, 새 칸이 방문 검사를 통과하는지, {goal}에 정확히 도착하는 이동을 허용하는지, 그 칸의 횟수를 답으로 내는지 확인하세요.",
        },
        Symptom::FixedOffset => Advice {
            nudge: "답이 정답을 일정하게 따라갑니다. 탐색보다는 횟수를 세는 부분을 보세요. 어디서 시작하고, 어떻게 바뀌고, 무엇을 답으로 내나요?",
            explanation: "경로가 있는 모든 공개 게임판에서 답이 정답과 같은 차이나 같은 배수로 어긋납니다. 탐색보다는 횟수를 세는 부분을 살펴보세요.",
            fix: "1번 칸의 횟수를 0으로 두고, 굴릴 때마다 정확히 1을 더하고, {goal}의 횟수를 그대로 답으로 내세요.",
        },

        Symptom::FailsWhenSeveralCases => fails_when!(
            "테스트 케이스가 여러 개인",
            "모든 케이스를 읽고 답하는지, 앞 케이스의 값이 남아 있지 않은지 확인해 보세요.",
            "입력 읽기, 사다리와 뱀·방문 표시·큐 새로 만들기, 답 출력이 모두 케이스 반복문 안에 있는지 확인하세요. {reading}"
        ),
        Symptom::FailsWhenNoRoute => fails_when!(
            "경로가 없는",
            "마지막 칸에 도착하지 못한 채 탐색할 칸이 떨어지면 어떻게 되는지 살펴보세요.",
            "탐색이 반드시 끝나게 하고, {goal}에 도착하지 못했다면 -1을 답하세요."
        ),
        Symptom::FailsWhenSnakeNeeded => fails_when!(
            "뱀을 타야만 최단 경로가 되는",
            "뒤로 가는 이동을 탐색에서 어떻게 다루는지 살펴보세요.",
            PLAN
        ),
        Symptom::FailsWhenLadderNeeded => fails_when!(
            "사다리를 타야만 최단 경로가 되는",
            "사다리가 시작되는 칸에서 말과 횟수가 어떻게 되는지 살펴보세요.",
            PLAN
        ),
        Symptom::FailsWhenOneNeeded => fails_when!(
            "주사위 눈 1이 있어야만 최단 경로가 되는",
            "탐색에서 실제로 어떤 주사위 눈을 시도하는지 살펴보세요.",
            PLAN
        ),
        Symptom::FailsWhenSixNeeded => fails_when!(
            "주사위 눈 6이 있어야만 최단 경로가 되는",
            "탐색에서 실제로 어떤 주사위 눈을 시도하는지 살펴보세요.",
            PLAN
        ),
        Symptom::FailsWhenCountsDiffer => fails_when!(
            "사다리와 뱀의 개수가 다른",
            "사다리와 뱀을 도는 반복문이 각각 어느 개수를 쓰는지 살펴보세요.",
            READING
        ),
        Symptom::FailsWhenMoreLadders => fails_when!(
            "사다리가 뱀보다 많은",
            "사다리와 뱀을 도는 반복문이 각각 어느 개수를 쓰는지 살펴보세요.",
            READING
        ),
        Symptom::FailsWhenMoreSnakes => fails_when!(
            "뱀이 사다리보다 많은",
            "사다리와 뱀을 도는 반복문이 각각 어느 개수를 쓰는지 살펴보세요.",
            READING
        ),
        Symptom::FailsWhenManyJumps => fails_when!(
            "사다리나 뱀의 개수가 최대인",
            "사다리와 뱀을 담는 배열의 크기와, 개수를 읽는 방법을 살펴보세요.",
            READING
        ),
        Symptom::FailsWhenOddN => fails_when!(
            "n이 홀수인",
            "여러 크기의 게임판에서 칸 번호를 행과 열로 어떻게 바꾸는지 살펴보세요.",
            READING
        ),
        Symptom::FailsWhenEvenN => fails_when!(
            "n이 짝수인",
            "여러 크기의 게임판에서 칸 번호를 행과 열로 어떻게 바꾸는지 살펴보세요.",
            READING
        ),
        Symptom::FailsWhenJumpNearGoal => fails_when!(
            "마지막 칸까지 한 번에 갈 수 있는 거리에 사다리나 뱀의 끝이 있는",
            "마지막 칸 근처를 탐색에서 어떻게 다루는지 살펴보세요.",
            PLAN
        ),
        Symptom::FailsWhenJumpOntoGoal => fails_when!(
            "마지막 칸으로 이어지는 사다리가 있는",
            "도착 여부를 검사하는 시점과 배열의 범위를 살펴보세요.",
            PLAN
        ),
        Symptom::FailsWhenJumpsChain => fails_when!(
            "사다리나 뱀의 도착 칸에서 또 다른 것이 시작되는",
            "주사위를 굴릴 때마다 사다리나 뱀을 몇 개까지 타는지, 어느 칸에 방문 표시를 하는지 살펴보세요.",
            PLAN
        ),
        Symptom::FailsWhenSelfJump => fails_when!(
            "자기 번호가 적힌 칸이 있는",
            "제자리로 이어지는 칸을 코드에서 어떻게 다루는지 살펴보세요.",
            PLAN
        ),

        Symptom::Slow => Advice {
            nudge: "공개 게임판에서 실패한 경우는 모두 시간 초과였습니다. 같은 칸을 거듭 처리하거나 같은 곳을 맴돌 수 있지 않나요?",
            explanation: "공개 게임판에서 틀린 수를 답한 적은 없지만, 일부에서 제한 시간을 넘겼습니다. 같은 칸을 여러 번 처리하는지, 어떤 게임판에서는 끝나지 않는 반복문이 있는지 살펴보세요.",
            fix: EACH_SQUARE_ONCE,
        },
        Symptom::CrashesSometimes => Advice {
            nudge: "공개 게임판에서 실패한 경우는 모두 오류로 멈춘 것이었습니다. 게임판에 따라 달라지는 인덱스나 키는 무엇인가요?",
            explanation: "공개 게임판에서 틀린 수를 답한 적은 없지만, 일부에서 오류나 메모리 부족으로 멈췄습니다. 배열의 끝을 넘는 인덱스, 없는 키, 입력의 끝을 넘어 읽는 곳, 끝없이 커지는 큐나 재귀를 찾아보세요.",
            fix: READ_THE_ERROR,
        },
        Symptom::GivesUp => Advice {
            nudge: "도착할 수 있는 게임판인데도 마지막 칸에 닿기 전에 탐색이 끝날 수 있나요? 칸이나 주사위 눈을 버리는 조건을 살펴보세요.",
            explanation: "경로가 있는 일부 공개 게임판에서 -1이나 0, 또는 아주 큰 수를 답했습니다. 탐색이 칸을 빠뜨리거나 {goal}에 닿기 전에 멈추는지, 도중에 횟수를 잃어버리는지 살펴보세요.",
            fix: PLAN,
        },
        Symptom::BelowMinimum => Advice {
            nudge: "프로그램이 찾은 경로를 규칙과 비교해 보세요. 모든 이동이 이 게임판에서 가능한가요? 주사위를 빠짐없이 세나요?",
            explanation: "일부 답이 실제 최솟값보다 작습니다. 규칙을 지키면 그렇게 짧은 경로는 없으므로, 어딘가에서 규칙을 어기고 있습니다. 게임판을 잘못 읽거나, 할 수 없는 이동을 하거나, 도착하기 전에 멈추거나, 세지 않는 주사위가 있습니다.",
            fix: "각 칸에 어느 칸에서 왔는지 기록해서 경로를 출력해 보세요. 1번 칸에서 시작해 {goal}에서 끝나는지, 눈이 1부터 6 사이인지, 게임판에 있는 사다리와 뱀만 빠짐없이 타는지, 횟수가 굴린 수와 같은지 확인하세요.",
        },
        Symptom::AboveMinimum => Advice {
            nudge: "도착한 모든 칸에서 모든 주사위 눈을 시도하나요? 칸마다 올바른 횟수가 남나요?",
            explanation: "공개 게임판에서 틀린 답은 모두 실제 최솟값보다 큽니다. 시도하지 않는 이동이 있는지, 처음 찾은 경로를 최단 경로로 여기는지, 횟수가 굴린 수보다 많이 늘어나는지 살펴보세요.",
            fix: PLAN,
        },
        Symptom::FindsFalseRoute => Advice {
            nudge: "마지막 칸에는 언제나 도착할 수 있을까요? 그럴 수 없는 게임판에서 프로그램이 어떻게 하는지 살펴보세요.",
            explanation: "마지막 칸에 도착할 수 없는 공개 게임판에서 -1이 아닌 수를 답했습니다. 게임판에서 할 수 없는 이동을 하거나, 탐색이 실패한 것을 알아채지 못하는 경우입니다.",
            fix: "뱀의 머리에 도착하면 반드시 뱀을 타고, {goal}에 도착하지 못한 채 탐색이 끝나면 -1을 답하세요.",
        },
        Symptom::TimesOut => Advice {
            nudge: "제한 시간을 넘긴 공개 게임판이 있습니다. 같은 칸을 거듭 처리하거나 같은 곳을 맴돌 수 있지 않나요?",
            explanation: "제한 시간을 넘긴 공개 게임판이 있습니다. 같은 칸을 여러 번 처리하는지, 어떤 게임판에서는 끝나지 않는 반복문이 있는지 살펴보세요.",
            fix: EACH_SQUARE_ONCE,
        },
        Symptom::Crashes => Advice {
            nudge: "오류로 멈춘 공개 게임판이 있습니다. 게임판에 따라 달라지는 인덱스나 키는 무엇인가요?",
            explanation: "오류나 메모리 부족으로 멈춘 공개 게임판이 있습니다. 배열의 끝을 넘는 인덱스, 없는 키, 끝없이 커지는 큐나 재귀를 찾아보세요.",
            fix: READ_THE_ERROR,
        },
        Symptom::NoOutput => Advice {
            nudge: "답을 내지 않고 끝나는 경우가 있습니다. 코드의 어느 흐름에서 답을 내지 않나요?",
            explanation: "아무 답도 내지 않고 끝난 공개 게임판이 있습니다. 탐색이 {goal}에 도착하지 못하고 끝나는지, 답을 구해 놓고 내보내지 않는지 살펴보세요.",
            fix: "탐색이 끝나는 모든 경우를 찾아서, 각각 답을 내게 하세요. {answering}",
        },
        Symptom::UnreadableOutput => Advice {
            nudge: "답은 문제에서 정한 형식 그대로여야 합니다. 프로그램이 실제로 무엇을 내놓는지 살펴보세요.",
            explanation: "출력이 문제에서 정한 형식이 아닌 공개 게임판이 있습니다. 다른 내용이 섞였거나, 정수가 아닌 값이거나, 답의 개수가 맞지 않을 수 있습니다.",
            fix: "실패한 게임판으로 직접 실행해서 출력 전체를 살펴보세요. {answering}",
        },
    }
}
