// The README's requests through a generated client. `tsc` checks them against the document's types.

import assert from "node:assert/strict";
import process from "node:process";

import createClient from "openapi-fetch";

/** @type {import("openapi-fetch").Client<import("./generated/schema.js").paths>} */
const client = createClient({ baseUrl: process.env.URL });
const board = { ladders: [[4, 56], [60, 97]], snakes: [[58, 20]] };

const solved = await client.POST("/solve", { body: board });
assert.equal(solved.data?.min_rolls, 3);

const drawn = await client.POST("/render", { body: board, parseAs: "text" });
assert.match(drawn.data ?? "", /^<svg/);

const listed = await client.GET("/probes", { params: { query: { statement: "grid" } } });
const observations = (listed.data?.probes ?? []).map(({ input }) => ({ input, output: "-7" }));
const hinted = await client.POST("/hint", { body: { statement: "grid", observations } });
assert.ok(hinted.data?.staff.symptoms.includes("same_output"));

const refused = await client.POST("/solve", { body: { snakes: [[20, 58]] } });
assert.equal(refused.error?.errors[0].code, "snake_not_down");

/** @type {import("./generated/schema.js").components["schemas"]["Mistake"]} */
const fromLaterRelease = "a_mistake_not_yet_known";
assert.ok(!hinted.data?.staff.named.includes(fromLaterRelease));
