// Gathers the C++ files of each folder into one translation unit. Nearly all of clang-tidy's time goes to the headers
// of Qt and the standard library, and this way it reads them once a folder instead of once a file.

import { copyFileSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, relative } from "node:path";

/**
 * @typedef {object} Unit
 * @property {string} folder
 * @property {string} path The generated source, which includes the folder's files.
 * @property {string[]} flags
 */

/**
 * The options of each source's compile command that decide what its code means, each with its value.
 * The precompiled header is left out: all of Qt would double the time, and a source includes what it uses.
 * @returns {Map<string, string[][]>}
 */
function readCompileOptions() {
    /** @type {{file: string, command: string}[]} */
    const commands = JSON.parse(readFileSync("build/compile_commands.json", "utf8"));
    return new Map(
        commands.map(({ file, command }) => {
            const words = (command.match(/(?:\\.|"(?:\\.|[^"\\])*"|[^\s"\\])+/g) ?? []).map((word) =>
                word.replace(/\\(.)|"/g, "$1"),
            );
            const options = words.flatMap((word, index) => {
                if (word === "-isystem") return [[word, words[index + 1]]];
                return /^-(D|I|std=|fPI)/.test(word) ? [[word]] : [];
            });
            return [relative(".", file), options];
        }),
    );
}

const compileOptions = readCompileOptions();

/**
 * The options of all the sources in a folder. One that holds only headers takes those of the folder above it.
 * @param {string} folder
 * @returns {string[][]}
 */
function optionsOf(folder) {
    const options = [...compileOptions].flatMap(([file, own]) => (dirname(file) === folder ? own : []));
    if (options.length === 0) return optionsOf(folder.includes("/") ? dirname(folder) : "models");
    return [...new Map(options.map((option) => [option.join(), option])).values()];
}

/**
 * clang-tidy looks for its settings above the unit, so they are mirrored there.
 * @param {string} folder
 */
function copySettings(folder) {
    for (let above = folder; above !== "."; above = dirname(above)) {
        const settings = `${above}/.clang-tidy`;
        if (existsSync(settings)) copyFileSync(settings, `build/lint/${settings}`);
        else rmSync(`build/lint/${settings}`, { force: true });
    }
}

/**
 * @param {string} folder
 * @param {string[]} files
 * @returns {Unit}
 */
function writeUnit(folder, files) {
    const place = `build/lint/${folder}`;
    mkdirSync(place, { recursive: true });
    // What moc generates is not ours to lint, and an empty stand-in spares the build that would make it.
    for (const file of files.filter((name) => name.endsWith(".cpp")))
        writeFileSync(`${place}/${basename(file, ".cpp")}.moc`, "");
    copySettings(folder);

    const path = `${place}/unit.cpp`;
    writeFileSync(path, files.map((file) => `#include "${file}"\n`).join(""));
    return { folder, path, flags: [`-I${place}`, ...optionsOf(folder).flat()] };
}

/**
 * The sources that no CMake target compiles.
 * @param {string[]} files
 * @returns {string[]}
 */
export function unbuiltSources(files) {
    return files.filter((file) => file.endsWith(".cpp") && !compileOptions.has(file));
}

/**
 * The largest come first, so that none of them is left to run alone at the end.
 * @param {string[]} files
 * @returns {Unit[]}
 */
export function writeUnits(files) {
    return [...new Set(files.map((file) => dirname(file)))]
        .map((folder) => ({ folder, own: files.filter((file) => dirname(file) === folder).sort() }))
        .sort((one, other) => other.own.length - one.own.length)
        .map(({ folder, own }) => writeUnit(folder, own));
}
