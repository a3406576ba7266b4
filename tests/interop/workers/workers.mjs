// @ts-check

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { test } from "node:test";

import { Operator } from "../operator.mjs";
import { enterPrivateNetwork } from "./private-network.mjs";
import { ScriptedService } from "./scripted-service.mjs";
import { mcpToken, vendors } from "./vendors.mjs";

const scratch = mkdtempSync(`${tmpdir()}/forge-interop-`);
process.on("exit", () => rmSync(scratch, { recursive: true }));
const tls = enterPrivateNetwork(scratch);

const solve = [{ command: "echo 42 > answer.txt && judge" }, { say: "The answer is 42." }];

/** Gives the repository a page that shows the answer, and two browser checks. @param {Operator} operator */
async function addPage(operator) {
    const browser = `
[browser]
start_argv = ["node", "server.js"]
origin = "http://127.0.0.1:18080"
startup_timeout = 120
max_calls = 2

[[browser.pages]]
route = "/"
viewport = "320x200"
`;
    operator.write("repository/forge.toml", operator.read("repository/forge.toml") + browser);
    operator.write(
        "repository/server.js",
        `const { existsSync, readFileSync } = require("fs");
         const server = require("http").createServer((_, response) => response.end(readFileSync("answer.txt")));
         setTimeout(() => server.listen(18080, "127.0.0.1"), existsSync("slow") ? 65_000 : 0);`,
    );
    await operator.git("add", ".");
    await operator.git("commit", "--message=Show the answer");
}

/** @param {{status: number, run: any, progress: string}} outcome */
function verified({ status, run, progress }) {
    assert.deepEqual([status, run.state], [0, "verified"], progress + JSON.stringify(run.problem ?? run.error));
    return run;
}

for (const vendor of vendors) {
    const { provider } = vendor;

    /** @param {string} name @param {(operator: Operator, service: ScriptedService) => Promise<void>} body */
    const story = (name, body) =>
        test(`${provider} ${name}`, async () => {
            const operator = new Operator(scratch);
            const service = new ScriptedService(vendor, tls);
            service.script = (_, taken) => solve[taken];
            try {
                await operator.createRepository();
                await body(operator, service);
            } finally {
                await service.close();
                await operator.forge("stop", "--force");
            }
        });

    /** @param {Operator} operator @param {import('./vendors.mjs').Tokens} tokens */
    const signIn = (operator, tokens) =>
        operator.write(vendor.credentialFile, JSON.stringify(vendor.credentials(tokens)));

    /** Expires the operator's login, and lets their own program renew it. @param {Operator} operator @param {ScriptedService} service */
    async function renewAsOperator(operator, service) {
        const { refresh } = service.live;
        assert.ok(operator.read(vendor.credentialFile).includes(refresh), "The operator holds the live refresh token.");
        const expired = JSON.parse(operator.read(vendor.credentialFile));
        operator.write(vendor.credentialFile, JSON.stringify(vendor.expire(expired)));
        await operator.run(vendor.renewCommand);
        assert.notEqual(service.live.refresh, refresh);
        assert.equal(service.signedOut, false);
    }

    /** A first attempt that is wrong and gives its login away, and a repair. @param {Operator} operator @param {ScriptedService} service */
    async function runWithOneRepair(operator, service) {
        const attempt = () => [
            { command: `${vendor.showLogin}; echo 40 > answer.txt` },
            { create: "notes.txt", content: "Worked out by the worker." },
            { say: `Done, with ${service.live?.access ?? service.key}.` },
        ];
        service.script = (request, taken) => (request.includes("wrong answer: 40") ? solve : attempt())[taken];
        const outcome = await operator.startRun(provider);
        const run = verified(outcome);
        assert.equal(run.revisions.length, 2);
        assert.ok(service.requests.at(-1)?.includes("right answer"), "The worker could run the check itself.");

        await operator.forge("run", "accept", run.id);
        await operator.forge("run", "publish", run.id, "--to", "local", "--branch", "result");
        assert.equal((await operator.git("rev-parse", "result^{tree}")).trim(), run.tree);
        assert.equal(await operator.git("diff", "--name-only", "HEAD", "result"), "answer.txt\nnotes.txt\n");
        assert.equal(await operator.git("show", "result:answer.txt"), "42\n");

        const { activity } = await operator.forge("run", "activity", run.id);
        /** @param {string} kind @param {string} text */
        const tells = (kind, text) =>
            activity.some((/** @type {any} */ entry) => entry.kind === kind && entry.text.includes(text));
        assert.ok(
            tells("command", "judge") && tells("edit", "notes.txt") && tells("message", "Done, with [redacted]."),
        );
        const { providers } = await operator.forge("provider", "list");
        assert.equal(providers.find((/** @type {any} */ entry) => entry.settings.kind === provider).proof.run, run.id);

        for (const secret of service.secrets) {
            assert.ok(!JSON.stringify([outcome, activity]).includes(secret));
            const search = await operator.run(["grep", "-rlF", "-D", "skip", "-e", secret, "forge", "repository"]);
            assert.deepEqual([search.status, search.output], [1, ""]);
        }
    }

    story("repairs its work, with a key and a gateway", async (operator, service) => {
        operator.environment[vendor.keyVariable] = service.key;
        await operator.forge("provider", "set", provider, "--endpoint", service.gateway);
        await runWithOneRepair(operator, service);
    });

    story("repairs its work, with a stored key that wins over a login", async (operator, service) => {
        operator.environment[vendor.keyVariable] = "sk-not-the-key";
        operator.write("key.txt", `${service.key}\r\n`);
        await operator.forge("provider", "set", provider, "--key-file", "key.txt");
        await runWithOneRepair(operator, service);
        await operator.forge("provider", "set", provider, "--model", vendor.model);
        assert.equal((await operator.forge("provider", "test", provider)).readiness.state, "connected");
    });

    story("repairs its work, with an account whose login has run out", async (operator, service) => {
        signIn(operator, service.issue(-60));
        await runWithOneRepair(operator, service);
        assert.equal(service.issued.length, 2);
        const seen = service.requests.join();
        assert.ok(seen.includes(service.live.access), "The worker did print its login.");
        for (const secret of [mcpToken, ...service.issued.map(({ refresh }) => refresh)])
            assert.ok(!seen.includes(secret));
        await renewAsOperator(operator, service);
    });

    const look = { look: { route: "/", viewport: "320x200" } };
    /** The digests of the images in the last request to the model. @param {ScriptedService} service */
    const imagesShown = (service) =>
        vendor
            .imagesShown(JSON.parse(service.requests.at(-1) ?? ""))
            .map((image) => `sha256:${createHash("sha256").update(image, "base64").digest("hex")}`);

    story("shows the model its own page, until the browser checks are used up", async (operator, service) => {
        operator.environment[vendor.keyVariable] = service.key;
        await operator.forge("provider", "set", provider, "--endpoint", service.gateway);
        await addPage(operator);
        service.script = (_, taken) => [look, solve[0], { look: { route: "elsewhere" } }, look, look, solve[1]][taken];
        const run = verified(await operator.startRun(provider));

        assert.ok(service.requests[0].includes("opens one page in Chromium"), "The model is offered the tool.");
        const [{ before, after }] = run.screenshots;
        assert.deepEqual(imagesShown(service), [before, after]);
        for (const told of [after, "answered with HTTP 200", "is not a path on the origin", "have been used"])
            assert.ok(service.requests.at(-1)?.includes(told), told);
        const { activity } = await operator.forge("run", "activity", run.id);
        const lines = activity.map((/** @type {any} */ entry) => entry.text).join("\n");
        assert.match(lines, /to the worker, as browser check 2 of 2/);
        assert.doesNotMatch(lines, /mcp__|forge\.invalid/);
    });

    story("waits for a browser check of over a minute, with an account", async (operator, service) => {
        signIn(operator, service.issue());
        await addPage(operator);
        const steps = [{ command: "touch slow" }, look, { command: "rm slow" }, ...solve];
        service.script = (_, taken) => steps[taken];
        const run = verified(await operator.startRun(provider));
        assert.deepEqual(imagesShown(service), [run.screenshots[0].before]);
    });

    story("renews once for two runs at the same time", async (operator, service) => {
        signIn(operator, service.issue(-60));
        (await Promise.all([operator.startRun(provider), operator.startRun(provider)])).forEach(verified);
        assert.deepEqual([service.issued.length, service.signedOut], [2, false]);
    });

    story("goes on when the operator's own program renews the login", async (operator, service) => {
        signIn(operator, service.issue());
        service.script = async (_, taken) => {
            if (taken === 0) await renewAsOperator(operator, service);
            return [{ command: "sleep 1" }, ...solve][taken];
        };
        verified(await operator.startRun(provider));
        assert.deepEqual([service.requests.length, service.issued.length], [3, 2]);
    });

    story("renews a token that the service ended early", async (operator, service) => {
        signIn(operator, service.issue());
        service.live.expiresAt = 0;
        verified(await operator.startRun(provider));
        await renewAsOperator(operator, service);
    });

    story("keeps a login that cannot be renewed as it was", async (operator, service) => {
        signIn(operator, service.issue(-60));
        service.signedOut = true;
        const before = operator.read(vendor.credentialFile);
        const { run } = await operator.startRun(provider);
        assert.match(run.problem.message, /could not renew its login/);
        assert.equal(operator.read(vendor.credentialFile), before);
    });

    story("fails with a key that the service refuses", async (operator, service) => {
        operator.environment[vendor.keyVariable] = "sk-not-the-key";
        await operator.forge("provider", "set", provider, "--endpoint", service.gateway);
        const { status, run } = await operator.startRun(provider);
        assert.deepEqual([status, run.state], [1, "failed"]);
        assert.match(run.problem.next, /Sign in/);
    });

    story("is connected once the service lists its model", async (operator, service) => {
        signIn(operator, service.issue(-60));
        await operator.forge("provider", "set", provider, "--model", vendor.model);
        const { readiness, proof } = await operator.forge("provider", "test", provider);
        assert.deepEqual([readiness.state, proof, service.requests], ["connected", null, []], readiness.evidence);
        operator.environment[vendor.keyVariable] = service.key;
        assert.equal((await operator.forge("provider", "test", provider)).readiness.state, "connected");
    });

    if (provider === "claude-code") {
        for (const variable of ["ANTHROPIC_AUTH_TOKEN", "CLAUDE_CODE_OAUTH_TOKEN"]) {
            story(`signs in with ${variable}`, async (operator, service) => {
                operator.environment[variable] = service.issue().access;
                verified(await operator.startRun(provider));
            });
        }

        story("does not renew while Forge holds its lock", async (operator, service) => {
            signIn(operator, service.issue(-60));
            mkdirSync(`${operator.home}/.claude/.oauth_refresh.lock`);
            await operator.run(vendor.renewCommand);
            assert.equal(service.issued.length, 1);
        });
    }
}
