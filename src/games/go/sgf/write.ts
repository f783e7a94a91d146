import { GridwrightError, Match, standings, type Outcome, type Size } from '../../../index.js';
import { MoveNode, type MatchFacts, type Study } from '../../../records/index.js';
import type { GoGame } from '../game.js';
import { rounded, scoreOf } from '../score.js';
import type { GoMove, GoState } from '../state.js';
import { RULE_NAMES } from './header.js';
import { PASS, PLAYED_ON, propertiesOf, RECORDED_MOVE, writeMove, writePoint } from './nodes.js';
import { escaped, type Properties } from './parse.js';

/** What an ending off the board is called after `B+`. */
const ENDINGS: Readonly<Record<string, string>> = { resigned: 'R', 'out-of-time': 'T' };

export function writeStudy(study: Study<GoState, GoMove>): string {
  const { root, rules } = study;
  const heading = study.hasOtherLine ? withResultAsNote(propertiesOf(root)) : propertiesOf(root);
  return writeTree(root, heading, rules.start.board, (node) => {
    const [, color, value = ''] = RECORDED_MOVE.exec(node.move ?? '') ?? [];
    if (color) return `${color}[${PASS.test(value) ? '' : value.trim()}]`;
    // Added on the study board, in the game's own notation.
    const { player = 0, move } = node.move ? study.stepAt(node) : {};
    return move && writeMove(player, move);
  });
}

/** A match as SGF, with the players, event, date and outcome that `facts` gives. */
export function formatSgf(
  game: GoGame,
  match: Match<GoState, GoMove>,
  facts: Partial<MatchFacts> = {},
): string {
  if (!(match instanceof Match)) {
    throw new GridwrightError(
      'bad-option',
      'A match follows the game. Write: formatSgf(game, match)',
    );
  }
  const { board, terms, turn } = game.start();
  const { state } = match;
  const outcome = facts.outcome ?? state.outcome;
  const written = (points: readonly number[]) =>
    points.map((point) => writePoint(board.positionOf(point)));
  const stonesOf = (player: number) =>
    written(board.points.filter((point) => board.get(point) === player));
  const tags = {
    KM: String(terms.komi),
    HA: terms.handicap > 0 ? String(terms.handicap) : undefined,
    RU: RULE_NAMES.find(([rules]) => rules === game.settings?.rules)?.[1],
    PB: facts.players?.[0],
    PW: facts.players?.[1],
    EV: facts.event,
    DT: facts.date,
    RE: outcome && resultOf(game, outcome),
    PL: turn === 1 ? 'W' : undefined,
  };
  const data: Properties = { AB: stonesOf(0), AW: stonesOf(1) };
  for (const [name, text] of Object.entries(tags)) if (text) data[name] = [escaped(text)];

  const root = new MoveNode({ data });
  let node = root;
  for (const { before, move } of match.history) {
    if (!before.counting) node = node.add({ move: writeMove(before.turn, move) });
    else if (move === 'play on' && !before.formerCount) node.data = { [PLAYED_ON]: [''] };
  }
  if (state.outcome?.scores) {
    const { territory } = scoreOf(state);
    const ownedBy = (player: number) =>
      written(board.points.filter((point) => territory.get(point) === player));
    node.data = { TB: ownedBy(0), TW: ownedBy(1) };
  }
  return writeTree(root, data, board, ({ move }) => move);
}

function withResultAsNote({ RE, ...others }: Properties): Properties {
  if (!RE) return others;
  const note = `The game as it was played ended ${RE.join()}.`;
  return { ...others, GC: [[...(others.GC ?? []), note].join('\n')] };
}

function resultOf(game: GoGame, outcome: Outcome): string {
  const { winner, reason, scores } = outcome;
  const isVoid = reason === 'repetition' || standings(game, outcome)[0]?.result === 'none';
  if (winner === undefined) return isVoid ? 'Void' : '0';
  const margin = scores && rounded(Math.max(...scores) - Math.min(...scores));
  return `${winner === 0 ? 'B' : 'W'}+${ENDINGS[reason] ?? margin ?? 'F'}`;
}

/** FF[4] in UTF-8, with a node on each line and brackets only where the game branches. */
function writeTree(
  root: MoveNode,
  heading: Properties,
  { rows, cols }: Size,
  moveOf: (node: MoveNode) => string | undefined,
): string {
  const header = {
    FF: ['4'],
    GM: ['1'],
    CA: ['UTF-8'],
    SZ: [rows === cols ? `${cols}` : `${cols}:${rows}`],
  };
  const parts: string[] = [];
  const waiting: (MoveNode | string)[] = [')\n', root, '('];
  for (let node = waiting.pop(); node; node = waiting.pop()) {
    if (typeof node === 'string') {
      parts.push(node);
      continue;
    }
    const properties = node === root ? { ...header, ...heading, ...header } : propertiesOf(node);
    const listed = Object.entries(properties).map(([name, values]) =>
      values.length > 0 ? `${name}[${values.join('][')}]` : '',
    );
    parts.push(`;${moveOf(node) ?? ''}${listed.join('')}`);
    for (const child of node.children.toReversed()) {
      waiting.push(...(node.children.length > 1 ? [')', child, '\n('] : [child, '\n']));
    }
  }
  return parts.join('');
}
