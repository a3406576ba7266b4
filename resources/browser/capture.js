// Reads a request on standard input, starts the application, and leaves scenes and report.json in the results folder.

import { rmSync } from 'node:fs';
import { mkdtemp, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';

import { awaitOrigin, claimPort, runApplication } from './application.js';
import { Camera } from './camera.js';
import { takeStep } from './journey.js';
import { log, Problem } from './messages.js';

const crashMilliseconds = 300;
const mostPagesAtOnce = 3;

const request = /** @type {import('./messages.js').Request} */ (await json(process.stdin));
const { plan } = request;
const origin = new URL(plan.origin);
const browserFolder = await mkdtemp(join(tmpdir(), 'forge-browser-'));

/** @type {{fault: string, detail: string, view?: number, journey?: number, step?: number}[]} */
const problems = [];
let browser = '';
const views = [...plan.views, ...plan.journeys.map(({ start }) => start)];
const idleMasks = new Set(views.flatMap(({ masks }) => masks));

/** @param {import('./visit.js').Visit} visit */
async function endVisit(visit) {
    for (const mask of visit.masksInUse) idleMasks.delete(mask);
    await visit.page.close();
}

/** @typedef {() => Promise<import('./visit.js').Visit>} NextVisit */

/**
 * A page is opened when the one before has stopped asking for things, so an application that counts its visits sees
 * the same ones every time. Only the shooting and reading overlap.
 * @param {NextVisit} nextVisit
 */
async function captureViews(nextVisit) {
    /** @type {Map<string, Problem>} A route that hung once is not waited for again. */
    const hungRoutes = new Map();
    /** @type {(view: import('./messages.js').View, index: number, onQuiet: () => void) => Promise<void>} */
    const capture = async (view, index, onQuiet) => {
        const visit = await nextVisit();
        try {
            if (hungRoutes.has(view.route)) throw hungRoutes.get(view.route);
            await visit.guard(visit.open(view.route).then(() => visit.keep(`${index}`, { pressTab: true, onQuiet })));
            log(`Captured ${view.route} at ${view.width}x${view.height} in ${view.theme}.`);
        } catch (error) {
            const problem = Problem.from(error, 'not_loaded');
            problems.push({ fault: problem.fault, detail: problem.detail, view: index });
            if (problem.fault === 'hung') hungRoutes.set(view.route, problem);
        }
        await endVisit(visit);
    };
    /** @type {Promise<void>[]} */
    const running = [];
    for (const [index, view] of plan.views.entries()) {
        if (running.length === mostPagesAtOnce) await running.shift();
        await new Promise((resolve) => {
            const proceed = () => resolve(undefined);
            running.push(capture(view, index, proceed).finally(proceed));
        });
    }
    await Promise.all(running);
    problems.sort((one, other) => Number(one.view) - Number(other.view));
}

/**
 * @param {import('./visit.js').Visit} visit
 * @param {number} index
 */
async function followJourney(visit, index) {
    const { name, start, steps } = plan.journeys[index];
    let step;
    try {
        await visit.guard(visit.open(start.route));
        for (step = 0; step < steps.length; ++step) {
            const work = steps[step].action === 'state' ? visit.keep(`${index}-${step}`) : takeStep(visit, steps[step]);
            // As a person would, it lets the page answer before it goes on.
            await visit.guard(work.then(() => visit.pause()), plan.step_timeout);
        }
        log(`Followed ${name} at ${start.width}x${start.height} in ${start.theme}.`);
    } catch (error) {
        const { fault, detail } = Problem.from(error, 'not_loaded');
        problems.push({ fault, detail, journey: index, step });
        const moment = visit.keep(`${index}-failed`, { view: { ...start, full_page: false } });
        await Promise.race([moment, sleep(request.page_timeout * 1000)]).catch(() => log(`${name} left no picture.`));
    }
    await endVisit(visit);
}

/** Journeys come last and one at a time, since they may change what the application shows. */
async function captureScenes() {
    const opening = Camera.open(request, browserFolder).catch((error) => {
        throw Problem.from(error, 'no_browser');
    });
    const prepare = async (/** @type {number} */ index) => (await opening).startVisit(views[index]);
    let [prepared, ready] = [1, prepare(0)];
    /** @type {NextVisit} Opening a page takes as long as capturing one, so the two overlap. */
    const nextVisit = async () => {
        const visit = await ready;
        if (prepared < views.length) ready = prepare(prepared++);
        return visit;
    };
    const [camera] = await Promise.all([opening, ready, awaitOrigin(origin, plan.startup_timeout)]);
    browser = `Chromium ${camera.browser.version()}`;

    await captureViews(nextVisit);
    for (const index of plan.journeys.keys()) await followJourney(await nextVisit(), index);
    // If a page failed because the application died, its exit should be what is reported.
    if (problems.length > 0) await sleep(crashMilliseconds);
}

try {
    await claimPort(origin, request.port_timeout);
    await Promise.race([runApplication(request), captureScenes()]);
} catch (error) {
    if (!(error instanceof Problem)) throw error;
    problems.unshift({ fault: error.fault, detail: error.detail });
}
const report = { browser, problems, idle_masks: [...idleMasks] };
await writeFile(join(request.results, 'report.json'), JSON.stringify(report));

// Playwright kills the browser on the way out, which is much quicker than asking it to close.
process.on('exit', () => rmSync(browserFolder, { recursive: true, force: true, maxRetries: 5 }));
process.stdout.write('', () => process.exit(0));
