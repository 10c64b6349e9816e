// Calls a bare grid solution on the grid on stdin, and writes its answer to $OUTPUT_PATH.
"use strict";

const fs = require("node:fs");
const vm = require("node:vm");

/**
 * The queue that the grid judge supplies without an import.
 * @template T
 */
class Queue {
  /** @param {T[]} elements */
  constructor(elements = []) {
    this.elements = [...elements];
    this.head = 0;
  }

  /** @param {T} element */
  enqueue(element) {
    this.elements.push(element);
    return this;
  }

  /** @param {T} element */
  push(element) {
    return this.enqueue(element);
  }

  dequeue() {
    return this.isEmpty() ? null : this.elements[this.head++];
  }

  pop() {
    return this.dequeue();
  }

  front() {
    return this.isEmpty() ? null : this.elements[this.head];
  }

  back() {
    return this.isEmpty() ? null : this.elements[this.elements.length - 1];
  }

  size() {
    return this.elements.length - this.head;
  }

  isEmpty() {
    return this.size() === 0;
  }

  toArray() {
    return this.elements.slice(this.head);
  }
}

// As a global it gives way to a `Queue` of the learner's own.
Object.assign(globalThis, { Queue });

const filename = process.argv[2];
const body = `${fs.readFileSync(filename, "utf8")}\n;return snakesAndLadders;`;
const load = vm.compileFunction(body, ["require", "module", "exports"], { filename });
const learner = { exports: {} };
const snakesAndLadders = load(require, learner, learner.exports);
const answer = snakesAndLadders(JSON.parse(fs.readFileSync(0, "utf8")));
fs.writeFileSync(String(process.env.OUTPUT_PATH), `${answer}\n`);
