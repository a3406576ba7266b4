// @ts-check
// What each program stores, and how its model service speaks.

/** @typedef {{command: string} | {create: string, content: string} | {look: object} | {say: string}} Step */
/** @typedef {{access: string, refresh: string, expiresAt: number}} Tokens */
/**
 * @typedef {object} Vendor
 * @property {string} provider Forge's name for it.
 * @property {string} model
 * @property {string} keyVariable
 * @property {string} gatewayPath
 * @property {string} credentialFile Relative to the operator's home.
 * @property {string} showLogin A shell command that prints all that a worker can see of its login.
 * @property {string[]} renewCommand Makes the program renew an expired login.
 * @property {(tokens: Tokens) => object} credentials
 * @property {(file: any) => object} expire
 * @property {(request: any) => number} stepsTaken
 * @property {(request: any) => string[]} imagesShown The PNGs in a request's tool results, in Base64.
 * @property {(step: Step, id: string) => Record<string, unknown>[]} events
 */

export const account = "account-1";
export const mcpToken = "mcp-token-that-stays-outside";

/** @param {object} claims */
export const jwt = (claims) =>
    [{ alg: "none" }, claims, "unsigned"]
        .map((part) => Buffer.from(JSON.stringify(part)).toString("base64url"))
        .join(".");

export const identityToken = jwt({
    email: "operator@example.org",
    "https://api.openai.com/auth": {
        chatgpt_account_id: account,
        chatgpt_user_id: "user-1",
        chatgpt_plan_type: "plus",
    },
});

/** Codex's default model calls Codex's own tools from JavaScript. @param {Step} step @param {string} id */
function responseItem(step, id) {
    if ("say" in step)
        return { type: "message", id, role: "assistant", content: [{ type: "output_text", text: step.say }] };
    if ("look" in step) {
        const tool = { namespace: "mcp__forge", name: "browser_check" };
        return { type: "function_call", call_id: id, ...tool, arguments: JSON.stringify(step.look) };
    }
    const [tool, input] =
        "command" in step
            ? ["exec_command", { cmd: step.command }]
            : ["apply_patch", `*** Begin Patch\n*** Add File: ${step.create}\n+${step.content}\n*** End Patch\n`];
    return {
        type: "custom_tool_call",
        call_id: id,
        name: "exec",
        input: `text(await tools.${tool}(${JSON.stringify(input)}))`,
    };
}

/** @type {Vendor} */
const codex = {
    provider: "codex",
    model: "gpt-scripted",
    keyVariable: "CODEX_API_KEY",
    gatewayPath: "/v1",
    credentialFile: ".codex/auth.json",
    showLogin: 'cat "$CODEX_HOME/auth.json"; env',
    renewCommand: ["codex", "debug", "models"],
    credentials: ({ access, refresh }) => ({
        auth_mode: "chatgpt",
        tokens: { id_token: identityToken, access_token: access, refresh_token: refresh, account_id: account },
        last_refresh: new Date().toISOString(),
    }),
    expire: (file) => ({ ...file, tokens: { ...file.tokens, access_token: jwt({ exp: 1 }) } }),
    stepsTaken: (request) => request.input.filter((/** @type {any} */ item) => item.type?.endsWith("_call")).length,
    imagesShown: (request) =>
        request.input
            .flatMap((/** @type {any} */ item) => item.output ?? [])
            .filter((/** @type {any} */ part) => part.type === "input_image")
            .map((/** @type {any} */ part) => part.image_url.replace("data:image/png;base64,", "")),
    events: (step, id) => [
        { type: "response.created", response: { id } },
        { type: "response.output_item.done", item: responseItem(step, id) },
        { type: "response.completed", response: { id } },
    ],
};

/** @param {Exclude<Step, {say: string}>} step @returns {[string, object]} */
function toolUse(step) {
    if ("look" in step) return ["mcp__forge__browser_check", step.look];
    if ("command" in step) return ["Bash", { command: step.command }];
    return ["Write", { file_path: `/workspace/${step.create}`, content: `${step.content}\n` }];
}

/** @param {Step} step @param {string} id */
function contentBlock(step, id) {
    if ("say" in step)
        return [
            { type: "text", text: "" },
            { type: "text_delta", text: step.say },
        ];
    const [name, input] = toolUse(step);
    return [
        { type: "tool_use", id, name, input: {} },
        { type: "input_json_delta", partial_json: JSON.stringify(input) },
    ];
}

/** @type {Vendor} */
const claudeCode = {
    provider: "claude-code",
    model: "claude-scripted-1",
    keyVariable: "ANTHROPIC_API_KEY",
    gatewayPath: "",
    credentialFile: ".claude/.credentials.json",
    showLogin: "cat /forge/mounts/settings/.credentials.json; env",
    renewCommand: ["claude", "auth", "status"],
    credentials: ({ access, refresh, expiresAt }) => ({
        claudeAiOauth: {
            accessToken: access,
            refreshToken: refresh,
            expiresAt,
            scopes: ["user:inference", "user:profile"],
        },
        mcpOAuth: { tracker: { accessToken: mcpToken } },
    }),
    expire: (file) => ({ ...file, claudeAiOauth: { ...file.claudeAiOauth, expiresAt: 1 } }),
    stepsTaken: (request) => request.messages.filter((/** @type {any} */ turn) => turn.role === "assistant").length,
    imagesShown: (request) =>
        request.messages
            .flatMap((/** @type {any} */ turn) => turn.content)
            .flatMap((/** @type {any} */ block) => (block.type === "tool_result" ? block.content : []))
            .filter((/** @type {any} */ part) => part.type === "image")
            .map((/** @type {any} */ part) => part.source.data),
    events(step, id) {
        const [block, delta] = contentBlock(step, id);
        const usage = { input_tokens: 1, output_tokens: 1 };
        return [
            {
                type: "message_start",
                message: { id, type: "message", role: "assistant", model: this.model, content: [], usage },
            },
            { type: "content_block_start", index: 0, content_block: block },
            { type: "content_block_delta", index: 0, delta },
            { type: "content_block_stop", index: 0 },
            { type: "message_delta", delta: { stop_reason: "say" in step ? "end_turn" : "tool_use" }, usage },
            { type: "message_stop" },
        ];
    },
};

export const vendors = [codex, claudeCode];
