/** What `work` throws, so that a test can look at its code and place. */
export function thrown(work: () => unknown): unknown {
  try {
    work();
  } catch (error) {
    return error;
  }
  throw new Error('Expected an error, and none was thrown.');
}
