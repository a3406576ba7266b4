// From launch to a usable window with its data, and the memory of all processes then, against MCP Inspector.

import { spawn } from "node:child_process";
import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { homedir } from "node:os";

import { Home } from "./home.mjs";
import { NewProcesses, printed, run } from "./processes.mjs";
import { Repository } from "./repository.mjs";

/** @import { Comparison } from "./report.mjs" */
/** @typedef {() => Promise<() => Promise<void>>} Launch Resolves when the data shows, with the way to close it. */

const rounds = 7;
const rowCount = 10; // Runs in the inbox, and servers in Inspector's list.

/**
 * @param {string} build
 * @returns {Promise<Launch>}
 */
async function prepareStudio(build) {
    const processes = new NewProcesses();
    const home = new Home(build);
    const repository = new Repository(`${homedir()}/inbox`, 100);
    for (let row = 0; row < rowCount; row++) {
        repository.edit();
        home.verify(repository.path, ["--uncommitted"]);
    }
    home.forge("stop");
    await processes.ended();

    const env = { ...process.env, ...home.env, QT_LOGGING_RULES: "forge.startup.info=true" };
    return async () => {
        const studio = spawn(`${build}/bin/forge-studio`, { env });
        await printed(studio, /inbox shown/);
        return async () => {
            await new Promise((resolve) => studio.on("exit", resolve).kill());
            home.forge("stop");
        };
    };
}

/**
 * Every doubt goes to Inspector: it starts without npx, and its browser is headless, keeps its caches from one launch
 * to the next, and starts at the same time as its server.
 * @param {string} build
 * @returns {Launch}
 */
function prepareInspector(build) {
    /** @type {typeof import("playwright-core")} */
    const { chromium } = createRequire(`${build}/share/forge/browser/`)("playwright-core");
    const executablePath = run(["which", "chromium"]).trim();
    const names = Array.from({ length: rowCount }, (_, row) => `listed-server-${row}`);
    const catalog = `${homedir()}/servers.json`;
    const mcpServers = Object.fromEntries(names.map((name) => [name, { type: "stdio", command: "true" }]));
    writeFileSync(catalog, JSON.stringify({ mcpServers }));

    const env = { ...process.env, MCP_AUTO_OPEN_ENABLED: "false", MCP_INSPECTOR_SECRET_STORE: "memory" };
    return async () => {
        const server = spawn(`${build}/bench/node_modules/.bin/mcp-inspector`, ["--web", "--catalog", catalog], { env });
        const [address, browser] = await Promise.all([
            printed(server, /http:\S+TOKEN=\S+(?=\s)/),
            chromium.launchPersistentContext(`${homedir()}/chromium`, { executablePath }),
        ]);
        const [page] = browser.pages();
        await page.goto(address, { waitUntil: "commit" });
        // This looks at every frame. A locator would look less and less often, and so see the list late.
        await page.waitForFunction((name) => document.body?.innerText.includes(name), names[0]);
        return async () => {
            await browser.close();
            server.kill();
        };
    };
}

/**
 * @param {Launch} launch
 * @returns {Promise<{milliseconds: number, mebibytes: number}>}
 */
async function measure(launch) {
    const processes = new NewProcesses();
    const started = performance.now();
    const close = await launch();
    const sample = { milliseconds: performance.now() - started, mebibytes: processes.mebibytes() };
    await close();
    await processes.ended();
    return sample;
}

/**
 * @param {string} build
 * @returns {Promise<Comparison[]>}
 */
export async function measureStartup(build) {
    console.error("Measuring start-up");
    const launches = { forge: await prepareStudio(build), peer: prepareInspector(build) };
    /** @type {Comparison} */
    const time = { name: "Launch to a window with its data", unit: "ms", forge: [], peer: [], target: 0.2 };
    /** @type {Comparison} */
    const memory = { name: "PSS of all processes then", unit: "MiB", forge: [], peer: [], target: 0.25 };

    for (let round = 0; round <= rounds; round++) {
        for (const side of /** @type {const} */ (["forge", "peer"])) {
            const { milliseconds, mebibytes } = await measure(launches[side]);
            if (round === 0) continue; // The first round only fills the caches.
            time[side].push(milliseconds);
            memory[side].push(mebibytes);
        }
    }
    return [time, memory];
}
