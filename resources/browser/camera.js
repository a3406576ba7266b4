import { Visit } from './visit.js';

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
 * The first two draw an address bar that nobody sees, for a third of the cost of each view, and the third starts a
 * process for a next page that never comes. Chromium heeds only one such list, so the rest repeat those that Playwright
 * relies on; compare them with its own when upgrading it.
 */
const unwantedFeatures = [
    'WebUIOmniboxPopup',
    'WebUIOmniboxAimPopup',
    'SpareRendererForSitePerProcess',
    'AvoidUnnecessaryBeforeUnloadCheckSync',
    'DestroyProfileOnBrowserClose',
    'HttpsUpgrades',
    'MediaRouter',
    'OptimizationHints',
    'PaintHolding',
    'RenderDocument',
    'Translate',
];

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
        const fence = [`--host-resolver-rules=MAP ${host} ${host}, MAP * ~NOTFOUND`];
        // A WebSocket takes the proxy for HTTPS, which those rules leave without an address. HTTP takes none.
        fence.push('--proxy-server=https=refused.invalid:1', '--proxy-bypass-list=<-loopback>');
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
        this.request = request;
    }

    /**
     * An empty page that shares no cookie, storage or cache with any other.
     * @param {import('./messages.js').View} view
     * @returns {Promise<Visit>}
     */
    async startVisit(view) {
        const { width, height, theme } = view;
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
        return new Visit(page, await page.context().newCDPSession(page), view, this.request);
    }
}
