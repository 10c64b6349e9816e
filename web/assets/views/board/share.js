// Taking the box's board away: as a link, or as a curl line.

import { find, onClick, say, show } from "../../dom.js";
import { linkTo } from "../../state/address.js";
import { copy } from "../../state/session.js";
import { isCurrent } from "../../state/solving.js";
import { state, watch } from "../../state/store.js";

const field = find("shared", HTMLTextAreaElement);

/** @type {(text: string) => string} */
const shellQuoted = (text) => `'${text.replaceAll("'", "'\\''")}'`;

/**
 * A board that was not drawn may have a path too long for any reply.
 * @returns {string}
 */
function route() {
  if (isCurrent(state) && state.cases) return "solve/batch";
  return isCurrent(state) && state.tour ? "solve" : "solve?path=none";
}

/** @returns {string} */
function curlLine() {
  const token = state.token ? ' -H "Authorization: Bearer $SNAKELADDER_TOKEN"' : "";
  // Line breaks stay, since they end comments and titles. Unlike -d, --data-raw never reads a file.
  return `curl ${shellQuoted(new URL(route(), location.href).href)}${token} --data-raw ${shellQuoted(state.text.trimEnd())}`;
}

watch(["copied", "words"], ({ copied, words }) => {
  show("shared", copied !== null);
  field.value = copied?.text ?? "";
  say("copied", copied ? (copied.byHand ? words.copyByHand : words.copied) : "");
});

for (const [id, text] of Object.entries({ "copy-curl": curlLine, "copy-link": () => linkTo(state.text) })) {
  onClick(id, async () => {
    if (!(await copy(id, text()))) field.select();
    field.scrollIntoView({ block: "nearest" });
  });
}
