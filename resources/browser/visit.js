import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

import { log, Problem } from './messages.js';
import { findTabStop } from './page-findings.js';
import { findMasksInUse, preparePage, readPage } from './page-reader.js';
import { brief } from './page-survey.js';
import { embedResources, inPage } from './reading.js';

const quietMilliseconds = 100;
const busyMilliseconds = 3000;
const mostShots = 5;
const mostOfAKind = 10;
const pngHeightOffset = 20;

/** One fresh page, from its first request to its last screenshot. */
export class Visit {
    /** @type {string[]} The masks that matched an element in one of its screenshots. */
    masksInUse = [];
    /** @type {Set<import('playwright-core').Request>} */
    #open = new Set();
    #lastEnded = 0;
    #status = 0;
    /** @type {Map<string, import('playwright-core').Response>} Images and fonts, by address. */
    #resources = new Map();
    /** @type {import('./messages.js').Finding[]} Since the last screenshot. */
    #heard = [];
    /** @type {Promise<never>} A redirect or a script can go astray at any time. */
    #astray;

    /**
     * @param {import('playwright-core').Page} page
     * @param {import('playwright-core').CDPSession} session
     * @param {import('./messages.js').View} view
     * @param {import('./messages.js').Request} request
     */
    constructor(page, session, view, request) {
        this.page = page;
        this.session = session;
        this.view = view;
        this.request = request;
        this.origin = request.plan.origin;
        this.#astray = new Promise((_resolve, reject) => this.#watchRequests(reject));
        this.#astray.catch(() => {});
        page.on('websocket', (socket) => this.#hear('refused_origin', new URL(socket.url()).origin));
        page.on('pageerror', (error) => {
            log(`${page.url()} threw ${error}`);
            this.#hear('console_error', String(error));
        });
        page.on('console', (message) => {
            // Chromium's own words for a failed request do not name it, so #watchRequests tells of those.
            const isEcho = /^(Failed to load resource|WebSocket connection to)/.test(message.text());
            if (message.type() === 'error' && !isEcho) this.#hear('console_error', message.text());
        });
    }

    /** @param {(problem: Problem) => void} fail */
    #watchRequests(fail) {
        /** @param {import('playwright-core').Request} request */
        const isPage = (request) => request.isNavigationRequest() && request.frame() === this.page.mainFrame();
        /** @param {import('playwright-core').Request} request */
        const end = (request) => {
            this.#open.delete(request);
            this.#lastEnded = performance.now();
        };
        this.page.on('request', (request) => {
            if (request.resourceType() !== 'eventsource') this.#open.add(request);
            const { origin } = new URL(request.url());
            if (origin === this.origin) return;
            if (isPage(request)) fail(new Problem('left_origin', origin));
            else if (origin !== 'null') this.#hear('refused_origin', origin);
        });
        this.page.on('response', (response) => {
            const [status, request] = [response.status(), response.request()];
            if (status >= 400) log(`${response.url()} answered ${status}`);
            if (isPage(request)) this.#status = status;
            else if (status >= 400) this.#hear('console_error', `${response.url()}: HTTP ${status}`);
            else if (/image|font/.test(request.resourceType())) this.#resources.set(response.url(), response);
            if (status >= 500 && isPage(request)) fail(new Problem('server_error', status));
        });
        this.page.on('requestfinished', end);
        this.page.on('requestfailed', (request) => {
            log(`${request.url()} failed: ${request.failure()?.errorText}`);
            end(request);
        });
    }

    /**
     * @param {import('./messages.js').Finding['kind']} kind
     * @param {string} text
     */
    #hear(kind, text) {
        const summary = brief(text);
        const alike = this.#heard.filter((finding) => finding.kind === kind);
        if (alike.length < mostOfAKind && alike.every((finding) => finding.summary !== summary)) {
            this.#heard.push({ kind, summary });
        }
    }

    /**
     * Fails if the page hangs or goes astray before the work is done.
     * @param {Promise<unknown>} work
     * @param {number} [moreSeconds]
     */
    async guard(work, moreSeconds = 0) {
        const limit = sleep((this.request.page_timeout + moreSeconds) * 1000);
        await Promise.race([this.#astray, work, limit.then(() => Promise.reject(new Problem('hung')))]);
    }

    /** @param {string} route */
    async open(route) {
        await this.page.goto(this.origin + route);
    }

    /** Waits for a pause in the page's requests. A page that polls never pauses, so the wait is bounded. */
    async pause() {
        const deadline = performance.now() + busyMilliseconds;
        const isBusy = () => this.#open.size > 0 || performance.now() < this.#lastEnded + quietMilliseconds;
        while (isBusy() && performance.now() < deadline) await sleep(10);
    }

    /**
     * Shoots until two pictures in a row agree. Playwright waits for the fonts before each.
     * @param {import('./messages.js').View} view
     * @param {() => void} onQuiet
     * @returns {Promise<Buffer>}
     */
    async #stillPicture({ width, full_page: fullPage }, onQuiet) {
        const clip = fullPage ? { x: 0, y: 0, width, height: this.request.max_page_height + 1 } : undefined;
        const shoot = () => this.page.screenshot({ animations: 'disabled', caret: 'hide', fullPage, clip });
        let [picture] = await Promise.all([shoot(), this.pause().then(onQuiet)]);
        for (let shots = 1; shots < mostShots; ++shots) {
            const next = await shoot();
            if (next.equals(picture)) return picture;
            picture = next;
        }
        log(`${this.page.url()} keeps moving, so its screenshots will differ from run to run.`);
        return picture;
    }

    /**
     * @param {import('./messages.js').View} view
     * @param {boolean} pressTab
     * @returns {Promise<import('./messages.js').Reading>}
     */
    async #read(view, pressTab) {
        const { nodes, words, findings, scroll } = await inPage(this.session, readPage, view);
        await embedResources(nodes, this.#resources);
        // The order in which requests fail is a matter of chance.
        const heard = this.#heard.splice(0).sort((one, other) => one.summary.localeCompare(other.summary));
        findings.push(...heard, { kind: 'status', summary: String(this.#status) });
        if (pressTab) {
            await this.page.keyboard.press('Tab');
            findings.push(await inPage(this.session, findTabStop, view, scroll));
        }
        return { nodes, words, findings };
    }

    /**
     * Leaves NAME.png and NAME.json in the results folder.
     * @param {string} name
     * @param {{view?: import('./messages.js').View, pressTab?: boolean, onQuiet?: () => void}} [options]
     */
    async keep(name, { view = this.view, pressTab = false, onQuiet = () => {} } = {}) {
        if (view.full_page || view.masks.length > 0) {
            // What is to be masked or loaded may not be there before.
            await this.pause();
            const wrongMask = await inPage(this.session, preparePage, view);
            if (wrongMask) throw new Problem('bad_mask', wrongMask);
        }
        const picture = await this.#stillPicture(view, onQuiet);
        if (picture.readUInt32BE(pngHeightOffset) > this.request.max_page_height) throw new Problem('too_long');
        if (picture.length > this.request.plan.max_screenshot_bytes) throw new Problem('too_large', picture.length);
        const path = join(this.request.results, name);
        await writeFile(`${path}.png`, picture);
        try {
            if (view.masks.length > 0) this.masksInUse.push(...(await inPage(this.session, findMasksInUse, view)));
            // Half of a surrogate pair is written as an escape that is not valid Unicode.
            const json = JSON.stringify(await this.#read(view, pressTab));
            await writeFile(`${path}.json`, json.replace(/(\\\\)|\\ud[89a-f]../g, (_all, slash) => slash ?? '\ufffd'));
        } catch (error) {
            log(`${this.page.url()} has no snapshot: ${error}`);
        }
    }
}
