// The language in use, and the page's fixed labels in it.

import { find } from "./dom.js";
import { english } from "./words-en.js";
import { korean } from "./words-ko.js";

export let words = navigator.language.startsWith("ko") ? korean : english;

/** @returns {typeof english} */
const otherLanguage = () => (words === english ? korean : english);

export function labelPage() {
  document.documentElement.lang = words.tag;
  for (const [name, label] of Object.entries(words.labels)) {
    for (const element of document.querySelectorAll(`[data-say="${name}"]`)) element.textContent = label;
  }
  const { name, tag } = otherLanguage();
  Object.assign(find("language", HTMLButtonElement), { textContent: name, lang: tag });
}

export function switchLanguage() {
  words = otherLanguage();
  labelPage();
}
