/** Another program that plays a game, spoken to a line at a time. */
export interface EngineProcess {
  /** The command that started it, for messages. */
  readonly command: string;
  send(line: string): void;
  /**
   * Its next line. Rejects with `engine-failed` if it is missing, ends, or is silent too long. Pass
   * the time left for the whole answer: with none left it rejects, however much the program says.
   */
  nextLine(timeoutMs: number): Promise<string>;
  /** Ends the program and whatever it started. */
  close(): void;
}
