// Runs the named benchmarks. `run` starts it in namespaces of its own, with a display and a scratch folder for a home.
// Usage: main.mjs BUILD_DIR NAME...

import { cpus, totalmem } from "node:os";

import { measureBundles } from "./bundles.mjs";
import { measureImages } from "./images.mjs";
import { measureMcp } from "./mcp.mjs";
import { measureOverhead } from "./overhead.mjs";
import { filledHome, measurePaging } from "./paging.mjs";
import { printComparisons } from "./report.mjs";
import { measureDigests, measureReviewScreen, measureSchemaGrowth } from "./schemas.mjs";
import { measureScrolling } from "./scrolling.mjs";
import { measureStartup } from "./startup.mjs";

const [build, ...names] = process.argv.slice(2);
console.log(`${cpus().length} cores of ${cpus()[0].model}, ${Math.round(totalmem() / 2 ** 30)} GiB`);

const met = [];
if (names.includes("startup")) met.push(printComparisons("Inspector", await measureStartup(build)));
if (names.includes("overhead")) met.push(printComparisons("Git", await measureOverhead(build)));
if (names.includes("mcp")) met.push(printComparisons("server-memory", await measureMcp(build)));
if (names.includes("images")) met.push(printComparisons("odiff", await measureImages(build)));
if (names.includes("bundles")) met.push(printComparisons("tar, sha256sum", measureBundles(build)));
if (names.includes("schemas")) {
    met.push(printComparisons("Node", measureDigests(build)));
    met.push(printComparisons("1,000 tools", measureSchemaGrowth(build)));
    met.push(printComparisons("Noticeable", measureReviewScreen(build)));
}
if (names.includes("paging")) {
    const [large, small] = [filledHome(build, 1_000_000), filledHome(build, 10_000)];
    met.push(printComparisons("10,000 entries", await measurePaging(large, small)));
    met.push(printComparisons("Noticeable", measureScrolling(large)));
    for (const home of [large, small]) home.forge("stop");
}
process.exitCode = met.includes(false) ? 1 : 0;
