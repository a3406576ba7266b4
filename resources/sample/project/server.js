import { readFileSync } from 'node:fs';

import { Inventory } from './src/inventory.js';
import { createService } from './src/service.js';

const port = Number(process.argv[2] ?? 18417);
const opening = JSON.parse(readFileSync(new URL('data/opening.json', import.meta.url), 'utf8'));

const inventory = new Inventory();
for (const item of opening.items) inventory.create(item);
for (const reservation of opening.reservations) inventory.reserve(reservation);

createService(inventory).listen(port, '127.0.0.1', () => console.log(`Stockroom is at http://127.0.0.1:${port}`));
