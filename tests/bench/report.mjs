// Prints medians side by side, against their targets.

/**
 * @typedef {object} Comparison
 * @property {string} name
 * @property {string} unit
 * @property {number[]} forge
 * @property {number[]} peer
 * @property {number} [target] The most that Forge's median may be, as a multiple of the peer's.
 */

/**
 * @param {number[]} samples
 * @returns {number}
 */
function median(samples) {
    const sorted = [...samples].sort((one, other) => one - other);
    const middle = (sorted.length - 1) / 2;
    return (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2;
}

/**
 * @param {number[]} samples
 * @param {string} unit
 * @returns {string}
 */
function summary(samples, unit) {
    const [middle, least, most] = [median(samples), Math.min(...samples), Math.max(...samples)].map(Math.round);
    return `${middle} ${unit} (${least} to ${most})`;
}

/**
 * @param {string} peerName
 * @param {Comparison[]} comparisons
 * @returns {boolean} Whether every target is met.
 */
export function printComparisons(peerName, comparisons) {
    const rows = [["Median (range)", "Forge", peerName, `Forge / ${peerName}`, "Target"]];
    let allMet = true;
    for (const { name, unit, forge, peer, target } of comparisons) {
        const ratio = median(forge) / median(peer);
        const met = target === undefined || ratio <= target;
        const verdict = target === undefined ? "none" : `at most ${target}: ${met ? "met" : "MISSED"}`;
        rows.push([name, summary(forge, unit), summary(peer, unit), ratio.toFixed(3), verdict]);
        allMet &&= met;
    }
    const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
    const lines = rows.map((row) => row.map((cell, column) => cell.padEnd(widths[column])).join("   "));
    console.log(`\n${lines.map((line) => line.trimEnd()).join("\n")}`);
    return allMet;
}
