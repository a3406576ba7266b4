/** @typedef {import('./inventory.js').Item} Item */
/** @typedef {import('./inventory.js').Reservation} Reservation */

const shownReservations = 6;

/** @type {(text: string) => string} */
const escaped = (text) => text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);

/** @type {(title: string, content: string) => string} */
function layout(title, content) {
    /** @type {(label: string, path: string) => string} */
    const tab = (label, path) => `<a href="${path}"${label === title ? ' aria-current="page"' : ''}>${label}</a>`;
    return `<!doctype html>
        <html lang="en">
        <meta name="viewport" content="width=device-width, initial-scale=1">
        <title>${title} · Stockroom</title>
        <link rel="icon" href="data:,">
        <link rel="stylesheet" href="/style.css">
        <header>
            <svg viewBox="0 0 24 24" aria-hidden="true">
                <path d="M12 3 4 7.5v9l8 4.5 8-4.5v-9zM4 7.5l8 4.5 8-4.5M12 12v9"/>
            </svg>
            <strong>Stockroom</strong>
            <nav>${tab('Overview', '/')}${tab('New item', '/items/new')}</nav>
        </header>
        <main>${content}</main>`;
}

/** @type {(label: string, value: number, tone?: string) => string} */
const figure = (label, value, tone = '') => `<div class="card ${tone}"><dt>${label}</dt><dd>${value}</dd></div>`;

/** @type {(item: Item) => string} */
function itemRow({ sku, name, stock, reserved, available }) {
    const share = Math.min(100, Math.round((100 * reserved) / stock));
    return `<tr>
        <th scope="row">${escaped(name)} <small>${escaped(sku)}</small></th>
        <td>
            <div class="meter ${share >= 80 ? 'low' : ''}"><span style="width: ${share}%"></span></div>
            <small>${reserved} of ${stock}</small>
        </td>
        <td class="number">${available}</td>
        <td>
            <form method="post" action="/reservations" class="reserve">
                <input type="hidden" name="sku" value="${escaped(sku)}">
                <input type="number" name="quantity" value="1" min="1" aria-label="Quantity">
                <button>Reserve</button>
            </form>
        </td>
    </tr>`;
}

/** @type {(reservation: Reservation) => string} */
function reservationEntry({ name, quantity, customer }) {
    return `<li>
        <div>${quantity} × ${escaped(name)} <small>${escaped(customer)}</small></div>
        <span class="badge">Reserved</span>
    </li>`;
}

/** @type {(inventory: import('./inventory.js').Inventory) => string} */
export function overviewPage({ items, reservations }) {
    /** @type {(key: 'stock' | 'reserved' | 'available') => number} */
    const total = (key) => items.reduce((sum, item) => sum + item[key], 0);
    const figures = [
        figure('In stock', total('stock')),
        figure('Reserved', total('reserved')),
        figure('Available', total('available')),
    ];
    return layout(
        'Overview',
        `<dl class="figures">${figures.join('')}</dl>
        <div class="columns">
            <section class="card">
                <table>
                    <thead><tr><th>Item</th><th>Reserved</th><th class="number">Available</th><td></td></tr></thead>
                    <tbody>${items.map(itemRow).join('')}</tbody>
                </table>
            </section>
            <section class="card">
                <h2>Latest reservations</h2>
                <ol>${reservations.slice(0, shownReservations).map(reservationEntry).join('')}</ol>
            </section>
        </div>`,
    );
}

/** @returns {string} */
export function newItemPage() {
    return layout(
        'New item',
        `<form method="post" action="/items" class="card sheet">
            <h1>Add an item</h1>
            <p>It can be reserved as soon as it is on the shelf.</p>
            <label>Name <input name="name" placeholder="Filing cabinet" required></label>
            <label>SKU <input name="sku" placeholder="CAB-400" required></label>
            <label>Units in stock <input type="number" name="stock" value="1" min="1" required></label>
            <button class="primary">Add item</button>
        </form>`,
    );
}

/** @type {(message: string) => string} */
export function errorPage(message) {
    return layout('Not done', `<div class="card sheet"><h1>That did not work</h1><p>${escaped(message)}</p></div>`);
}
