/** Requests that replace one another, so that a slow answer cannot undo a later one. */
export class Latest {
  #newest: Promise<unknown> | undefined;

  /** The result of `request`, or `undefined` if another was made while it ran. */
  async of<Result>(request: Promise<Result>): Promise<Result | undefined> {
    this.#newest = request;
    const result = await request;
    return this.#newest === request ? result : undefined;
  }
}
