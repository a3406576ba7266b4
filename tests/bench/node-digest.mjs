// The peer of `forge schema digest --json`: Node with npm's canonicalize. It makes each tool's canonical form once.
// Usage: node-digest.mjs PATH_OF_CANONICALIZE FILE

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";

/** @type {{default: (value: unknown) => string}} */
const { default: canonicalize } = await import(process.argv[2]);
/** @type {{tools: {name: string}[]}} */
const { tools } = JSON.parse(readFileSync(process.argv[3], "utf8"));

const digestOf = (/** @type {string} */ text) => `sha256:${createHash("sha256").update(text).digest("hex")}`;
tools.sort((one, other) => (one.name < other.name ? -1 : 1));
const forms = tools.map((tool) => canonicalize(tool));
const digests = Object.fromEntries(tools.map(({ name }, index) => [name, digestOf(forms[index])]));
console.log(JSON.stringify({ digest: digestOf(`[${forms.join()}]`), tools: digests }, null, 2));
