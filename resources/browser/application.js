import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { constants } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';

import { Problem } from './messages.js';

const pollMilliseconds = 20;
const lastOutputLength = 4000;
const lastWordsMilliseconds = 200;

/**
 * @param {() => Promise<boolean>} condition
 * @param {number} seconds
 * @returns {Promise<boolean>} Whether the condition came to hold in time.
 */
async function eventually(condition, seconds) {
    const deadline = performance.now() + seconds * 1000;
    while (!(await condition())) {
        if (performance.now() > deadline) return false;
        await sleep(pollMilliseconds);
    }
    return true;
}

/**
 * @param {import('node:events').EventEmitter} emitter
 * @param {string} event
 * @returns {Promise<boolean>} Whether the event came, and not an error.
 */
function reaches(emitter, event) {
    return once(emitter, event).then(
        () => true,
        () => false,
    );
}

/**
 * @param {URL} origin
 * @returns {Promise<boolean>}
 */
async function isListening(origin) {
    // Chromium tries both families for localhost, and Node 18 would try only one.
    const hosts = origin.hostname === 'localhost' ? ['127.0.0.1', '::1'] : [origin.hostname.replace(/[[\]]/g, '')];
    for (const host of hosts) {
        const socket = connect(Number(origin.port), host);
        const connected = await reaches(socket, 'connect');
        socket.destroy();
        if (connected) return true;
    }
    return false;
}

/**
 * Makes sure that whatever answers at the origin will be this application. Only on the host can anything else be there.
 * An abstract socket belongs to the network namespace, as the port does, so it lets captures take turns at the port.
 * @param {URL} origin
 * @param {number} seconds How long to wait for a turn.
 */
export async function claimPort(origin, seconds) {
    const takeTurn = () => reaches(createServer().listen(`\0forge-capture-${origin.port}`), 'listening');
    const isFree = async () => !(await isListening(origin));
    // The application of the turn before may need a moment to die.
    if (!(await eventually(takeTurn, seconds)) || !(await eventually(isFree, 1))) throw new Problem('port_taken');
}

/** The program under review. Forge ends it, and all that it started, when the driver exits. */
export class Application {
    /** The end of what it has printed. */
    lastOutput = '';

    /** @param {import('./messages.js').Request} request */
    constructor({ plan, env }) {
        this.plan = plan;
        const [program, ...parameters] = plan.start_argv;
        const variables = Object.fromEntries(env.map(({ name, value }) => [name, value]));
        // Standard input stays open, because some development servers stop at its end.
        const child = spawn(program, parameters, { env: { ...process.env, ...variables } });
        for (const stream of [child.stdout, child.stderr]) {
            stream.setEncoding('utf8').pipe(process.stdout, { end: false });
            stream.on('data', (text) => (this.lastOutput = (this.lastOutput + text).slice(-lastOutputLength)));
        }
        /** @type {Promise<never>} Rejects when the application has gone, or never came. */
        this.failure = this.#watch(child);
    }

    /** Resolves when the origin takes connections. */
    async listening() {
        const origin = new URL(this.plan.origin);
        if (!(await eventually(() => isListening(origin), this.plan.startup_timeout))) {
            throw new Problem('never_listened');
        }
    }

    /**
     * @param {import('node:child_process').ChildProcess} child
     * @returns {Promise<never>}
     */
    async #watch(child) {
        const closed = reaches(child, 'close');
        /** @type {(error: NodeJS.ErrnoException) => never} */
        const refuse = (error) => {
            throw new Problem('not_started', error.code === 'ENOENT' ? 'no such program' : error.message);
        };
        await once(child, 'exit').catch(refuse);
        // Its last words may still be in the pipe, which a process that it left behind can hold open for ever.
        await Promise.race([closed, sleep(lastWordsMilliseconds)]);
        throw new Problem('exited', child.signalCode ? 128 + constants.signals[child.signalCode] : `${child.exitCode}`);
    }
}
