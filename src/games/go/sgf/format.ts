import type { TextInput, TextOptions, Warning } from '../../../index.js';
import {
  recordedGame,
  withoutComments,
  type RecordedGame,
  type RecordFormat,
} from '../../../records/index.js';
import { go, type GoGame, type GoOptions } from '../game.js';
import { Goban } from '../goban.js';
import { koPoint } from '../referee.js';
import { handicapPoints } from '../rule-sets.js';
import { nameOf, setUp, type GoMove, type GoState } from '../state.js';
import { readHeader, type Header } from './header.js';
import { marksOf, moveTree } from './nodes.js';
import { parseGame, unescaped, type Parsed, type SgfNode } from './parse.js';
import { playNode } from './replay.js';
import { splitGames, type GameText } from './split.js';
import { formatSgf, writeStudy } from './write.js';

const SGF_LINE = /^\s*(?:\(\s*)?;\s*[A-Z]{1,2}\[|;\s*[BW]\[[a-t]{0,2}\]/;
/** Properties of the first node that belong to its board, and say nothing of the game. */
const NOT_TAGS = /^(?:[BWC]|A[BWER]|CR|LB|MA|SQ|TR|TB|TW)$/;

/** The Smart Game Format, for the game of Go. */
export const sgfFormat: RecordFormat<GoState, GoMove> = {
  extension: 'sgf',
  evidence: (lines) => withoutComments(lines).filter((line) => SGF_LINE.test(line)).length,
  open: ({ encoding }) => ({
    read: (input) =>
      readSgf(input, { encoding: typeof encoding === 'string' ? encoding : undefined }),
  }),
  write: formatSgf,
};

/** Each game of an SGF file, replayed and judged. `encoding` overrides the file's own `CA`. */
export function* readSgf(input: TextInput, options?: TextOptions): Generator<RecordedGame> {
  for (const text of splitGames(input, options?.encoding)) yield readGame(text);
}

/** Only the root is parsed until more is asked for, so that a long file is listed quickly. */
function readGame(text: GameText): RecordedGame {
  const { source, line } = text;
  const { root } = parseGame(text, true);
  const tags: Record<string, string> = {};
  for (const [name, values] of Object.entries(root.properties)) {
    if (!NOT_TAGS.test(name)) tags[name] = unescaped(values.join(', ')).replace(/\s+/g, ' ').trim();
  }
  const facts = {
    // A faulty game is copied as written, but in UTF-8, and its CA would garble the whole file.
    source: source.replace(/(?<![A-Z])CA\s*\[[\s\w-]*\]/, 'CA[UTF-8]'),
    line,
    players: [tags.PB || 'Black', tags.PW || 'White'],
    event: tags.EV || tags.GN || undefined,
    date: tags.DT || undefined,
    result: tags.RE === '?' ? undefined : tags.RE || undefined,
    winner: winnerOf(tags.RE ?? ''),
  };
  const header = readHeader(tags, line);
  if (typeof header === 'string') {
    const unsupported = { code: 'unsupported-variant', message: header, line, column: text.column };
    const tree = () => moveTree(parseGame(text).root);
    return recordedGame({ ...facts, tree, fault: unsupported, details: { tags } });
  }
  const game = gameOf(header.options);
  // A replay asks for the tree right after the rest. It is then let go, since a list keeps all this.
  let parsed: Parsed | undefined;
  let known: ReturnType<typeof examine> | undefined;
  const examined = () => (known ??= examine(game, header, (parsed ??= parseGame(text))));
  const reckoning = { unknown: header.unknown, result: tags.RE ?? '' };
  return recordedGame({
    ...facts,
    rules: {
      game,
      get start() {
        return examined().start;
      },
      play: (state, node) => playNode(state, node, reckoning),
      position,
      marksOf,
      write: writeStudy,
    },
    tree() {
      const { root: whole } = parsed ?? parseGame(text);
      parsed = undefined;
      return moveTree(whole);
    },
    get fault() {
      return examined().fault;
    },
    get warnings() {
      return [...header.warnings, ...doubtfulText(text, tags.CA), ...examined().warnings];
    },
    get details() {
      return { ...game.settings, handicap: examined().start.terms.handicap, tags };
    },
  });
}

function examine(game: GoGame, header: Header, { root, fault }: Parsed) {
  const nodes = mainLine(root);
  const start = startOf(game, header, nodes);
  return { start, fault, warnings: skippedTurn(nodes, start) };
}

function position(state: GoState): number[] {
  const { rows, cols, key } = state.board;
  return [32 * rows + cols, key | 0, (key / 2 ** 32) | 0, state.turn, koPoint(state) ?? 0];
}

function winnerOf(result: string): RecordedGame['winner'] {
  if (/^(?:0|draw|jigo)$/i.test(result)) return 'draw';
  return /^[BW]\+/i.test(result) ? Number(/^W/i.test(result)) : undefined;
}

const hasFixedPoints = ({ size = 19, rows = size, handicap = 0 }: GoOptions) =>
  handicap < 2 || handicapPoints({ rows, cols: size }, handicap).length === handicap;

const MOST_GAMES_KEPT = 100;
/** By their options, since a file's games have few between them. */
const games = new Map<string, GoGame>();

function gameOf(options: GoOptions): GoGame {
  const key = JSON.stringify(options);
  if (games.size > MOST_GAMES_KEPT) games.clear();
  const game =
    games.get(key) ?? go(hasFixedPoints(options) ? options : { ...options, handicap: 1 });
  games.set(key, game);
  return game;
}

/** A record places its own handicap stones, unless it goes straight to White's first move. */
function startOf(game: GoGame, { options, changes }: Header, nodes: readonly SgfNode[]): GoState {
  const { handicap = 0 } = options;
  const first = nodes.find(({ properties: { AB, B, W } }) => AB ?? B ?? W)?.properties;
  const usual = game.start();
  const terms = { ...usual.terms, ...changes, handicap: handicap < 2 ? 0 : handicap };
  const isUsual = handicap < 2 || (hasFixedPoints(options) && !first?.AB && !first?.B);
  return isUsual ? { ...usual, terms } : setUp(terms, Goban.empty(usual.board), 0);
}

/** A few bytes of Chinese, Japanese or Korean fit several code pages. */
function doubtfulText({ source, line, isGuessed }: GameText, declared?: string): Warning[] {
  const isDoubtful = source.includes('\uFFFD') || (isGuessed && /[\u0080-\uFFFF]{2}/.test(source));
  const cause = source.includes('\uFFFD')
    ? 'Some characters cannot be read'
    : `${declared ? 'The text is not in the encoding that CA names' : 'No CA names the encoding'}, so it was guessed`;
  const message = `${cause}. If the text looks wrong, give --encoding.`;
  return isDoubtful ? [{ code: 'doubtful-encoding', message, line }] : [];
}

/** SGF allows it, but in a real game it means that a move was lost. */
function skippedTurn(nodes: readonly SgfNode[], start: GoState): Warning[] {
  let previous: number | undefined;
  const moves = nodes.filter(
    ({ properties: { B, W, AB, AW, AE, PL } }) => B ?? W ?? AB ?? AW ?? AE ?? PL,
  );
  for (const [index, { properties, line, column }] of moves.entries()) {
    const player = properties.B ? 0 : properties.W && 1;
    if (
      player !== undefined &&
      player === previous &&
      (player === 1 || index >= start.terms.handicap)
    ) {
      return [
        { code: 'out-of-turn', message: `${nameOf(player)} moves twice running.`, line, column },
      ];
    }
    previous = player;
  }
  return [];
}

function mainLine(root: SgfNode): SgfNode[] {
  const nodes = [root];
  for (const {
    children: [next],
  } of nodes)
    if (next) nodes.push(next);
  return nodes;
}
