// A generated Git repository, and changes to it.

import { appendFileSync, writeFileSync } from "node:fs";

import { run } from "./processes.mjs";

const author = { name: "Benchmark", email: "benchmark@localhost" };

/**
 * A hundred files to a folder, three folders deep.
 * @param {number} index
 * @returns {string}
 */
function pathOf(index) {
    return `src/part${Math.floor(index / 2000)}/module${Math.floor(index / 100)}/file${index}.js`;
}

/**
 * From 10 to 90 lines, 2 kB on average, and different in every file.
 * @param {number} index
 * @returns {string}
 */
function textOf(index) {
    const lines = Array.from({ length: 10 + (index % 81) }, (_, line) => {
        const value = Math.imul(index * 100 + line, 2654435761) >>> 0;
        return `export const value_${value.toString(36)} = ${value};\n`;
    });
    return lines.join("");
}

/**
 * @param {string} path
 * @param {string} text
 * @returns {string} The file as git fast-import takes it.
 */
function importedFile(path, text) {
    return `M 100644 inline ${path}\ndata ${text.length}\n${text}\n`;
}

export class Repository {
    #edits = 0;

    /**
     * Its one check is `true`, so all the time that a run takes is Forge's own.
     * @param {string} path
     * @param {number} fileCount
     */
    constructor(path, fileCount) {
        this.path = path;
        this.fileCount = fileCount;
        run(["git", "init", "--initial-branch=main", path]);
        this.#git("config", "user.name", author.name);
        this.#git("config", "user.email", author.email);
        const commit = [
            `commit refs/heads/main\ncommitter ${author.name} <${author.email}> 0 +0000\ndata 5\nStart\n`,
            importedFile("forge.toml", '[[checks]]\nname = "nothing"\nargv = ["true"]\n'),
            ...Array.from({ length: fileCount }, (_, index) => importedFile(pathOf(index), textOf(index))),
        ];
        run(["git", "fast-import", "--quiet"], { cwd: path, input: commit.join("") });
        this.#git("reset", "--hard");
    }

    /**
     * @param {string[]} words
     * @returns {string}
     */
    #git(...words) {
        return run(["git", ...words], { cwd: this.path });
    }

    /** Changes three files and adds one, differently each time, and leaves that uncommitted. */
    edit() {
        const edit = ++this.#edits;
        for (const step of [1, 997, 7919])
            appendFileSync(`${this.path}/${pathOf((edit * step) % this.fileCount)}`, `// Edit ${edit}\n`);
        writeFileSync(`${this.path}/src/added${edit}.js`, textOf(this.fileCount + edit));
    }

    commit() {
        this.#git("add", "--all");
        this.#git("commit", "--message=Edit");
    }

    /**
     * Moves the uncommitted work into a patch.
     * @param {string} file
     */
    takePatch(file) {
        this.#git("add", "--all");
        writeFileSync(file, this.#git("diff", "--cached"));
        this.#git("reset", "--hard");
    }
}
