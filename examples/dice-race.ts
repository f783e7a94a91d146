import { at, defineGame, makeGame, type Scene } from 'gridwright';

/** A turn is a roll, the die's answer, and then a choice of what to do with it. */
type Move = 'roll' | 'run' | 'shove' | number;

interface State {
  readonly places: readonly number[];
  readonly turn: number;
  /** `falling` between the roll and its result. */
  readonly die?: number | 'falling';
}

const NAMES = ['Red', 'Blue', 'Green'];
const FACES = [1, 2, 3, 4, 5, 6].map((move) => ({ move, weight: 1 }));

function diceRace(length: number) {
  const goal = length - 1;
  const landing = ({ places, turn, die }: State) =>
    Math.min(goal, (places[turn] ?? 0) + Number(die));

  return makeGame<State, Move>({
    name: 'dice-race',
    players: NAMES,
    start: () => ({ places: NAMES.map(() => 0), turn: 0 }),
    chances: ({ die }) => (die === 'falling' ? FACES : undefined),
    legalMoves(state) {
      if (state.die === undefined) return ['roll'];
      return state.places.includes(landing(state)) ? ['run', 'shove'] : ['run'];
    },
    apply(state, move) {
      if (move === 'roll') return { ...state, die: 'falling' };
      if (typeof move === 'number') return { ...state, die: move };
      const to = landing(state);
      const shoved = state.places.map((place) =>
        move === 'shove' && place === to ? to - 1 : place,
      );
      return { places: shoved.with(state.turn, to), turn: (state.turn + 1) % NAMES.length };
    },
    outcome: ({ places }) => (places.includes(goal) ? { winner: places.indexOf(goal) } : undefined),
    // A roll has no squares, so it is a button. The other two share a path, so they open a chooser.
    pathOf: (state, move) =>
      move === 'run' || move === 'shove'
        ? [at(0, state.places[state.turn] ?? 0), at(0, landing(state))]
        : [],
    labelOf: (_state, move) =>
      ({ roll: 'Roll', run: 'Share the square' })[String(move)] ?? 'Shove them back',
    scene: ({ places, die }): Scene => ({
      rows: 1,
      cols: length,
      rowLabels: [],
      pieces: places.map((place, player) => ({
        ...at(0, place),
        type: 'pawn',
        color: NAMES[player]?.toLowerCase(),
      })),
      dice: typeof die === 'number' ? [{ value: die }] : [],
    }),
  });
}

export default defineGame({
  name: 'dice-race',
  title: 'Dice race',
  summary: 'Three pawns, one die and a shove',
  howToPlay: [
    'Roll, then run. The first pawn to the far end wins.',
    'Where you land on others, you may shove them back a square.',
  ],
  options: {
    length: { type: 'integer', help: 'squares in the track', min: 4, max: 20, default: 12 },
  },
  create: ({ length }) => diceRace(length),
});
