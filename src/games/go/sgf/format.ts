import type { TextInput, TextOptions, Warning } from '../../../index.js';
import {
  recordedGame,
  type ParsedGame,
  type RecordedGame,
  type RecordFormat,
} from '../../../records/index.js';
import { go, type GoOptions } from '../game.js';
import { Goban } from '../goban.js';
import { koPoint } from '../referee.js';
import { handicapPoints } from '../rule-sets.js';
import { nameOf, setUp, type GoMove, type GoState } from '../state.js';
import { readHeader } from './header.js';
import { moveTree } from './nodes.js';
import { parseGame, unescaped, type SgfNode } from './parse.js';
import { playNode } from './replay.js';
import { splitGames, type GameText } from './split.js';
import { formatSgf, writeStudy } from './write.js';

const SGF_LINE = /^\s*\(?\s*;\s*[A-Z]{1,2}\[|;\s*[BW]\[[a-t]{0,2}\]/;
/** Properties of the first node that belong to its board, and say nothing of the game. */
const NOT_TAGS = /^(?:[BWC]|A[BWER]|CR|LB|MA|SQ|TR|TB|TW)$/;

/** The Smart Game Format, for the game of Go. */
export const sgfFormat: RecordFormat<GoState, GoMove> = {
  extension: 'sgf',
  evidence: (firstLines) => firstLines.filter((line) => SGF_LINE.test(line)).length,
  open: ({ encoding }) => ({
    read: (input) =>
      readSgf(input, { encoding: typeof encoding === 'string' ? encoding : undefined }),
  }),
  write: formatSgf,
};

/** Each game of an SGF file, replayed and judged. `encoding` overrides the file's own `CA`. */
export function* readSgf(input: TextInput, options?: TextOptions): Generator<RecordedGame> {
  for (const text of splitGames(input, options?.encoding)) yield readGame(text, options?.encoding);
}

function readGame(text: GameText, encoding?: string): RecordedGame {
  const { source, line } = text;
  const { root, fault } = parseGame(text);
  const tags: Record<string, string> = {};
  for (const [name, values] of Object.entries(root.properties)) {
    if (!NOT_TAGS.test(name)) tags[name] = unescaped(values.join(', ')).replace(/\s+/g, ' ').trim();
  }
  const facts: ParsedGame<GoState, GoMove> = {
    // A faulty game is copied as written, but in UTF-8, and its CA would garble the whole file.
    source: source.replace(/(?<![A-Z])CA\s*\[[\s\w-]*\]/, 'CA[UTF-8]'),
    line,
    players: [tags.PB || 'Black', tags.PW || 'White'],
    event: tags.EV || tags.GN || undefined,
    date: tags.DT || undefined,
    result: tags.RE === '?' ? undefined : tags.RE || undefined,
    winner: winnerOf(tags.RE ?? ''),
    tree: freshTrees(text),
  };
  const header = readHeader(tags, line);
  if (typeof header === 'string') {
    const unsupported = { code: 'unsupported-variant', message: header, line, column: text.column };
    return recordedGame({ ...facts, fault: unsupported, details: { tags } });
  }
  const { game, start } = gameOf(header.options, root);
  const doubts = [...doubtfulText(text, encoding ?? tags.CA), ...skippedTurn(root, start)];
  return recordedGame({
    ...facts,
    fault,
    rules: { game, start, play: playNode, position, write: writeStudy },
    warnings: [...header.warnings, ...doubts],
    details: { ...game.settings, handicap: start.terms.handicap, tags },
  });
}

function position(state: GoState): number[] {
  const { size, key } = state.board;
  return [size, key | 0, (key / 2 ** 32) | 0, state.turn, koPoint(state) ?? 0];
}

/** Apart from `readGame`, so that it holds on to the text alone. */
function freshTrees(text: GameText) {
  return () => moveTree(parseGame(text).root);
}

function winnerOf(result: string): RecordedGame['winner'] {
  if (/^(?:0|draw|jigo)$/i.test(result)) return 'draw';
  return /^[BW]\+/i.test(result) ? Number(/^W/i.test(result)) : undefined;
}

/** A record places its own handicap stones, unless it goes straight to White's first move. */
function gameOf({ size = 19, handicap = 0, ...options }: GoOptions, root: SgfNode) {
  const isFixed = handicap < 2 || handicapPoints(size, handicap).length === handicap;
  const game = go({ ...options, size, handicap: isFixed ? handicap : 1 });
  const first = mainLine(root).find(({ properties: { AB, B, W } }) => AB ?? B ?? W)?.properties;
  if (isFixed && !first?.AB && !first?.B) return { game, start: game.start() };
  const terms = { ...game.start().terms, handicap: handicap < 2 ? 0 : handicap };
  return { game, start: setUp(terms, Goban.empty(size), 0) };
}

function doubtfulText({ source, line }: GameText, encoding?: string): Warning[] {
  // What Chinese, Japanese or Korean turns into when it is read as a European code page.
  const isDoubtful = encoding
    ? source.includes('\uFFFD')
    : /[\u0080-\u25FF]{3}|\uFFFD/.test(source);
  const cause = encoding ? 'Some characters cannot be read' : 'No CA names the encoding';
  const message = `${cause}. If the text looks wrong, give --encoding.`;
  return isDoubtful ? [{ code: 'doubtful-encoding', message, line }] : [];
}

/** SGF allows it, but in a real game it means that a move was lost. */
function skippedTurn(root: SgfNode, start: GoState): Warning[] {
  let previous: number | undefined;
  const moves = mainLine(root).filter(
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
