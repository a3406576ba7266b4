// Runs clang-tidy folder by folder, and remembers each result under a digest of everything that went into it.
// Usage, from the top of the repository and with build/ configured: tidy.mjs JOBS FILE...

import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, readdirSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";

import { unbuiltSources, writeUnits } from "./units.mjs";

/** @import { Unit } from "./units.mjs" */
/** @typedef {{status: number | undefined, output: string}} Outcome A process that was killed has no status. */

const cache = `${process.env.XDG_CACHE_HOME || `${homedir()}/.cache`}/forge/clang-tidy`;
const cacheLifetimeMs = 30 * 24 * 60 * 60 * 1000;

/**
 * Takes this checkout's place out of a text, so that checkouts in different folders share results.
 * @param {string} text
 * @returns {string}
 */
function portable(text) {
    return text.replaceAll(`${process.cwd()}/`, "").replaceAll(process.cwd(), ".");
}

/**
 * @param {string} program
 * @param {string[]} words
 * @returns {Promise<Outcome>}
 */
function run(program, words) {
    return new Promise((resolve) => {
        execFile(program, words, { maxBuffer: Infinity }, (error, stdout, stderr) => {
            const status = error ? error.code : 0;
            const output = stdout + stderr.replace(/^\d+ warnings? .*generated\.\n/gm, "");
            resolve({ status: typeof status === "number" ? status : undefined, output });
        });
    });
}

/**
 * @param {string[]} texts
 * @param {string} rule A Make rule that names every file that the unit reads.
 * @returns {string}
 */
function digestOf(texts, rule) {
    const digest = createHash("sha256").update(portable(texts.join("\n")));
    for (const escaped of rule.match(/(?:\\ |[^\s\\])+/g)?.slice(1) ?? []) {
        const file = escaped.replaceAll("\\ ", " ");
        digest.update(portable(`\0${file}\0${readFileSync(file, "utf8")}`));
    }
    return digest.digest("hex");
}

/**
 * @param {Unit} unit
 * @returns {Promise<Outcome>}
 */
async function tidy({ folder, path, flags }) {
    const inputs = await run("clang++-19", ["-M", "-MT", "unit", ...flags, path]);
    if (inputs.status !== 0) return inputs;
    const words = ["--quiet", path, "--", ...flags];
    const settings = await run("clang-tidy-19", ["--dump-config", ...words]);
    const entry = `${cache}/${digestOf([version, settings.output.replace(/^User:.*/m, ""), ...words], inputs.output)}`;
    if (existsSync(entry)) return JSON.parse(readFileSync(entry, "utf8"));

    const ownFiles = `^${process.cwd()}/${folder}/`.replace(/[.*+?$()[\]{}|\\]/g, "\\$&");
    const started = performance.now();
    const { status, output } = await run("clang-tidy-19", [`--header-filter=${ownFiles}[^/]+$`, ...words]);
    console.error(`    ${folder} took ${Math.round((performance.now() - started) / 1000)} s`);
    if (status === undefined) return { status, output: `${output}${folder}: error: clang-tidy did not finish.\n` };

    const outcome = { status, output: portable(output) };
    writeFileSync(`${entry}.${process.pid}`, JSON.stringify(outcome));
    renameSync(`${entry}.${process.pid}`, entry);
    return outcome;
}

function pruneCache() {
    mkdirSync(cache, { recursive: true });
    for (const entry of readdirSync(cache).map((name) => `${cache}/${name}`)) {
        const written = statSync(entry, { throwIfNoEntry: false })?.mtimeMs ?? 0;
        if (Date.now() - written > cacheLifetimeMs) rmSync(entry, { force: true });
    }
}

const [jobs, ...files] = process.argv.slice(2);
const version = (await run("clang-tidy-19", ["--version"])).output;
pruneCache();

for (const source of unbuiltSources(files)) {
    console.log(`${source}: error: No CMake target compiles this file. Add its folder to one.`);
    process.exitCode = 1;
}

// The workers share one iterator, so each unit goes to the first that is free.
const units = writeUnits(files).values();
await Promise.all(
    Array.from({ length: Number(jobs) }, async () => {
        for (const unit of units) {
            const { status, output } = await tidy(unit);
            process.stdout.write(output);
            if (status !== 0) process.exitCode = 1;
        }
    }),
);
