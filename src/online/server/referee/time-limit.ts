/** Stops game code that has to run on the host's own thread, and does not return. */
import { createContext, Script } from 'node:vm';
import { isRecord } from '../../../core/json.js';
import { GameHang } from '../errors.js';

const LIMIT_MS = 1000;
const script = new Script('work()');
const context = createContext({});
let isLimited = false;

/** Setting a limit costs far more than a call, so work inside other work shares its limit. */
export function withTimeLimit<Result>(work: () => Result, judging: Int32Array): Result {
  if (isLimited) return work();
  [isLimited, context.work] = [true, work];
  try {
    // oxlint-disable-next-line no-unsafe-type-assertion -- the script returns what `work` does
    return script.runInContext(context, { timeout: LIMIT_MS, displayErrors: false }) as Result;
  } catch (error) {
    if (!isRecord(error) || error.code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    const message = `The game has not answered in ${LIMIT_MS} ms. Given as a module, it would have a thread and longer.`;
    throw new GameHang(message, Atomics.exchange(judging, 0, 0) !== 0);
  } finally {
    [isLimited, context.work] = [false, undefined];
  }
}
