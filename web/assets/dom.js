// Finding and making elements. Text only ever goes in as text.

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} kind
 * @returns {T}
 */
export function find(id, kind) {
  const element = document.getElementById(id);
  if (!(element instanceof kind)) throw new TypeError(`the page has no ${kind.name} #${id}`);
  return element;
}

/** @type {(id: string, action: () => unknown) => void} */
export const onClick = (id, action) => find(id, HTMLButtonElement).addEventListener("click", action);

/** @type {(tag: string, text: string) => HTMLElement} */
export const make = (tag, text) => Object.assign(document.createElement(tag), { textContent: text });

/**
 * @param {string} text
 * @param {() => unknown} action
 * @returns {HTMLElement}
 */
export function button(text, action) {
  const element = make("button", text);
  element.setAttribute("type", "button");
  element.addEventListener("click", action);
  return element;
}

/** @param {string[]} sentences */
export function narrate(...sentences) {
  find("narration", HTMLElement).textContent = sentences.filter(Boolean).join(" ");
}
