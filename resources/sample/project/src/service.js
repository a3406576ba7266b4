import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';

import { RequestError } from './inventory.js';
import { errorPage, newItemPage, overviewPage } from './pages.js';

/** @typedef {import('./inventory.js').Input} Input */
/** @typedef {{status: number, headers: Record<string, string>, body?: string}} Reply */

const stylesheet = readFileSync(new URL('../public/style.css', import.meta.url), 'utf8');

/** @type {(status: number, type: string, body: string) => Reply} */
const reply = (status, type, body) => ({ status, headers: { 'content-type': `${type}; charset=utf-8` }, body });

/** @type {(status: number, value: unknown) => Reply} */
const json = (status, value) => reply(status, 'application/json', JSON.stringify(value));

/** @type {Reply} */
const toOverview = { status: 303, headers: { location: '/' } };

/**
 * @param {import('./inventory.js').Inventory} inventory
 * @param {string} route
 * @param {Input} input
 * @returns {Reply}
 */
function answer(inventory, route, input) {
    switch (route) {
        case 'GET /':
            return reply(200, 'text/html', overviewPage(inventory));
        case 'GET /items/new':
            return reply(200, 'text/html', newItemPage());
        case 'GET /style.css':
            return reply(200, 'text/css', stylesheet);
        case 'POST /items':
            inventory.create(input);
            return toOverview;
        case 'POST /reservations':
            inventory.reserve(input);
            return toOverview;
        case 'GET /api/items':
            return json(200, { items: inventory.items });
        case 'POST /api/items':
            return json(201, inventory.create(input));
        case 'POST /api/reservations':
            return json(201, inventory.reserve(input));
        default:
            throw new RequestError(404, 'There is no such page.');
    }
}

/**
 * @param {import('./inventory.js').Inventory} inventory
 * @param {import('node:http').IncomingMessage} request
 * @returns {Promise<Reply>}
 */
async function handle(inventory, request) {
    const [path] = String(request.url).split('?');
    const isApi = path.startsWith('/api/');
    try {
        const body = await text(request);
        const input = isApi ? { ...JSON.parse(body || '{}') } : Object.fromEntries(new URLSearchParams(body));
        return answer(inventory, `${request.method} ${path}`, input);
    } catch (error) {
        const known = error instanceof RequestError ? error : new RequestError(400, 'The request cannot be read.');
        const { status, message } = known;
        return isApi ? json(status, { error: message }) : reply(status, 'text/html', errorPage(message));
    }
}

/**
 * @param {import('./inventory.js').Inventory} inventory
 * @returns {import('node:http').Server}
 */
export function createService(inventory) {
    return createServer(async (request, response) => {
        const { status, headers, body } = await handle(inventory, request);
        response.writeHead(status, headers).end(body);
    });
}
