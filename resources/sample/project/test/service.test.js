import assert from 'node:assert/strict';
import { once } from 'node:events';
import test from 'node:test';

import { Inventory } from '../src/inventory.js';
import { createService } from '../src/service.js';

/**
 * Serves five lamps for the length of one test.
 * @param {import('node:test').TestContext} context
 * @returns {Promise<(path: string, body?: object) => Promise<Response>>} Gets a path, or posts a form or JSON to it.
 */
async function serve(context) {
    const inventory = new Inventory();
    inventory.create({ sku: 'LMP', name: 'Lamp', stock: 5 });
    const server = createService(inventory).listen(0, '127.0.0.1');
    context.after(() => {
        server.close();
        server.closeAllConnections();
    });
    await once(server, 'listening');
    const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
    return (path, body) => {
        const post = body && { method: 'POST', body: body instanceof URLSearchParams ? body : JSON.stringify(body) };
        return fetch(`http://127.0.0.1:${port}${path}`, post);
    };
}

test('the API creates, reserves and lists', async (context) => {
    const send = await serve(context);
    assert.equal((await send('/api/items', { sku: 'DSK', name: 'Desk', stock: 3 })).status, 201);
    assert.equal((await send('/api/reservations', { sku: 'DSK', quantity: 2 })).status, 201);
    assert.match(await (await send('/api/items')).text(), /"name":"Desk","stock":3,"reserved":2,"available":1/);
});

test('an unknown item cannot be reserved', async (context) => {
    const send = await serve(context);
    assert.equal((await send('/api/reservations', { sku: 'NONE', quantity: 1 })).status, 404);
});

test('the form reserves and returns to the overview', async (context) => {
    const send = await serve(context);
    const page = await send('/reservations', new URLSearchParams({ sku: 'LMP', quantity: '2' }));
    assert.match(await page.text(), /2 of 5/);
});

test('a name is shown as text', async (context) => {
    const send = await serve(context);
    const page = await send('/items', new URLSearchParams({ sku: 'TAG', name: '<b>Tag', stock: '1' }));
    assert.match(await page.text(), /&#60;b&#62;Tag/);
});
