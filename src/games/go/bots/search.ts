/**
 * Monte Carlo tree search for Go. Plain playouts are too few to rank hundreds of moves, so a move
 * starts with a guess at its worth, and learns from every playout that made it later on (RAVE).
 */
import { Deadline, mctsBot, type Budget, type Choice } from '../../../bots/index.js';
import { Random } from '../../../index.js';
import { EMPTY } from '../goban.js';
import { brokenRule } from '../referee.js';
import { areaKomi, scoreOf } from '../score.js';
import type { GoMove, GoState } from '../state.js';
import { hasUsualRules, type GoGame } from '../game.js';
import { withCounting, type GoBot } from './marking.js';
import { Ownership, PASS, Playout } from '../playout.js';

const VISITS_BEFORE_GROWING = 8;
const PLAYOUTS_A_PLY = 1000;
/** What a guess weighs, in playouts. */
const GUESS_WEIGHT = 12;
/** The visits at which a move's own results count as much as those borrowed from elsewhere. */
const RAVE_BALANCE = 1500;
/** Ownership above this leaves nothing to play for. */
const SETTLED = 0.7;

class Node {
  readonly point: number;
  readonly guess: number;
  visits = 0;
  reward = 0;
  lead = 0;
  laterVisits = GUESS_WEIGHT;
  laterReward = GUESS_WEIGHT / 2;
  children: Node[] | undefined;

  constructor(point: number, guess = 0) {
    this.point = point;
    this.guess = guess;
  }

  get promise(): number {
    const own = (this.reward + GUESS_WEIGHT / 2) / (this.visits + GUESS_WEIGHT);
    const trust =
      this.laterVisits / (this.laterVisits + this.visits * (1 + this.laterVisits / RAVE_BALANCE));
    const mixed = (trust * this.laterReward) / this.laterVisits + (1 - trust) * own;
    return mixed + this.guess * Math.sqrt(GUESS_WEIGHT / (this.visits + GUESS_WEIGHT));
  }
}

/**
 * A bot that fills no eye of its own, and passes when nothing is left. Its values are in points. Its
 * playouts know only the usual rules, so for a variant this is the general `mctsBot`.
 */
export function goBot(game: GoGame): GoBot {
  if (!hasUsualRules(game)) return withCounting(game, mctsBot(game));
  return withCounting(game, {
    name: 'mcts',
    choose: (state, budget = {}) => search(state, budget),
  });
}

async function search(state: GoState, budget: Budget): Promise<Choice<GoMove>> {
  const random = new Random(budget.seed ?? 0);
  const deadline = new Deadline(budget);
  const ownership = new Ownership(state.board);
  const root = new Node(PASS);
  const moves = childrenOf(new Playout(state)).filter(
    ({ point }) => point === PASS || !brokenRule(state, point),
  );
  root.children = moves.length > 0 ? random.shuffled(moves) : [new Node(PASS)];

  const most = budget.iterations ?? (budget.depth ?? Infinity) * PLAYOUTS_A_PLY;
  do {
    explore(state, root, ownership, random);
    await deadline.breathe();
  } while (root.visits < most && !deadline.expired);

  const isUseful = usefulPoints(state, ownership);
  const useful = root.children.filter(({ point }) => point !== PASS && isUseful(point));
  const ranked = useful.toSorted(
    (one, other) => other.visits - one.visits || other.promise - one.promise,
  );
  const average = -root.lead / root.visits;
  let value = Infinity;
  const lines = ranked.slice(0, budget.lines ?? 1).map(({ point, lead, visits }) => {
    // A few lucky playouts must not lift a move above those that were tried more.
    value = Math.min(value, (lead + GUESS_WEIGHT * average) / (visits + GUESS_WEIGHT));
    return lineOf(state.board.positionOf(point), value);
  });
  const [best = lineOf('pass', average)] = lines;
  return { ...best, depth: 1, iterations: root.visits, lines: budget.lines ? lines : undefined };
}

function lineOf(move: GoMove, lead: number) {
  return { move, value: Math.round(10 * lead) / 10, line: [move] };
}

/** One playout: down the tree, on to the end, and its result back up. */
function explore(state: GoState, root: Node, ownership: Ownership, random: Random): void {
  const playout = new Playout(state);
  const path = [root];
  for (let node = root; node.children;) {
    node = mostPromising(node.children);
    playout.play(node.point);
    path.push(node);
    if (node.visits >= VISITS_BEFORE_GROWING && node.point !== PASS)
      node.children ??= childrenOf(playout);
  }
  const blackLead = ownership.add(playout.finish(random)) - areaKomi(state.terms);

  for (const [ply, node] of path.entries()) {
    const toMove = (state.turn + ply) % 2;
    const lead = toMove === 0 ? blackLead : -blackLead;
    // The margin counts a little, or a game that is won or lost anyway would be played at random.
    const reward = 0.5 + 0.3 * Math.sign(lead) + 0.2 * Math.tanh(lead / (3 * state.board.size));
    node.visits++;
    node.reward += 1 - reward;
    node.lead -= lead;
    for (const child of node.children ?? []) {
      if (playout.firstPlayer[child.point] !== toMove) continue;
      child.laterVisits++;
      child.laterReward += reward;
    }
  }
}

function mostPromising(nodes: readonly Node[]): Node {
  return nodes.reduce((best, node) => (node.promise > best.promise ? node : best));
}

function childrenOf(playout: Playout): Node[] {
  const { points } = playout.board;
  const urgent = points.flatMap((stone) => playout.answerToAtari(stone) ?? []);
  const playable = points.filter((point) => playout.judge(point) !== 'barred');
  if (playable.length === 0) return [new Node(PASS)];
  return playable.map((point) => new Node(point, guessAt(playout, point, urgent)));
}

/** What a beginner is taught: mind ataris, answer nearby, and open on the third or fourth line. */
function guessAt(playout: Playout, point: number, urgent: readonly number[]): number {
  const { board, last } = playout;
  const { row, col } = board.positionOf(point);
  const distanceTo = (other: number) => {
    const there = board.positionOf(other);
    return Math.abs(there.row - row) + Math.abs(there.col - col);
  };
  const fromEdges = [Math.min(row + 1, board.rows - row), Math.min(col + 1, board.cols - col)];
  const line = Math.min(...fromEdges);
  const nearby = board.group(point, (next) => board.get(next) <= EMPTY && distanceTo(next) <= 2);

  let guess = Math.min(0.3, 0.15 * urgent.filter((move) => move === point).length);
  if (playout.judge(point) === 'in-atari') guess -= 0.2;
  if (playout.isContact(point)) guess += 0.04;
  if (last !== PASS && distanceTo(last) <= 3) guess += 0.12 - 0.025 * distanceTo(last);
  if (line === 1) guess -= 0.05;
  if (nearby.some((next) => board.get(next) !== EMPTY)) return guess;
  if (line <= 2) return guess - 0.2;
  const isCorner = Math.max(...fromEdges) <= 4;
  return guess + (line <= 4 && board.size > 9 ? (isCorner ? 0.25 : 0.12) : 0);
}

/** Leaves out settled territory, and every point if a pass would end the game in a win. */
function usefulPoints(state: GoState, ownership: Ownership): (point: number) => boolean {
  const { board, turn, terms, dispute, passes } = state;
  // Where dead stones cannot simply be marked, they have to be captured.
  const dead = terms.scoredAsItStands || dispute ? [] : ownership.deadStones(board);
  const { territory, lead } = scoreOf(state, dead);
  const isSettled = (point: number) => {
    const owner = territory.get(point);
    return owner !== undefined && ownership.of(point, owner) > SETTLED;
  };
  const open = board.points.filter((point) => board.get(point) === EMPTY && !isSettled(point));
  const isWon = passes % 2 === 1 && (turn === 0 ? lead > 0 : lead < 0) && open.length <= board.size;
  return (point) => !isWon && !isSettled(point);
}
