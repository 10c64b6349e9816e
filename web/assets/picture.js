// The server's picture of the board, and marks on top of it.

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @returns {SVGElement}
 */
function shape(tag, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return element;
}

export class Picture {
  /** @type {Map<number, SVGRectElement>} */
  #squares = new Map();
  #marks = shape("g", {});
  #svg;

  /** @param {string} source */
  constructor(source) {
    this.#svg = document.adoptNode(new DOMParser().parseFromString(source, "image/svg+xml").documentElement);
    this.#svg.append(this.#marks);
    for (const rect of this.#svg.querySelectorAll("rect")) {
      if (rect.dataset.square) this.#squares.set(Number(rect.dataset.square), rect);
    }
  }

  /**
   * Puts the picture on the page with no marks.
   * @param {HTMLElement} frame
   */
  showIn(frame) {
    if (!frame.contains(this.#svg)) frame.replaceChildren(this.#svg);
    this.#marks.replaceChildren();
    for (const rect of this.#squares.values()) rect.removeAttribute("class");
  }

  /** @param {number} count */
  showRolls(count) {
    for (const part of this.#svg.querySelectorAll("[data-roll]")) {
      part.classList.toggle("later", Number(part.getAttribute("data-roll")) > count);
    }
  }

  /** @param {number} square */
  placeToken(square) {
    const { x, y } = this.#corner(square);
    this.#marks.append(shape("circle", { class: "token", "data-on": square, cx: x + 33, cy: y + 39, r: 12 }));
  }

  /**
   * Shades a square, and writes how many rolls reached it.
   * @param {number} square
   * @param {number} rolls
   * @param {boolean} isNewest
   */
  markReached(square, rolls, isNewest) {
    this.#squares.get(square)?.setAttribute("class", isNewest ? "newest" : "seen");
    const { x, y } = this.#corner(square);
    const text = shape("text", { class: "mark-text", x: x + 47, y: y + 18 });
    text.textContent = String(rolls);
    this.#marks.append(shape("circle", { class: "mark", cx: x + 47, cy: y + 13, r: 11 }), text);
  }

  /**
   * @param {number} square
   * @returns {{x: number, y: number}}
   */
  #corner(square) {
    const rect = this.#squares.get(square);
    return { x: Number(rect?.getAttribute("x")), y: Number(rect?.getAttribute("y")) };
  }
}
