/** Questions and answers in the Go Text Protocol. */
import type { EngineProcess } from '../../../bots/index.js';
import { GridwrightError, isInside, isRefusal, quote } from '../../../index.js';
import type { Goban } from '../goban.js';
import { parsePoint } from '../notation.js';

/** GTP counts in whole seconds, and programs take their time limit as a hint. */
const GRACE_MS = 20_000;
const LONGEST_ANSWER = 10_000;

export class GtpSession {
  readonly #engine: EngineProcess;
  readonly #known = new Map<string, boolean>();
  #queue: Promise<unknown> = Promise.resolve();
  #deadline = 0;

  constructor(engine: EngineProcess) {
    this.#engine = engine;
  }

  /** Runs `questions` once earlier ones have had their answers. */
  inTurn<Answer>(questions: () => Promise<Answer>): Promise<Answer> {
    const run = () => {
      this.allow(0);
      return questions();
    };
    const answer = this.#queue.then(run, run);
    this.#queue = answer;
    return answer;
  }

  /** The program has this long from now to answer, and some grace. */
  allow(timeMs: number): void {
    this.#deadline = performance.now() + timeMs + GRACE_MS;
  }

  /** The answer to a command. With `hear`, each line of it goes there as it comes, and is not kept. */
  async ask(command: string, hear?: (line: string) => void): Promise<string> {
    const { isDone, text } = await this.attempt(command, hear);
    if (isDone) return text;
    throw this.failure(`refused ${quote(command)}: ${quote(text)}`);
  }

  /** An answer is `= text` or `? error`, and ends at an empty line. */
  async attempt(command: string, hear?: (line: string) => void) {
    const nextLine = async () =>
      (await this.#engine.nextLine(this.#deadline - performance.now())).trim();
    this.#engine.send(command);
    let first = '';
    while (first === '') first = await nextLine();
    if (!/^[=?]/.test(first))
      throw this.failure(`does not speak GTP: it answered ${quote(first)}.`);
    let text = first.slice(1);
    for (let line = await nextLine(); line !== ''; line = await nextLine()) {
      if (hear) hear(line);
      else text += ` ${line}`;
      if (text.length > LONGEST_ANSWER) throw this.failure(`gave no end to its answer.`);
    }
    return { isDone: first.startsWith('='), text: text.trim() };
  }

  /** Breaks off a command that allows it. An empty line has no answer of its own. */
  interrupt(): void {
    this.#engine.send('');
  }

  async knows(command: string): Promise<boolean> {
    const isKnown =
      this.#known.get(command) ?? (await this.ask(`known_command ${command}`)) === 'true';
    this.#known.set(command, isKnown);
    return isKnown;
  }

  positionIn(board: Goban, answer: string) {
    const position = parsePoint(board, answer);
    if (!isRefusal(position) && isInside(board, position)) return position;
    throw this.failure(`answered ${quote(answer)}, which is not a point of the board.`);
  }

  /** Ends the program, since it is no longer known what its next line would answer. */
  failure(what: string): GridwrightError {
    this.#engine.close();
    return new GridwrightError(
      'engine-failed',
      `The engine ${quote(this.#engine.command)} ${what}`,
    );
  }
}
