// What passes between Forge and this driver. services/evidence/DriverMessages.h declares the same shapes.

/**
 * @typedef {object} View
 * @property {string} route
 * @property {number} width
 * @property {number} height
 * @property {'light' | 'dark'} theme
 * @property {boolean} full_page
 * @property {string[]} masks
 */

/**
 * @typedef {object} Step
 * @property {string} action
 * @property {{css: string, role: string, name: string | null} | null} target
 * @property {string} value
 */

/**
 * @typedef {object} Plan
 * @property {string[]} start_argv
 * @property {string} origin
 * @property {number} startup_timeout Seconds.
 * @property {number} max_screenshot_bytes
 * @property {View[]} views
 * @property {{name: string, start: View, steps: Step[]}[]} journeys
 * @property {number} step_timeout Seconds.
 */

/**
 * @typedef {object} Request
 * @property {Plan} plan
 * @property {{name: string, value: string}[]} env
 * @property {string} chromium
 * @property {string} results
 * @property {number} page_timeout Seconds.
 * @property {number} port_timeout Seconds.
 * @property {number} max_page_height
 */

/** @typedef {{x: number, y: number, width: number, height: number}} Area */
/** @typedef {{depth: number, tag?: string, attributes?: {name: string, value: string}[], text?: string}} PageNode */

/**
 * @typedef {object} Finding
 * @property {'sideways_scroll' | 'text_cut_off' | 'control_covered' | 'first_tab_stop' | 'status' | 'refused_origin'
 *     | 'console_error'} kind
 * @property {string} summary
 * @property {Area} [area]
 */

/** @typedef {Area & {text: string, block: number, in_field: boolean}} PageWord */
/** @typedef {{nodes: PageNode[], words: PageWord[], findings: Finding[]}} Reading */

/**
 * @typedef {'port_taken' | 'not_started' | 'exited' | 'never_listened' | 'server_error' | 'hung' | 'left_origin'
 *     | 'not_loaded' | 'too_large' | 'no_browser' | 'too_long' | 'bad_mask' | 'no_element' | 'many_elements'
 *     | 'not_ready' | 'step_refused' | 'unexpected'} Fault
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
