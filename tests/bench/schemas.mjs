// Reviewing tool lists as whole processes: digests against Node, and the other commands against a tenth of the work.

import { deepStrictEqual } from "node:assert";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { homedir } from "node:os";

import { run, timeOf } from "./processes.mjs";
import { pauseOf } from "./scrolling.mjs";

/** @import { Comparison } from "./report.mjs" */

const words = `the order of a customer is kept until its invoice has been paid in full and each parcel left our
    warehouse by road or by sea with “tracking” número 倉庫`.split(/\s+/);

/**
 * Tools of about 1.2 kB, as real ones are. In the second release each has changed.
 * @param {number} count
 * @param {1 | 2} release
 * @returns {string} The path of the list.
 */
function writeList(count, release) {
    let seed = 1;
    const random = (/** @type {number} */ range) => (seed = (seed * 48271) % 2147483647) % range;
    const prose = (/** @type {number} */ length) => Array.from({ length }, () => words[random(words.length)]).join(" ");
    const kinds = [
        () => ({ type: "string", maxLength: 100 * release }),
        () => ({ type: "string", pattern: `^[a-z]{1,${1 + random(40)}}$` }),
        () => ({ type: "number", minimum: random(10) / 4, maximum: 1000 + random(1e6) }),
        () => ({ type: "string", enum: ["open", "paid", "sent", "lost"] }),
        () => ({ type: "array", items: { type: "object", properties: { sku: { type: "string" } }, required: ["sku"] } }),
    ];
    const tools = Array.from({ length: count }, (_, index) => {
        const names = ["owner", "order", "limit", "state", "lines", "after", "note", "sort"].slice(0, 3 + random(6));
        const parameters = names.map((name) => [name, { ...kinds[random(5)](), description: prose(6 + random(12)) }]);
        return {
            name: `${["get", "list", "update", "cancel"][random(4)]}_order_${index}`,
            description: prose(15 + random(50)) + (release === 2 && index % 3 === 0 ? " Refunds are included." : ""),
            inputSchema: { type: "object", properties: Object.fromEntries(parameters), required: names.slice(0, 2) },
            annotations: { title: prose(3), readOnlyHint: index % 2 === 0, ...(release === 2 && { openWorldHint: true }) },
        };
    });
    const path = `${homedir()}/tools-${count}-${release}.json`;
    writeFileSync(path, JSON.stringify({ tools }));
    return path;
}

/**
 * Runs two commands in turn.
 * @param {string} name
 * @param {string[]} ours
 * @param {string[]} theirs
 * @param {{rounds: number, target: number, status: number}} terms
 * @returns {Comparison}
 */
function race(name, ours, theirs, { rounds, target, status }) {
    /** @type {Comparison} */
    const comparison = { name, unit: "ms", forge: [], peer: [], target };
    for (let round = 0; round < rounds; round++) {
        comparison.forge.push(timeOf([ours], [status]));
        comparison.peer.push(timeOf([theirs], [status]));
    }
    return comparison;
}

/**
 * @param {string} build
 * @returns {Comparison[]}
 */
export function measureDigests(build) {
    console.error("Measuring the digests of tool lists");
    return [100, 10_000].map((count) => {
        const list = writeList(count, 1);
        const forge = [`${build}/bin/forge`, "schema", "digest", "--json", list];
        const node = ["node", "tests/bench/node-digest.mjs", `${build}/bench/node_modules/canonicalize/lib/canonicalize.js`, list];
        const [ours, theirs] = [forge, node].map(([program, ...rest]) =>
            JSON.parse(execFileSync(program, rest, { encoding: "utf8", maxBuffer: Infinity })),
        );
        deepStrictEqual(ours, { ...theirs, instructions: null });
        return race(`Digests of ${count} tools`, forge, node, { rounds: count > 100 ? 7 : 31, target: 1 / 2, status: 0 });
    });
}

/**
 * @param {string} build
 * @returns {Comparison[]}
 */
export function measureSchemaGrowth(build) {
    console.error("Measuring how a review grows with its list");
    const [large, small] = [10_000, 1000].map((count) => {
        const [before, after, schema] = [writeList(count, 1), writeList(count, 2), [`${build}/bin/forge`, "schema"]];
        const lock = ["--lock", `${before}.lock`];
        run([...schema, "approve", before, ...lock]);
        return [
            { name: "diff, all changed", status: 1, argv: [...schema, "diff", before, after] },
            { name: "lint", status: 0, argv: [...schema, "lint", after] },
            { name: "check, no drift", status: 0, argv: [...schema, "check", before, ...lock] },
            { name: "check, all changed", status: 1, argv: [...schema, "check", after, ...lock] },
        ];
    });
    return large.map(({ name, status, argv }, index) =>
        race(`10,000 tools: ${name}`, argv, small[index].argv, { rounds: 3, target: 12, status }),
    );
}

/**
 * @param {string} build
 * @returns {Comparison[]}
 */
export function measureReviewScreen(build) {
    console.error("Measuring the review screen");
    /** @type {Record<string, {rows: number, longest_gap_ms: number}>} */
    const activities = JSON.parse(run([`${build}/bin/forge-schema-bench`, "5"]));
    return Object.entries(activities).map(([name, { rows, longest_gap_ms }]) =>
        pauseOf(`${name} ${rows} tools`, longest_gap_ms),
    );
}
