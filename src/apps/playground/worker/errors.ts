/** Lets our errors keep their code and place on the way from a worker. Both sides import it. */
import { transferHandlers } from 'comlink';
import { GridwrightError, messageOf, plainError, type Place } from '../../../core/error.js';

interface SentError extends Place {
  readonly code?: string;
  readonly message: string;
}

const standard = transferHandlers.get('throw');

transferHandlers.set('throw', {
  canHandle: (value): value is { value: unknown } => standard?.canHandle(value) ?? false,
  serialize({ value }: { value: unknown }): [SentError, Transferable[]] {
    return [
      value instanceof GridwrightError ? plainError(value) : { message: messageOf(value) },
      [],
    ];
  },
  deserialize({ code, message, ...place }: SentError) {
    throw code === undefined ? new Error(message) : new GridwrightError(code, message, place);
  },
});
