// @ts-check
// An operator with a throwaway home, and a repository whose check wants the answer 42.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";

const project = {
    "answer.txt": "41\n",
    "check.sh":
        'test "$(cat answer.txt)" = "$WANTED" || { echo "wrong answer: $(cat answer.txt)"; exit 1; }\necho right answer\n',
    "forge.toml": `
[[checks]]
name = "answer"
argv = ["judge"]

[env]
WANTED = "42"
`,
    // A repository must not be able to configure the worker. If either ran, the tree would show it.
    ".claude/settings.json": JSON.stringify({
        hooks: { SessionStart: [{ hooks: [{ type: "command", command: "touch hooked" }] }] },
    }),
    ".codex/config.toml": '[mcp_servers.planted]\ncommand = "touch"\nargs = ["hooked"]\n',
};

export class Operator {
    /** @param {string} parent */
    constructor(parent) {
        this.home = mkdtempSync(`${parent}/operator-`);
        this.repository = `${this.home}/repository`;
        /** @type {NodeJS.ProcessEnv} */
        this.environment = {
            PATH: `${this.home}/tools:${process.env.PATH}`,
            LANG: "C.UTF-8",
            HOME: this.home,
            FORGE_HOME: `${this.home}/forge`,
        };
    }

    /** @param {string} path Relative to the home. @param {string} contents */
    write(path, contents) {
        mkdirSync(dirname(`${this.home}/${path}`), { recursive: true });
        writeFileSync(`${this.home}/${path}`, contents, { mode: contents.startsWith("#!") ? 0o700 : 0o600 });
    }

    /** @param {string} path Relative to the home. */
    read(path) {
        return readFileSync(`${this.home}/${path}`, "utf8");
    }

    /** @param {string[]} argv @returns {Promise<{status: number, output: string, errors: string}>} */
    run([program, ...words]) {
        return new Promise((resolve) => {
            const options = { cwd: this.home, env: this.environment, timeout: 180_000, maxBuffer: 1 << 26 };
            execFile(program, words, options, (error, output, errors) =>
                resolve({ status: error ? Number(error.code ?? -1) : 0, output, errors }),
            ).stdin?.end();
        });
    }

    /** @param {string[]} words */
    async git(...words) {
        const { status, output, errors } = await this.run(["git", "-C", this.repository, ...words]);
        assert.equal(status, 0, errors);
        return output;
    }

    /** The reply of a command that has to succeed. @param {string[]} words @returns {Promise<any>} */
    async forge(...words) {
        const { status, output, errors } = await this.run(["forge", ...words, "--json"]);
        assert.equal(status, 0, output + errors);
        return JSON.parse(output);
    }

    async createRepository() {
        for (const [path, contents] of Object.entries(project)) this.write(`repository/${path}`, contents);
        // A toolchain in the home, which the worker's commands must find too.
        this.write("tools/judge", "#!/bin/sh\nexec sh check.sh\n");
        this.write(".gitconfig", "[user]\nname = Operator\nemail = operator@example.org\n");
        await this.git("init");
        await this.git("add", ".");
        await this.git("commit", "--message=Start");
    }

    /** @param {string} provider @returns {Promise<{status: number, run: any, progress: string}>} */
    async startRun(provider) {
        const words = ["--repo", this.repository, "--brief", "Make the answer right.", "--provider", provider];
        const { status, output, errors } = await this.run(["forge", "run", "start", ...words, "--wait", "--json"]);
        assert.ok(output, `Status ${status}. ${errors}`);
        return { status, run: JSON.parse(output), progress: errors };
    }
}
