import { spawn } from 'node:child_process';
import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { connect } from 'node:net';
import { constants } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';

import { Problem } from './messages.js';

const pollMilliseconds = 20;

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
 * Captures take turns by holding the UDP port of the same number, which has the same reach and is freed when they die.
 * @param {URL} origin
 * @param {number} seconds How long to wait for a turn.
 */
export async function claimPort(origin, seconds) {
    const turn = createSocket('udp4');
    const takeTurn = () => reaches(turn.bind(Number(origin.port), '127.0.0.1'), 'listening');
    const isFree = async () => !(await isListening(origin));
    // The application of the turn before may need a moment to die.
    if (!(await eventually(takeTurn, seconds)) || !(await eventually(isFree, 1))) throw new Problem('port_taken');
}

/**
 * Starts the program under review. Forge ends it, and all that it started, when the driver exits.
 * @param {import('./messages.js').Request} request
 * @returns {Promise<never>} Rejects when the application has gone, or never came.
 */
export async function runApplication({ plan, env }) {
    const [program, ...parameters] = plan.start_argv;
    const variables = Object.fromEntries(env.map(({ name, value }) => [name, value]));
    const child = spawn(program, parameters, {
        env: { ...process.env, ...variables },
        // Its input stays open, because some development servers stop at the end of it. Its output is the driver's own
        // pipe, because Node would give it a socket, which cannot be opened as /dev/stdout.
        stdio: ['pipe', process.stdout, process.stderr],
    });
    await once(child, 'exit').catch((/** @type {NodeJS.ErrnoException} */ error) => {
        throw new Problem('not_started', error.code === 'ENOENT' ? 'no such program' : error.message);
    });
    throw new Problem('exited', child.signalCode ? 128 + constants.signals[child.signalCode] : `${child.exitCode}`);
}

/**
 * Resolves when the origin takes connections.
 * @param {URL} origin
 * @param {number} seconds
 */
export async function awaitOrigin(origin, seconds) {
    if (!(await eventually(() => isListening(origin), seconds))) throw new Problem('never_listened');
}
