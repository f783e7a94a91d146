/** A thread that checks pieces of a file in the format of a built-in game. */
import { parentPort, workerData } from 'node:worker_threads';
import { expose } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import { GridwrightError, plainError } from '../../../core/error.js';
import { builtInGames } from '../../../games/built-in.js';
import { fileHost } from '../../../node/files.js';
import type { RecordVerdict } from '../../../records/recorded-game.js';
import { verdictsIn, type Piece } from './pieces.js';

export type CheckPiece = typeof checkPiece;

const definition = await builtInGames.get(String(workerData))?.();
const reader = await definition?.default.records?.open({}, fileHost);

/** An error comes back as data, after the verdicts on the games before it. */
function checkPiece(piece: Piece, withDetails: boolean) {
  const verdicts: RecordVerdict[] = [];
  try {
    for (const verdict of reader ? verdictsIn(reader, piece) : []) {
      verdicts.push(withDetails ? verdict : { ...verdict, details: {} });
    }
  } catch (error) {
    if (!(error instanceof GridwrightError)) throw error;
    return { verdicts, failure: plainError(error) };
  }
  return { verdicts };
}

if (parentPort) expose(checkPiece, nodeEndpoint(parentPort));
