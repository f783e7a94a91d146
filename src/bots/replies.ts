/** Comlink drops an error's code and place between threads, so our errors travel as results. */
import { GridwrightError, messageOf, plainError, type Place } from '../core/error.js';

export type Reply<Value> =
  | { readonly value: Value }
  | { readonly fault: Place & { readonly code: string; readonly message: string } };

/** On the far side. An error that is not one of ours gets `otherCode`. */
export async function replyWith<Value>(
  work: () => Value | Promise<Value>,
  otherCode: string,
): Promise<Reply<Value>> {
  try {
    return { value: await work() };
  } catch (error) {
    if (error instanceof GridwrightError) return { fault: plainError(error) };
    return { fault: { code: otherCode, message: messageOf(error) } };
  }
}

/** On the near side: the value, or the error thrown again. */
export function valueIn<Value>(reply: Reply<Value>): Value {
  if ('value' in reply) return reply.value;
  throw new GridwrightError(reply.fault.code, reply.fault.message, reply.fault);
}
