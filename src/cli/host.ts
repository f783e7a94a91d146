import { readFileSync } from 'node:fs';
import type { Host } from '../game/host.js';
import { reading } from '../node/files.js';
import { warn } from './terminal.js';

export const nodeHost: Host = {
  read: async (location) => reading(String(location), () => readFileSync(location)),
  warn,
};
