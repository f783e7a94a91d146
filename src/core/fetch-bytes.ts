import { messageOf, UnreadableFileError } from './error.js';

/** What is at `url`. Throws `unreadable-file`, calling it `name`. */
export async function fetchBytes(url: string | URL, name = String(url)): Promise<Uint8Array> {
  let cause: string;
  try {
    const response = await fetch(url);
    if (response.ok) return new Uint8Array(await response.arrayBuffer());
    cause = `the server answered ${response.status}`;
  } catch (error) {
    cause = messageOf(error);
  }
  throw new UnreadableFileError(name, cause);
}
