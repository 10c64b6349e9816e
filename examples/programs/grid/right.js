// Right: a bare function that relies on the judge's Queue.

/** @param {number[][]} board */
const snakesAndLadders = (board) => {
  const cells = board.reverse().flatMap((row, index) => (index % 2 ? row.reverse() : row));
  const seen = new Set([1]);
  const queue = new Queue([[1, 0]]);
  while (!queue.isEmpty()) {
    const [square, moves] = queue.dequeue();
    console.log(square);
    if (square === cells.length) return moves;
    cells.slice(square, square + 6).forEach((value, offset) => {
      const rest = value === -1 ? square + offset + 1 : value;
      if (!seen.has(rest)) queue.enqueue([rest, moves + 1]);
      seen.add(rest);
    });
  }
  return -1;
};
