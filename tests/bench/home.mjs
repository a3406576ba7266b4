// A Forge home of its own, driven through the real `forge` command.

import { mkdtempSync } from "node:fs";
import { homedir } from "node:os";

import { run } from "./processes.mjs";

export class Home {
    /** @param {string} build */
    constructor(build) {
        this.build = build;
        this.env = { FORGE_HOME: mkdtempSync(`${homedir()}/forge-`) };
    }

    /**
     * @param {string[]} words
     * @returns {string}
     */
    forge(...words) {
        return run([`${this.build}/bin/forge`, ...words], { env: this.env });
    }

    /**
     * Throws unless the run ends as verified.
     * @param {string} repository
     * @param {string[]} change The options that name the change.
     * @returns {string} The verified tree.
     */
    verify(repository, change) {
        return JSON.parse(this.forge("run", "start", "--repo", repository, ...change, "--wait", "--json")).tree;
    }
}
