import assert from 'node:assert/strict';
import test from 'node:test';

import { Inventory } from '../src/inventory.js';

/** @returns {Inventory} One with five lamps. */
function stocked() {
    const inventory = new Inventory();
    inventory.create({ sku: 'LMP', name: 'Lamp', stock: 5 });
    return inventory;
}

test('all of a new item is available', () => {
    assert.deepEqual(stocked().items, [{ sku: 'LMP', name: 'Lamp', stock: 5, reserved: 0, available: 5 }]);
});

test('a SKU is used once', () => {
    assert.throws(() => stocked().create({ sku: 'LMP', name: 'Other lamp', stock: 1 }), { status: 409 });
});

test('reservations add up, and the newest is listed first', () => {
    const inventory = stocked();
    inventory.reserve({ sku: 'LMP', quantity: 1 });
    inventory.reserve({ sku: 'LMP', quantity: 2, customer: 'Library' });
    assert.equal(inventory.items[0].available, 2);
    assert.equal(inventory.reservations[0].customer, 'Library');
});

test('a quantity is a whole number above zero', () => {
    for (const quantity of [0, -1, 1.5, 'two', undefined]) {
        assert.throws(() => stocked().reserve({ sku: 'LMP', quantity }), { status: 400 });
    }
});
