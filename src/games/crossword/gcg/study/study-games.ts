/** Finds the words that a record is studied with. */
import type { Host } from '../../../../core/game/host.js';
import { printable, quote } from '../../../../core/text/wording.js';
import { formatCgp } from '../../cgp.js';
import { findFile, openLeaves, openLexicon, type ForTiles } from '../../files.js';
import { crossword } from '../../game.js';
import { emptyLexicon, stemOf, type Lexicon } from '../../lexicon/lexicon.js';
import { isEmptyBoard } from '../../rules/board.js';
import { isEnglish } from '../../tiles/tile-sets.js';
import type { ChallengeGame } from '../../types.js';
import { pragmaNamed, pragmasOf } from '../pragmas.js';
import type { ReplayedGame } from '../read.js';

/** The files that the user named. */
interface Chosen {
  readonly tiles?: string;
  readonly lexicon?: string;
  readonly leaves?: string;
}

export interface StudyGame {
  readonly game: ChallengeGame;
  /** Why the words are not those that the game was played with. */
  readonly caveat?: string;
}

export class StudyGames {
  readonly #host: Host;
  readonly #chosen: Chosen;
  readonly #lexicons = new Map<string | undefined, ForTiles<Lexicon> | undefined>();

  constructor(host: Host, chosen: Chosen, chosenLexicon: ForTiles<Lexicon> | undefined) {
    this.#host = host;
    this.#chosen = chosen;
    this.#lexicons.set(chosen.lexicon, chosenLexicon);
  }

  /** What the user did not choose is sought by the record's `#lexicon`, beside it and then here. */
  async gameFor(
    { game: record, equipment, start }: ReplayedGame,
    recordFile = '',
  ): Promise<StudyGame> {
    const { layout, tileSet } = equipment;
    const name = pragmaNamed(pragmasOf(record.entries), 'lexicon')?.text;
    const folders = [/^(.+)[/\\]/.exec(recordFile)?.[1] ?? '.', '.'];
    const find = async (...endings: string[]) =>
      name ? findFile(this.#host, folders, name, endings) : undefined;
    const file = this.#chosen.lexicon ?? (await find('kwg', 'lexicon', 'txt'));
    const leavesFile = this.#chosen.leaves ?? (await find('klv2'));
    const hasWords = file !== undefined || isEnglish(tileSet);

    const { board, racks } = start.state;
    const position = formatCgp(equipment.write.state(start.state));
    const game = crossword({
      lexicon: hasWords ? (await this.#open(file))(tileSet) : emptyLexicon(tileSet),
      leaves:
        leavesFile === undefined ? undefined : (await openLeaves(this.#host, leavesFile))(tileSet),
      layout,
      tileSet,
      players: racks.length,
      position: isEmptyBoard(board) ? undefined : position,
      challenge: 'void',
      ending: 'tournament',
    });
    const files = Object.entries({ tiles: this.#chosen.tiles, lexicon: file, leaves: leavesFile });
    const settings = {
      ...Object.fromEntries(files.filter(([, given]) => given)),
      ...game.settings,
    };
    return { game: { ...game, settings }, caveat: caveatFor(name, file, hasWords) };
  }

  async #open(file: string | undefined): Promise<ForTiles<Lexicon>> {
    const lexicon = this.#lexicons.get(file) ?? (await openLexicon(this.#host, file));
    this.#lexicons.set(file, lexicon);
    return lexicon;
  }
}

function caveatFor(
  name: string | undefined,
  file: string | undefined,
  hasWords: boolean,
): string | undefined {
  const advice = name
    ? `Give ${printable(name)}.kwg, or a list of its words, as the lexicon.`
    : 'Give one as the lexicon.';
  if (!hasWords) return `No word list for these tiles is at hand, so no move is judged. ${advice}`;
  if (!name || stemOf(file ?? '').toLowerCase() === name.toLowerCase()) return undefined;
  const judged = `This game was played with ${quote(name)}, but it is judged by another list`;
  return file ? `${judged}, ${quote(stemOf(file))}.` : `${judged}, the built-in one. ${advice}`;
}
