/**
 * Compares backgammon's legal plays with GNU Backgammon's, by the positions that they lead to, and
 * reads some of each list as it writes them. Usage: tsx scripts/check-backgammon.ts [POSITIONS] [GNUBG]
 */
import { execFileSync } from 'node:child_process';
import { backgammon, type BackgammonState } from '../src/games/backgammon/index.js';
import { isRefusal, Random } from '../src/index.js';

const [wanted = '4000', program = '/usr/games/gnubg'] = process.argv.slice(2);
const PLAYS_READ = 5;
const game = backgammon();
const random = new Random(1);

/** Half come from random games, and half have the checkers scattered, which finds odder cases. */
function positions(count: number): BackgammonState[] {
  const found: BackgammonState[] = [];
  for (let state = game.start(); found.length < count;) {
    if (game.outcome(state)) state = game.start();
    const rolls = game.chances?.(state)?.map(({ move }) => move);
    if (!rolls && random.below(4) === 0) found.push(state, { ...state, men: scattered() });
    state = game.apply(state, random.pick(rolls ?? game.legalMoves(state)));
  }
  return found;
}

function scattered(): number[][] {
  const men = [0, 1].map(() => Array.from({ length: 26 }, () => 0));
  for (const [player, own] of men.entries()) {
    const farthest = random.pick([6, 7, 12, 25, 25]);
    for (let left = 15; left > 0;) {
      const isOff = left < 15 && farthest < 8 && random.below(5) === 0;
      const drawn = isOff ? 0 : 1 + random.below(farthest);
      const isHeld = drawn % 25 > 0 && men[1 - player]?.[25 - drawn];
      // Now and then such a checker goes on the bar, in case no point is open.
      if (isHeld && random.below(10) > 0) continue;
      const [point, added] = [isHeld ? 25 : drawn, Math.min(left, 1 + random.below(3))];
      own[point] = (own[point] ?? 0) + added;
      left -= added;
    }
  }
  return men;
}

function commandsFor({ men, turn, dice }: BackgammonState): string {
  const [own = [], other = []] = [men[turn], men[1 - turn]];
  const points = own.slice(1, 25).map((mine, index) => mine - (other[24 - index] ?? 0));
  const board = [own[25], ...points, other[25]].join(' ');
  return `set turn 1\nset board simple ${board}\nset dice ${dice[0]} ${dice[1]}\nhint 9999`;
}

/** Where one of its plays leads, worked out with none of the game's code. */
function played({ men, turn }: BackgammonState, play: string): string {
  const [own = [], other = []] = [men[turn]?.slice(), men[1 - turn]?.slice()];
  for (const run of play.replaceAll('bar', '25').replaceAll('off', '0').split(' ')) {
    const [route = '', times = '1'] = run.split(/[()]/);
    const stops = route.split('/');
    const [from, to] = [parseInt(route), parseInt(stops.at(-1) ?? '')];
    own[from] = (own[from] ?? 0) - Number(times);
    own[to] = (own[to] ?? 0) + Number(times);
    for (const hit of stops.filter((stop) => stop.endsWith('*'))) {
      other[25] = (other[25] ?? 0) + (other[25 - parseInt(hit)] ?? 0);
      other[25 - parseInt(hit)] = 0;
    }
  }
  return (turn ? [other, own] : [own, other]).join();
}

const states = positions(Number(wanted));
const setup = [
  'set player 0 human',
  'set player 1 human',
  'set automatic move off',
  'set display off',
];
const input = [...setup, 'set evaluation chequerplay evaluation plies 0', 'new game'];
const output = execFileSync(program, ['--tty', '--quiet', '--no-rc'], {
  input: `${[...input, ...states.map(commandsFor)].join('\n')}\n`,
  encoding: 'utf8',
  maxBuffer: 2 ** 30,
});
const answers = output.split('The dice have been set to').slice(1);

let [plays, faults] = [0, 0];
for (const [index, state] of states.entries()) {
  const listed = answers[index]?.matchAll(/^ *\d+\. Cube\w+ \d-ply +(.*?) +Eq\./gm) ?? [];
  const texts = Array.from(listed, ([, play = '']) => play);
  const ours = game.legalMoves(state).map((move) => game.apply(state, move).men.join());
  const theirs = texts.length > 0 ? texts.map((play) => played(state, play)) : [state.men.join()];
  const misread = random
    .shuffled(texts)
    .slice(0, PLAYS_READ)
    .filter((play) => {
      const move = game.parseMove(state, play);
      return (
        isRefusal(move) ||
        game.check(state, move) ||
        game.apply(state, move).men.join() !== played(state, play)
      );
    });
  plays += texts.length;
  if (misread.length === 0 && ours.toSorted().join('|') === theirs.toSorted().join('|')) continue;
  faults++;
  console.log(
    `${JSON.stringify(state)}: ${ours.length} plays for ${theirs.length}; misread: ${misread.join(', ')}`,
  );
}
console.log(`${states.length} positions, ${plays} plays, ${faults} disagreements.`);
process.exitCode = faults > 0 ? 1 : 0;
