// Reads a request on standard input, starts the application, and leaves N.png and report.json in the results folder.

import { rmSync } from 'node:fs';
import { mkdtemp, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';

import { awaitOrigin, claimPort, runApplication } from './application.js';
import { Camera } from './camera.js';
import { log, Problem } from './messages.js';

const crashMilliseconds = 300;

const request = /** @type {import('./messages.js').Request} */ (await json(process.stdin));
const { plan } = request;
const origin = new URL(plan.origin);
const browserFolder = await mkdtemp(join(tmpdir(), 'forge-browser-'));

/** @type {{fault: string, detail: string, view?: number}[]} */
const problems = [];

/** Takes the views in their order, so that a page which counts its visits sees the same ones every time. */
async function captureViews() {
    const opening = Camera.open(request, browserFolder).catch((error) => {
        throw Problem.from(error, 'no_browser');
    });
    /** @type {(index: number) => Promise<import('playwright-core').Page>} */
    const prepare = async (index) => (await opening).blankPage(plan.views[index]);
    let nextPage = prepare(0);
    const [camera] = await Promise.all([opening, nextPage, awaitOrigin(origin, plan.startup_timeout)]);

    /** @type {Map<string, Problem>} A route that hung once is not waited for again. */
    const hungRoutes = new Map();
    for (const [index, view] of plan.views.entries()) {
        const page = await nextPage;
        // Opening a page takes as long as capturing one, so the two overlap.
        if (index + 1 < plan.views.length) nextPage = prepare(index + 1);
        try {
            if (hungRoutes.has(view.route)) throw hungRoutes.get(view.route);
            await writeFile(join(request.results, `${index}.png`), await camera.take(page, view.route));
            log(`Captured ${view.route} at ${view.width}x${view.height} in ${view.theme}.`);
        } catch (error) {
            const problem = Problem.from(error, 'not_loaded');
            problems.push({ fault: problem.fault, detail: problem.detail, view: index });
            if (problem.fault === 'hung') hungRoutes.set(view.route, problem);
        }
        await page.close();
    }
    // If a page failed because the application died, its exit should be what is reported.
    if (problems.length > 0) await sleep(crashMilliseconds);
}

try {
    await claimPort(origin, request.port_timeout);
    await Promise.race([runApplication(request), captureViews()]);
} catch (error) {
    if (!(error instanceof Problem)) throw error;
    problems.unshift({ fault: error.fault, detail: error.detail });
}
await writeFile(join(request.results, 'report.json'), JSON.stringify(problems));

// Playwright kills the browser on the way out, which is much quicker than asking it to close.
process.on('exit', () => rmSync(browserFolder, { recursive: true, force: true, maxRetries: 5 }));
process.stdout.write('', () => process.exit(0));
