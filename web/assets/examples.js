// A board in each form, for the example buttons. A first visit opens on `object`.

export const EXAMPLES = {
  object: `{"ladders": [[5,44], [13,29],
  [34,86], [59,78], [71,89]],
 "snakes": [[26,8], [48,31],
  [63,22], [73,52], [94,68]]}`,
  text: "2 2\n4 56\n60 97\n58 20\n88 33\n",
  grid: "[[-1, -1, 7, -1, -1],\n [-1, -1, -1, -1, -1],\n [-1, -1, -1, 24, -1],\n [-1, -1, 2, -1, -1],\n [-1, -1, 12, -1, -1]]",
};
