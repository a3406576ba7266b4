// Starts, watches and weighs processes. /proc shows only those of the benchmark's own namespace.

import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

/** @import { ChildProcessWithoutNullStreams } from "node:child_process" */

const patienceMs = 120_000;

/**
 * Gives a program's output, and throws if it fails.
 * @param {string[]} argv
 * @param {{cwd?: string, env?: Record<string, string>, input?: string}} [options]
 * @returns {string}
 */
export function run([program, ...words], { env, ...options } = {}) {
    return execFileSync(program, words, {
        ...options,
        env: { ...process.env, ...env },
        encoding: "utf8",
        stdio: "pipe",
        timeout: patienceMs,
    });
}

/**
 * The milliseconds that the commands take, one after another.
 * @param {string[][]} commands
 * @param {number[]} statuses Those with which a command may end.
 * @returns {number}
 */
export function timeOf(commands, statuses) {
    const started = performance.now();
    for (const [program, ...words] of commands) {
        const { status } = spawnSync(program, words, { stdio: "ignore" });
        if (!statuses.includes(status ?? -1)) throw new Error(`${program} ${words.join(" ")} ended with ${status}.`);
    }
    return performance.now() - started;
}

/**
 * Waits until a program prints a match, on either of its outputs.
 * @param {ChildProcessWithoutNullStreams} child
 * @param {RegExp} pattern
 * @returns {Promise<string>}
 */
export function printed(child, pattern) {
    return new Promise((resolve, reject) => {
        let output = "";
        const giveUp = () => reject(new Error(`${child.spawnfile} never printed ${pattern}:\n${output}`));
        setTimeout(giveUp, patienceMs).unref();
        child.on("error", reject).on("exit", giveUp);
        for (const stream of [child.stdout, child.stderr]) {
            stream.on("data", (chunk) => {
                output += chunk;
                const match = pattern.exec(output);
                if (match) resolve(match[0]);
            });
        }
    });
}

/**
 * Blank if the process has ended meanwhile.
 * @param {string} id
 * @param {string} file
 * @returns {string}
 */
function readProcess(id, file) {
    try {
        return readFileSync(`/proc/${id}/${file}`, "utf8");
    } catch (error) {
        if (["ENOENT", "ESRCH"].includes(/** @type {NodeJS.ErrnoException} */ (error).code ?? "")) return "";
        throw error;
    }
}

/** The processes that start after it is made, detached ones included. */
export class NewProcesses {
    #older = new Set(readdirSync("/proc"));

    /** @returns {string[]} */
    #ids() {
        return readdirSync("/proc").filter((id) => !this.#older.has(id));
    }

    /** @returns {number} The sum of their proportional set sizes. */
    mebibytes() {
        const sizes = this.#ids().map((id) => Number(/^Pss: +(\d+)/m.exec(readProcess(id, "smaps_rollup"))?.[1] ?? 0));
        return sizes.reduce((sum, size) => sum + size, 0) / 1024;
    }

    /**
     * @param {string} [except] The name of a program that may go on.
     * @returns {Promise<void>}
     */
    async ended(except) {
        const deadline = performance.now() + patienceMs;
        for (;;) {
            const names = this.#ids().map((id) => readProcess(id, "comm").trim());
            const running = names.filter((name) => name !== "" && name !== except);
            if (running.length === 0) return;
            if (performance.now() > deadline) throw new Error(`These did not end: ${running.join(", ")}`);
            await sleep(5);
        }
    }
}
