import { setTimeout as sleep } from 'node:timers/promises';

import { log, Problem } from './messages.js';

const quietMilliseconds = 100;
const busyMilliseconds = 3000;
const mostShots = 5;

/** Each of these takes away one way for the same page to come out in different pixels. */
const steadyRendering = [
    '--disable-gpu',
    '--disable-lcd-text',
    '--disable-partial-raster',
    '--disable-skia-runtime-opts',
    '--disable-checker-imaging',
    '--font-render-hinting=none',
];

/**
 * The first two draw an address bar that nobody sees, for a third of the cost of each view. Chromium heeds only one
 * such list, so the rest repeat those that Playwright relies on; compare them with its own when upgrading it.
 */
const unwantedFeatures = [
    'WebUIOmniboxPopup',
    'WebUIOmniboxAimPopup',
    'AvoidUnnecessaryBeforeUnloadCheckSync',
    'DestroyProfileOnBrowserClose',
    'HttpsUpgrades',
    'MediaRouter',
    'OptimizationHints',
    'PaintHolding',
    'RenderDocument',
    'Translate',
];

/**
 * Watches a page's requests from its start.
 * @param {import('playwright-core').Page} page
 * @returns {() => Promise<void>} Waits for a pause in them. A page that polls never pauses, so the wait is bounded.
 */
function watchRequests(page) {
    /** @type {Set<import('playwright-core').Request>} */
    const open = new Set();
    let lastEnded = 0;
    /** @param {import('playwright-core').Request} request */
    const end = (request) => {
        open.delete(request);
        lastEnded = performance.now();
    };
    page.on('request', (request) => request.resourceType() === 'eventsource' || open.add(request));
    page.on('requestfinished', end);
    page.on('requestfailed', end);
    return async () => {
        const deadline = performance.now() + busyMilliseconds;
        const isBusy = () => open.size > 0 || performance.now() < lastEnded + quietMilliseconds;
        while (isBusy() && performance.now() < deadline) await sleep(10);
    };
}

/**
 * Shoots until two pictures in a row agree. Playwright waits for the fonts before each.
 * @param {import('playwright-core').Page} page
 * @param {() => Promise<void>} pause Waits for the page's requests. The first picture fills part of that wait.
 * @returns {Promise<Buffer>}
 */
async function stillPicture(page, pause) {
    const shoot = () => page.screenshot({ animations: 'disabled', caret: 'hide' });
    let [picture] = await Promise.all([shoot(), pause()]);
    for (let shots = 1; shots < mostShots; ++shots) {
        const next = await shoot();
        if (next.equals(picture)) return picture;
        picture = next;
    }
    log(`${page.url()} keeps moving, so its screenshots will differ from run to run.`);
    return picture;
}

/** A browser that can reach one origin and nothing else. */
export class Camera {
    /**
     * @param {import('./messages.js').Request} request
     * @param {string} folder For all of Chromium's files. The project's set-up could have left fonts in HOME.
     * @returns {Promise<Camera>}
     */
    static async open(request, folder) {
        const { chromium } = await import('playwright-core');
        const { host } = new URL(request.plan.origin);
        // Unlike interception, resolver rules also hold for redirects, workers and WebSockets.
        const fence = ['--no-proxy-server', `--host-resolver-rules=MAP ${host} ${host}, MAP * ~NOTFOUND`];
        const browser = await chromium.launch({
            executablePath: request.chromium,
            args: [...fence, ...steadyRendering, `--disable-features=${unwantedFeatures.join(',')}`],
            env: { ...process.env, HOME: folder, TMPDIR: folder },
            timeout: 60_000,
        });
        return new Camera(browser, request);
    }

    /**
     * @param {import('playwright-core').Browser} browser
     * @param {import('./messages.js').Request} request
     */
    constructor(browser, request) {
        this.browser = browser;
        this.plan = request.plan;
        this.pageTimeout = request.page_timeout * 1000;
    }

    /**
     * An empty page that shares no cookie, storage or cache with any other.
     * @param {import('./messages.js').View} view
     * @returns {Promise<import('playwright-core').Page>}
     */
    async blankPage({ width, height, theme }) {
        const page = await this.browser.newPage({
            viewport: { width, height },
            colorScheme: theme,
            reducedMotion: 'reduce',
            locale: 'en-US',
            timezoneId: 'UTC',
            serviceWorkers: 'block',
            acceptDownloads: false,
        });
        page.setDefaultTimeout(0);
        page.on('pageerror', (error) => log(`${page.url()} threw ${error}`));
        page.on('requestfailed', (request) => log(`${request.url()} failed: ${request.failure()?.errorText}`));
        return page;
    }

    /**
     * @param {import('playwright-core').Page} page
     * @param {string} route
     * @returns {Promise<Buffer>} A PNG.
     */
    async take(page, route) {
        const hung = sleep(this.pageTimeout).then(() => Promise.reject(new Problem('hung')));
        const picture = await Promise.race([this.#visit(page, route), hung]);
        if (picture.length > this.plan.max_screenshot_bytes) throw new Problem('too_large', picture.length);
        return picture;
    }

    /**
     * @param {import('playwright-core').Page} page
     * @param {string} route
     * @returns {Promise<Buffer>}
     */
    async #visit(page, route) {
        const pause = watchRequests(page);
        /** @type {Promise<never>} A redirect or a script can go astray at any time before the picture is taken. */
        const astray = new Promise((_resolve, reject) => {
            /** @param {import('playwright-core').Request} request */
            const isPage = (request) => request.isNavigationRequest() && request.frame() === page.mainFrame();
            page.on('request', (request) => {
                const { origin } = new URL(request.url());
                if (isPage(request) && origin !== this.plan.origin) reject(new Problem('left_origin', origin));
            });
            page.on('response', (response) => {
                const status = response.status();
                if (status >= 400) log(`${response.url()} answered ${status}`);
                if (status >= 500 && isPage(response.request())) reject(new Problem('server_error', status));
            });
        });
        return Promise.race([astray, page.goto(this.plan.origin + route).then(() => stillPicture(page, pause))]);
    }
}
