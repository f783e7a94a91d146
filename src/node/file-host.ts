import { readdirSync, readFileSync } from 'node:fs';
import type { Host } from '../core/game/host.js';
import { reading } from './files.js';

/** Lets `createGame` read the files that options name, and those that ship with a game. */
export const fileHost: Host = {
  read: async (location) => reading(String(location), () => readFileSync(location)),
  list: async (folder) => reading(folder, () => readdirSync(folder)),
  warn: () => {},
};
