// Checks that files stand where the layout allows, include only what their folder may use, and name no type twice.
// Usage, from the top of the repository: layout.mjs FILE...

import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, readdirSync } from "node:fs";

const topFolders = ["app", "docs", "models", "packaging", "resources", "services", "tests", "translations", "ui"];
const topFiles = ["CHANGELOG.md", "CMakeLists.txt", "CMakePresets.json", "README.md"];

/**
 * What the code in each top folder may include. Without `qt`, it may use every Qt module.
 * @type {Record<string, {folders: string[], qt?: string[]} | undefined>}
 */
const rules = {
    models: { folders: ["models"], qt: ["QtCore"] },
    services: { folders: ["models", "services"], qt: ["QtCore", "QtNetwork"] },
    ui: { folders: ["models", "ui"] },
    app: { folders: ["models", "services", "ui", "app"] },
    tests: { folders: ["models", "services", "ui", "app", "tests"] },
};

/**
 * Each folder of services/, from the ground up, with the folders that it uses directly or through another.
 * @returns {Map<string, Set<string>>}
 */
function readFloors() {
    const declarations = readFileSync("services/CMakeLists.txt", "utf8").replace(/#.*/g, "");
    /** @type {Map<string, Set<string>>} */
    const floors = new Map();
    for (const [, folder, options] of declarations.matchAll(/forge_service\((\w+)([^)]*)\)/g)) {
        const uses = /USES([^]*?)(?:LIBRARIES|$)/.exec(options)?.[1].match(/\w+/g) ?? [];
        floors.set(folder, new Set([folder, ...uses.flatMap((used) => [...(floors.get(used) ?? [])])]));
    }
    return floors;
}

/**
 * The module of each Qt header, by the header's name.
 * @returns {Map<string, string>}
 */
function readQtHeaders() {
    const root = execFileSync("qmake6", ["-query", "QT_INSTALL_HEADERS"], { encoding: "utf8" }).trim();
    const modules = readdirSync(root, { withFileTypes: true }).filter((entry) => entry.isDirectory());
    return new Map(modules.flatMap(({ name }) => readdirSync(`${root}/${name}`).map((header) => [header, name])));
}

const floors = readFloors();
const qtHeaders = readQtHeaders();

/**
 * @param {string} file
 * @returns {string | undefined}
 */
function placeProblem(file) {
    const [top, folder, ...rest] = file.split("/");
    if (!top.startsWith(".") && !(folder ? topFolders : topFiles).includes(top))
        return `The top level is fixed. Move this into one of: ${topFolders.join(", ")}.`;
    if (top === "services" && folder !== "CMakeLists.txt" && !(floors.has(folder) && rest.length > 0))
        return "This is in no folder that services/CMakeLists.txt declares. Declare its folder on its floor.";
    return undefined;
}

/**
 * @param {string} user
 * @param {string} used
 * @returns {string | undefined}
 */
function floorProblem(user, used) {
    if (floors.get(user)?.has(used)) return undefined;
    const order = [...floors.keys()];
    return order.indexOf(used) > order.indexOf(user)
        ? `services/${user} may not reach up to services/${used}. Store an event, or declare an interface.`
        : `services/${user} does not declare that it uses ${used}. Add it to USES in services/CMakeLists.txt.`;
}

/**
 * @param {string} file
 * @param {string} header
 * @param {boolean} quoted
 * @returns {string | undefined}
 */
function includeProblem(file, header, quoted) {
    const [top, folder] = file.split("/");
    const [headerTop, headerFolder] = header.split("/");
    const rule = rules[top];
    if (!rule || header.endsWith(".moc")) return undefined;
    if (header.split("/").includes("..") || (quoted && !existsSync(header)))
        return `Name ${header} by its path from the top of the repository.`;

    const qtModule = qtHeaders.get(headerTop);
    if (qtModule && rule.qt && !rule.qt.includes(qtModule))
        return `${top}/ may not use ${header}, which is part of ${qtModule}. It may use: ${rule.qt.join(", ")}.`;
    if (!topFolders.includes(headerTop)) return undefined;
    if (!rule.folders.includes(headerTop))
        return `${top}/ may not include ${header}. It may use: ${rule.folders.join(", ")}.`;
    return top === "services" && headerTop === "services" ? floorProblem(folder, headerFolder) : undefined;
}

/**
 * @param {string} place
 * @param {string | undefined} problem
 */
function report(place, problem) {
    if (!problem) return;
    console.log(`${place}: error: ${problem}`);
    process.exitCode = 1;
}

/** @type {Map<string, string>} */
const typeHomes = new Map();

/**
 * Two types of one name link without a word, and then share whichever members the linker saw first.
 * @param {string} file
 * @param {string} line
 * @returns {string | undefined}
 */
function typeProblem(file, line) {
    const name = /^(?:struct|class|enum class) (\w+)(?: :|$| \{)/.exec(line)?.[1];
    if (!name || !file.endsWith(".h")) return undefined;
    const home = typeHomes.get(name) ?? file;
    typeHomes.set(name, home);
    return home === file ? undefined : `${home} defines ${name} too. Rename one of them.`;
}

for (const file of process.argv.slice(2)) {
    report(file, placeProblem(file));
    if (!/\.(cpp|h)$/.test(file)) continue;
    for (const [index, line] of readFileSync(file, "utf8").split("\n").entries()) {
        report(`${file}:${index + 1}`, typeProblem(file, line));
        const include = /^\s*#\s*include\s*(["<])(.+?)[">]/.exec(line);
        if (include) report(`${file}:${index + 1}`, includeProblem(file, include[2], include[1] === '"'));
    }
}
