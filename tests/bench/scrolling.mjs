// The longest that the studio's window goes without handling events while its longest lists are scrolled, and the
// memory that the screenshot viewer takes meanwhile.

import { run } from "./processes.mjs";

/** @import { Home } from "./home.mjs" */
/** @import { Comparison } from "./report.mjs" */
/** @typedef {{rows: number, longest_gap_ms: number, peak_mib: number}} Pass */

const secondsForAList = 10;
const noticeableMs = 100; // The usual bound on what feels immediate.
const viewerMib = 350; // The whole process, with two 1440x9000 images on the stage and a third being cut into a card.

/**
 * @param {string} place
 * @param {number} milliseconds
 * @returns {Comparison}
 */
export function pauseOf(place, milliseconds) {
    return { name: `Longest pause in ${place}`, unit: "ms", forge: [milliseconds], peer: [noticeableMs], target: 1 };
}

/**
 * @param {Home} home
 * @returns {Comparison[]}
 */
export function measureScrolling(home) {
    const measure = (/** @type {string[]} */ ...words) =>
        JSON.parse(run([`${home.build}/bin/forge-scroll-bench`, String(secondsForAList), ...words], { env: home.env }));
    /** @type {Record<string, Pass | Pass[]>} */
    const lists = { ...measure(), screenshots: measure("screenshots").screenshots };
    const pauses = Object.entries(lists).map(([name, list]) => {
        const passes = [list].flat();
        return pauseOf(`${passes[0].rows} rows of ${name}`, Math.max(...passes.map((pass) => pass.longest_gap_ms)));
    });
    const peaks = [lists.screenshots].flat().map((pass) => pass.peak_mib);
    const half = peaks.length / 2;
    const [early, late] = [Math.max(...peaks.slice(0, half)), Math.max(...peaks.slice(half))];
    return [
        ...pauses,
        { name: "Peak memory of the viewer", unit: "MiB", forge: [Math.max(...peaks)], peer: [viewerMib], target: 1 },
        { name: "Its later passes, beside the earlier", unit: "MiB", forge: [late], peer: [early], target: 1.1 },
    ];
}
