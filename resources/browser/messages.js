// What passes between Forge and this driver. services/evidence/DriverMessages.h declares the same shapes.

/**
 * @typedef {object} View
 * @property {string} route
 * @property {number} width
 * @property {number} height
 * @property {'light' | 'dark'} theme
 */

/**
 * @typedef {object} Plan
 * @property {string[]} start_argv
 * @property {string} origin
 * @property {number} startup_timeout Seconds.
 * @property {number} max_screenshot_bytes
 * @property {View[]} views
 */

/**
 * @typedef {object} Request
 * @property {Plan} plan
 * @property {{name: string, value: string}[]} env
 * @property {string} chromium
 * @property {string} results
 * @property {number} page_timeout Seconds.
 * @property {number} port_timeout Seconds.
 */

/**
 * @typedef {'port_taken' | 'not_started' | 'exited' | 'never_listened' | 'server_error' | 'hung' | 'left_origin'
 *     | 'not_loaded' | 'too_large' | 'no_browser'} Fault
 */

/** A failure that Forge has words for. */
export class Problem extends Error {
    /**
     * @param {Fault} fault
     * @param {string | number} [detail]
     */
    constructor(fault, detail = '') {
        super(`${fault} ${detail}`);
        this.fault = fault;
        this.detail = String(detail);
    }

    /**
     * @param {unknown} error
     * @param {Fault} fault What it counts as, unless it is a Problem already.
     * @returns {Problem}
     */
    static from(error, fault) {
        if (error instanceof Problem) return error;
        const message = error instanceof Error ? error.message : String(error);
        log(message);
        // Playwright begins with the name of its own method, which means nothing to the reader.
        return new Problem(fault, message.replace(/^\w+\.\w+: /, ''));
    }
}

/**
 * Adds to the log that the driver shares with the application. Forge tells the two apart by the mark on each line.
 * @param {string} text
 */
export function log(text) {
    process.stdout.write(`${text.trimEnd().replace(/^/gm, '[forge] ')}\n`);
}
