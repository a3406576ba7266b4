// Comparing screenshots as whole processes, against odiff's native program.

import { mkdirSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { homedir } from "node:os";

import { run, timeOf } from "./processes.mjs";

/** @import { Comparison } from "./report.mjs" */
/** @typedef {"base" | "word" | "banner" | "noise"} Variant */

const pairCount = 500;
const pageCount = 25; // Drawn once each, and used in turn.
const variants = /** @type {const} */ (["word", "banner", "noise"]);

/**
 * A table of orders, whose content follows from the seed.
 * @param {number} seed
 * @param {number} rowCount
 * @param {Variant} variant
 * @returns {string}
 */
function pageOf(seed, rowCount, variant) {
    const random = (/** @type {number} */ count) => (seed = (seed * 48271) % 2147483647) % count;
    const words = ["Harbour", "Linen", "Quartz", "Meadow", "Copper", "Signal", "Winter", "Orchard", "Velvet"];
    const phrase = (/** @type {number} */ length) => Array.from({ length }, () => words[random(9)]).join(" ");
    const rows = Array.from({ length: rowCount }, (_, row) => {
        const state = variant === "word" && row === 5 ? "Rejected" : "Approved";
        const cells = [random(1e6), phrase(4), phrase(2), phrase(2), random(1e4), random(1e5), state, random(1e8)];
        return `<tr>${cells.map((cell) => `<td><span>${cell}</span>`).join("")}`;
    });
    return `<!doctype html><style>
        body { margin: 0; font: 13px sans-serif; color: #1f2937 }
        header { height: 56px; background: linear-gradient(90deg, #0f766e, #65a30d) }
        aside { padding: 0 24px; line-height: 40px; background: #fed7aa }
        table { width: 100%; border-spacing: 0; table-layout: fixed; white-space: nowrap }
        td { height: 27px; padding-left: 12px; border-bottom: 1px solid #e5e7eb } td:nth-child(2) { width: 260px }
        span { position: relative; left: ${variant === "noise" ? 0.3 : 0}px }
        </style><header></header>${variant === "banner" ? "<aside>Closed on Friday</aside>" : ""}
        <table>${rows.join("")}</table>`;
}

/**
 * Writes the full pages, and the two folders. No two files of a pair have the same bytes.
 * @param {string} build
 * @param {string} folder
 */
async function drawPages(build, folder) {
    /** @type {typeof import("playwright-core")} */
    const { chromium } = createRequire(`${build}/share/forge/browser/`)("playwright-core");
    const browser = await chromium.launch({ executablePath: run(["which", "chromium"]).trim() });
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
    const draw = async (/** @type {string} */ html) => {
        await page.setContent(html);
        return page.screenshot();
    };
    for (const side of ["before", "after"]) mkdirSync(`${folder}/${side}`, { recursive: true });
    for (let seed = 1; seed <= pageCount; seed++) {
        const before = await draw(pageOf(seed, 24, "base"));
        const after = await draw(pageOf(seed, 24, variants[seed % variants.length]));
        for (let pair = seed - 1; pair < pairCount; pair += pageCount) {
            writeFileSync(`${folder}/before/${pair}.png`, before);
            writeFileSync(`${folder}/after/${pair}.png`, after);
        }
    }
    await page.setViewportSize({ width: 1440, height: 9000 });
    for (const variant of /** @type {Variant[]} */ (["base", ...variants]))
        writeFileSync(`${folder}/${variant}.png`, await draw(pageOf(1, 300, variant)));
    await browser.close();
}

/**
 * @param {string} build
 * @returns {Promise<Comparison[]>}
 */
export async function measureImages(build) {
    console.error("Measuring the comparison of screenshots");
    const folder = `${homedir()}/screenshots`;
    await drawPages(build, folder);
    const forge = [`${build}/bin/forge`, "evidence", "diff"];
    const odiff = [`${build}/bench/node_modules/@odiff/linux-${process.arch}/odiff`, "-t", "0.1", "--aa"];
    const fullPage = (/** @type {Variant} */ variant) => {
        const paths = [`${folder}/base.png`, `${folder}/${variant}.png`];
        const status = variant === "noise" ? 0 : 1;
        return { name: `1440x9000, ${variant}`, paths, pairs: [paths], status, rounds: 9, target: 1 / 2 };
    };
    const sides = [`${folder}/before`, `${folder}/after`];
    const files = Array.from({ length: pairCount }, (_, pair) => sides.map((side) => `${side}/${pair}.png`));
    const folders = { name: `${pairCount} pairs`, paths: sides, pairs: files, status: 1, rounds: 3, target: 0.33 };

    return [...variants.map(fullPage), folders].map(({ name, paths, pairs, status, rounds, target }) => {
        /** @type {Comparison} */
        const comparison = { name, unit: "ms", forge: [], peer: [], target };
        const peerCommands = pairs.map((pair) => [...odiff, ...pair]);
        for (let round = 0; round < rounds; round++) {
            comparison.forge.push(timeOf([[...forge, ...paths]], [status]));
            comparison.peer.push(timeOf(peerCommands, [0, 22])); // 22 says that pixels differ.
        }
        return comparison;
    });
}
