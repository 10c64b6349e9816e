// English. Its shape is the type that every other language must have.

import { board } from "./en/board.js";
import { errors } from "./en/errors.js";
import { hint } from "./en/hint.js";

export const english = {
  tag: "en",
  name: "English",
  ...board,
  ...errors,
  ...hint,
  /** The text of each element with a `data-say` attribute. */
  labels: {
    apiDocs: "API",
    boardTab: "Solve a board",
    hintTab: "Why is my program wrong?",
    token: "This server's token",
    useToken: "Use it",
    ...board.labels,
    ...hint.labels,
  },
};
