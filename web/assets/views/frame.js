// What is around both pages: the fixed labels, the tabs, the language button and the token form.

import { element, find, onClick, onSubmit, say, show } from "../dom.js";
import { showPage } from "../state/address.js";
import { otherLanguage, switchLanguage, useToken } from "../state/session.js";
import { watch } from "../state/store.js";

const token = find("token", HTMLInputElement);

watch(["words"], ({ words }) => {
  document.documentElement.lang = words.tag;
  for (const [name, label] of Object.entries(words.labels)) {
    for (const labelled of document.querySelectorAll(`[data-say="${name}"]`)) labelled.textContent = label;
  }
  const { name, tag } = otherLanguage(words);
  Object.assign(element("language"), { textContent: name, lang: tag });
});
onClick("language", switchLanguage);

for (const name of /** @type {const} */ (["board", "hint"])) {
  watch(["page"], ({ page }) => {
    show(`${name}-page`, page === name);
    element(`${name}-tab`).setAttribute("aria-current", String(page === name));
  });
  onClick(`${name}-tab`, () => showPage(name));
}

watch(["tokenFault", "words"], ({ tokenFault, words }) => {
  show("token-form", tokenFault !== null);
  say("token-fault", tokenFault ? words.tokenFaults[tokenFault] : "");
  token.setAttribute("aria-invalid", String(tokenFault === "wrong"));
});
watch(["tokenFault"], ({ tokenFault }) => {
  if (tokenFault) token.focus();
});
// Selecting the text shows that a second wrong token was tried too, and readies it to be typed over.
onSubmit("token-form", () => useToken(token.value).then(() => token.select()));
