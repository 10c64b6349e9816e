// The page that solves a board, in Korean.

/** @type {(rolls: number[]) => string} */
const anyOf = (rolls) => (rolls.length > 6 ? `${rolls.slice(0, 6).join(", ")} 등` : rolls.join(", "));

/** @type {typeof import("../en/board.js").board} */
export const board = {
  labels: {
    board: "게임판을 입력하세요",
    ownBoard: "내 게임판으로",
    forms: "JSON, 문제의 입력, 격자, 코드 속 배열을 붙여 넣으세요.",
    shortcut: "Ctrl+Enter로도 풀 수 있습니다.",
    solve: "풀기",
    examples: "예시",
    object: "객체",
    text: "텍스트",
    grid: "격자",
    view: "보기",
    route: "경로",
    search: "탐색",
    play: "직접 하기",
    back: "이전",
    forward: "다음",
    position: "단계",
    keyNewest: "이번에 도착",
    keySeen: "이미 도착",
    keyMark: "굴린 횟수",
    chooseRoll: "주사위 눈을 고르세요",
    bestRoll: "가장 좋은 눈은?",
    undo: "무르기",
    restart: "처음부터",
    copyCurl: "curl 명령 복사",
    copyLink: "링크 복사",
  },
  solving: "푸는 중…",
  edited: "게임판이 바뀌었습니다. 풀기를 누르세요.",
  notSolved: "풀지 못했습니다. 입력란 아래의 목록을 확인하세요.",
  noRoute: "마지막 칸에 도착할 수 없습니다.",
  tooLargeToShow: "게임판이 너무 커서 그릴 수 없습니다.",
  caseNotDrawn: "그림을 보려면 이 케이스만 따로 붙여 넣으세요.",
  caseRefused: "오류 있음",
  enlarge: "확대",
  shrink: "축소",
  animate: "재생",
  pause: "정지",
  followRoute: "다음을 눌러 경로를 따라가 보세요.",
  searchDone: "마지막 칸을 찾았으므로 탐색을 마칩니다.",
  searchExhausted: "새로 갈 수 있는 칸이 없으므로 경로가 없습니다.",
  rolling: "굴리는 중…",
  hopeless: "여기서는 마지막 칸에 도착할 수 없습니다.",
  perfect: "최소 횟수입니다. 잘했어요!",
  copied: "복사했습니다:",
  copyByHand: "아래 내용을 복사하세요:",
  minimum: (rolls) => `최소 ${rolls.toLocaleString("ko")}번 굴리면 됩니다.`,
  ways: (count) => `방법은 ${BigInt(count).toLocaleString("ko")}가지입니다.`,
  manyWays: (digits) => `방법의 수는 ${digits}자리 수입니다.`,
  case: (nth, outcome) => `케이스 ${nth}: ${outcome}`,
  caseMinimum: (rolls) => (rolls === null ? "경로 없음" : `${rolls}번`),
  startsOn: (square) => `말은 ${square}번 칸에서 출발합니다.`,
  step: (nth, { from, roll, landed, to, via }) =>
    `${nth}번째 눈은 ${roll}: ${from}번 칸에서 ${landed}번 칸으로 ` +
    (via === null
      ? "갑니다."
      : via === "ladder"
        ? `간 뒤, 사다리를 타고 ${to}번 칸으로 올라갑니다.`
        : `간 뒤, 뱀을 따라 ${to}번 칸으로 내려갑니다.`),
  layer: (rolls, squares) => `${rolls}번 굴려서 처음 도착하는 칸: ${squares}.`,
  wasted: (better) => `최선이 아닙니다. 더 좋은 눈은 ${anyOf(better)}입니다.`,
  finished: (rolls) => `${rolls}번 만에 도착했습니다.`,
  couldBe: (minimum) => `최소 횟수는 ${minimum}번입니다.`,
  advice: (best, left) => `가장 좋은 눈은 ${anyOf(best)}입니다. 앞으로 ${left}번이면 도착합니다.`,
};
