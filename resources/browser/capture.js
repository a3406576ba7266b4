// Reads a request on standard input, starts the application, and leaves N.png and report.json in the results folder.

import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';

import { Application, claimPort } from './application.js';
import { Camera } from './camera.js';
import { log, Problem } from './messages.js';

const crashMilliseconds = 300;

const request = /** @type {import('./messages.js').Request} */ (await json(process.stdin));
const { plan } = request;

/** @type {{fault: string, detail: string, view?: number}[]} */
const problems = [];

/**
 * Takes the views in their order, so that a page which counts its visits sees the same ones every time.
 * @param {Application} application
 */
async function captureViews(application) {
    const opening = Camera.open(request).catch((error) => Promise.reject(Problem.from(error, 'no_browser')));
    /** @type {(index: number) => Promise<import('playwright-core').Page>} */
    const prepare = async (index) => (await opening).blankPage(plan.views[index]);
    let nextPage = prepare(0);
    const [camera] = await Promise.all([opening, nextPage, application.listening()]);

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

/** @type {Application | undefined} */
let application;
try {
    await claimPort(new URL(plan.origin), request.port_timeout);
    application = new Application(request);
    await Promise.race([application.failure, captureViews(application)]);
} catch (error) {
    if (!(error instanceof Problem)) throw error;
    problems.unshift({ fault: error.fault, detail: error.detail });
}
const report = { problems, last_output: Buffer.from(application?.lastOutput ?? '').toString() };
await writeFile(join(request.results, 'report.json'), JSON.stringify(report));
// Playwright kills the browser on the way out, which is much quicker than asking it to close.
process.stdout.write('', () => process.exit(0));
