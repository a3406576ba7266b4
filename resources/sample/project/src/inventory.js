/** @typedef {{sku: string, name: string, stock: number, reserved: number, available: number}} Item */
/** @typedef {{sku: string, name: string, quantity: number, customer: string}} Reservation */
/** @typedef {Record<string, unknown>} Input */

/** A request that makes no sense, with the HTTP status that says so. */
export class RequestError extends Error {
    /**
     * @param {number} status
     * @param {string} message
     */
    constructor(status, message) {
        super(message);
        this.status = status;
    }
}

/** @type {(value: unknown, label: string) => string} */
function text(value, label) {
    if (typeof value !== 'string' || !value.trim()) throw new RequestError(400, `The ${label} is missing.`);
    return value.trim();
}

/** @type {(value: unknown, label: string) => number} */
function count(value, label) {
    if (!/^[1-9]\d{0,5}$/.test(String(value))) throw new RequestError(400, `The ${label} must be from 1 to 999999.`);
    return Number(value);
}

export class Inventory {
    /** @type {Item[]} */
    items = [];
    /** @type {Reservation[]} The newest is first. */
    reservations = [];

    /**
     * @param {Input} input
     * @returns {Item}
     */
    create(input) {
        const sku = text(input.sku, 'SKU');
        const stock = count(input.stock, 'stock');
        if (this.items.some((item) => item.sku === sku)) throw new RequestError(409, `${sku} exists already.`);
        const item = { sku, name: text(input.name, 'name'), stock, reserved: 0, available: stock };
        this.items.push(item);
        return item;
    }

    /**
     * @param {Input} input
     * @returns {Reservation}
     */
    reserve(input) {
        const item = this.items.find(({ sku }) => sku === input.sku);
        if (!item) throw new RequestError(404, 'There is no such item.');
        const quantity = count(input.quantity, 'quantity');
        const customer = text(input.customer ?? 'Front desk', 'customer');

        /** @type {Reservation} */
        const reservation = { sku: item.sku, name: item.name, quantity, customer };
        item.reserved += quantity;
        item.available -= quantity;
        this.reservations.unshift(reservation);
        return reservation;
    }
}
