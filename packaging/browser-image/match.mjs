// Runs inside an image, and prints as JSON whether its Chromium goes with Forge's Playwright. The image's build and every
// capture both depend on it. services/evidence/BrowserImage.cpp has the words for each fault.

import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const oldestNode = 18;
const playwright = fileURLToPath(new URL('../browser/node_modules/playwright-core', import.meta.url));

/** @param {string} name */
const readJson = (name) => JSON.parse(readFileSync(join(playwright, name), 'utf8'));

/** @type {{name: string, browserVersion: string}[]} */
const browsers = readJson('browsers.json').browsers;
const match = {
    playwright: readJson('package.json').version,
    wanted: browsers.find(({ name }) => name === 'chromium')?.browserVersion ?? '',
    chromium: '',
    found: '',
};

/** @returns {'old_node' | 'other_playwright' | 'no_chromium' | 'old_chromium' | null} */
function findFault() {
    if (parseInt(process.versions.node) < oldestNode) return 'old_node';
    if (process.env.PLAYWRIGHT_BROWSERS_PATH) {
        // Playwright names the folder after the exact build that it was released with.
        match.chromium = createRequire(import.meta.url)(playwright).chromium.executablePath();
        if (!existsSync(match.chromium)) return 'other_playwright';
    } else {
        const folders = (process.env.PATH ?? '').split(delimiter);
        const names = ['chromium', 'chromium-browser', 'google-chrome'];
        match.chromium = names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync) ?? '';
        if (!match.chromium) return 'no_chromium';
    }
    match.found = /\d+(\.\d+){3}/.exec(execFileSync(match.chromium, ['--version'], { encoding: 'utf8' }))?.[0] ?? '';
    return parseInt(match.found) >= parseInt(match.wanted) ? null : 'old_chromium';
}

const fault = findFault();
console.log(JSON.stringify({ ...match, fault }));
process.exitCode = fault ? 1 : 0;
