// Right: a Map is walked in the order of insertion, so it serves as the queue too.

import { readFileSync } from "node:fs";

const [, ...lines] = readFileSync("/dev/stdin", "utf8").trim().split("\n");
const jumps = Object.fromEntries(lines.map((line) => line.split(" ").map(Number)));
const rolls = new Map([[1, 0]]);
for (const [square, count] of rolls) {
  for (let landing = square + 1; landing <= Math.min(square + 6, 100); landing++) {
    const rest = jumps[landing] ?? landing;
    if (!rolls.has(rest)) rolls.set(rest, count + 1);
  }
}
console.log(rolls.get(100));
