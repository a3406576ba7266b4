// Runs the named benchmarks. `run` starts it in namespaces of its own, with a display and a scratch folder for a home.
// Usage: main.mjs BUILD_DIR NAME...

import { cpus, totalmem } from "node:os";

import { measureOverhead } from "./overhead.mjs";
import { printComparisons } from "./report.mjs";
import { measureStartup } from "./startup.mjs";

const [build, ...names] = process.argv.slice(2);
console.log(`${cpus().length} cores of ${cpus()[0].model}, ${Math.round(totalmem() / 2 ** 30)} GiB`);

const met = [];
if (names.includes("startup")) met.push(printComparisons("Inspector", await measureStartup(build)));
if (names.includes("overhead")) met.push(printComparisons("Git", await measureOverhead(build)));
process.exitCode = met.includes(false) ? 1 : 0;
