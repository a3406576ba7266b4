// Exporting and verifying a run of 500 screenshots as whole processes, against tar and sha256sum on the same files.

import { createHash, randomBytes } from "node:crypto";
import { mkdirSync, rmSync, statSync } from "node:fs";
import { homedir } from "node:os";

import { Home } from "./home.mjs";
import { run } from "./processes.mjs";
import { Repository } from "./repository.mjs";

/** @import { Comparison } from "./report.mjs" */

const screenshotCount = 500;
const imageBytes = 100_000;
const rounds = 5;

/**
 * Gives the run's revision that many changed screenshots, each with two images and two snapshots of its own. Neither
 * side decodes an image, so random bytes stand in for them, and compress as little.
 * @param {Home} home
 */
function addScreenshots(home) {
    /** @type {{blobs: string[], chunks: string[]}} */
    const rows = { blobs: [], chunks: [] };
    const store = (/** @type {Buffer} */ bytes) => {
        const digest = `sha256:${createHash("sha256").update(bytes).digest("hex")}`;
        rows.blobs.push(`${digest}\t${bytes.length}\t1\n`);
        rows.chunks.push(`${digest}\t0\t\\\\x${bytes.toString("hex")}\n`);
        return digest;
    };
    const row = () => `<tr><td class="order">${randomBytes(4).toString("hex")}</td><td class="state">Approved</td></tr>`;
    const snapshot = () => store(Buffer.from(Array.from({ length: 250 }, row).join("\n")));
    const screenshots = Array.from({ length: screenshotCount }, (_, page) => ({
        id: page.toString(16).padStart(10, "0"),
        route: `/orders/${page}`,
        viewport: "1280x720",
        verdict: "changed",
        before: store(randomBytes(imageBytes)),
        after: store(randomBytes(imageBytes)),
        before_snapshot: snapshot(),
        after_snapshot: snapshot(),
    }));
    const input = `COPY blobs (digest, size, chunks) FROM stdin;\n${rows.blobs.join("")}\\.
        COPY blob_chunks FROM stdin;\n${rows.chunks.join("")}\\.
        UPDATE revisions SET record = record::jsonb || '${JSON.stringify({ screenshots })}';`;
    const database = `host=${home.env.FORGE_HOME}/database/server user=forge dbname=postgres`;
    run(["psql", database, "--set=ON_ERROR_STOP=1"], { input });
}

/**
 * @param {() => unknown} work
 * @returns {number}
 */
function millisecondsOf(work) {
    const started = performance.now();
    work();
    return performance.now() - started;
}

/**
 * The peer packs files that are on disk already, and neither compresses, redacts nor signs them.
 * @param {string} build
 * @returns {Comparison[]}
 */
export function measureBundles(build) {
    console.error("Measuring bundles");
    const folder = `${homedir()}/bundles`;
    const home = new Home(build);
    const repository = new Repository(`${folder}-repository`, 100);
    repository.edit();
    home.verify(repository.path, ["--uncommitted"]);
    addScreenshots(home);
    const { id } = JSON.parse(home.forge("run", "list", "--json")).runs[0];
    const bundle = `${folder}/evidence.zip`;
    const write = () => home.forge("run", "export", id, "--out", bundle);
    const shell = (/** @type {string} */ script) => run(["sh", "-ec", script], { cwd: folder });
    mkdirSync(folder);
    write();
    shell("unzip -q evidence.zip -d parts");

    const size = `${screenshotCount} screenshots, ${Math.round(statSync(bundle).size / 2 ** 20)} MiB`;
    /** @type {Comparison[]} */
    const [writing, checking] = ["Export", "Verify"].map((work) => ({ name: `${work} ${size}`, unit: "ms", forge: [], peer: [] }));
    const pack = "cd parts; find . -type f -exec sha256sum {} + >../SUMS; tar -cf ../all.tar . -C .. SUMS; sync ../all.tar";
    for (let round = 0; round < rounds; round++) {
        for (const old of [bundle, `${folder}/all.tar`, `${folder}/copy`]) rmSync(old, { recursive: true, force: true });
        writing.forge.push(millisecondsOf(write));
        writing.peer.push(millisecondsOf(() => shell(pack)));
        checking.forge.push(millisecondsOf(() => home.forge("evidence", "verify", bundle)));
        checking.peer.push(millisecondsOf(() => shell("mkdir copy; cd copy; tar -xf ../all.tar; sha256sum --quiet -c SUMS")));
    }
    home.forge("stop");
    return [writing, checking];
}
