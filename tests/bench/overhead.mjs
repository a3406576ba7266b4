// Forge's own time in a run, against the plain Git commands that make the same copies.

import assert from "node:assert/strict";
import { mkdtempSync } from "node:fs";
import { homedir } from "node:os";
import { fileURLToPath } from "node:url";

import { Home } from "./home.mjs";
import { NewProcesses, run } from "./processes.mjs";
import { Repository } from "./repository.mjs";

/** @import { Comparison } from "./report.mjs" */

// What one side deletes can slow the other's writes, so each goes first in half of the rounds.
const rounds = 6;
const sizes = [{ fileCount: 50_000, target: 1.5 }, { fileCount: 100 }];
const plainGit = fileURLToPath(new URL("plain-git", import.meta.url));

/**
 * The clock runs until every process of the work has ended, so cleaning up after the verdict counts too.
 * @param {number[]} samples Receives the time.
 * @param {() => string} work
 * @returns {Promise<string>} What the work gave.
 */
async function timed(samples, work) {
    run(["sync", "--file-system", homedir()]); // Or one side would pay for the other's writes.
    const processes = new NewProcesses();
    const started = performance.now();
    const result = work();
    await processes.ended("postgres");
    samples.push(performance.now() - started);
    return result;
}

/**
 * @param {string} build
 * @param {Repository} repository
 * @param {"--patch" | "--uncommitted"} option
 * @returns {Promise<Comparison[]>}
 */
async function compare(build, repository, option) {
    const subject = `${repository.fileCount.toLocaleString("en")} files, ${option}`;
    console.error(`Measuring ${subject}`);
    /** @type {Comparison[]} */
    const comparisons = ["first", "later"].map((which) => {
        return { name: `${subject}, ${which} run`, unit: "ms", forge: [], peer: [] };
    });
    const patch = option === "--patch" ? [`${homedir()}/change.patch`] : [];

    for (let round = 0; round < rounds; round++) {
        const home = new Home(build);
        home.forge("run", "list"); // Makes the database, which happens once in a home's life.
        const folder = mkdtempSync(`${homedir()}/git-`);
        for (const { forge, peer } of comparisons) {
            // Each run has a new base and a new change, so that neither side can reuse a result.
            repository.edit();
            repository.commit();
            repository.edit();
            if (option === "--patch") repository.takePatch(patch[0]);

            const sides = [
                () => timed(forge, () => home.verify(repository.path, [option, ...patch])),
                () => timed(peer, () => run([plainGit, repository.path, ...patch], { cwd: folder }).trim()),
            ];
            if (round % 2 === 1) sides.reverse();
            assert.equal(await sides[0](), await sides[1](), "Forge and Git must record the same tree.");
        }
        home.forge("stop");
    }
    return comparisons;
}

/**
 * @param {string} build
 * @returns {Promise<Comparison[]>}
 */
export async function measureOverhead(build) {
    const comparisons = [];
    for (const { fileCount, target } of sizes) {
        const repository = new Repository(`${homedir()}/files-${fileCount}`, fileCount);
        for (const option of /** @type {const} */ (["--patch", "--uncommitted"])) {
            for (const comparison of await compare(build, repository, option))
                comparisons.push({ ...comparison, target });
        }
    }
    return comparisons;
}
