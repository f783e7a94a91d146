import type { Host } from '../../core/game/host.js';
import { fileHost } from '../../node/file-host.js';
import { warn } from './terminal.js';

/** Reads from disk, and warns on standard error. */
export const nodeHost: Host = { ...fileHost, warn };
