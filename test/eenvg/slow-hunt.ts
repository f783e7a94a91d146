import fc from 'fast-check';

/** The rules written the obvious way, on copies, with nothing shared with the real ones. */
const same = (first, second) => first.row === second.row && first.col === second.col;

export function slowStart({ board, moves, route, robot, stalker, target }) {
  return {
    board,
    moves,
    route,
    robot,
    stalker,
    target,
    score: board[robot.row][robot.col],
    path: [],
  };
}

export function slowChoices({ moves, robot }) {
  return moves.filter((cell) => {
    const [rows, cols] = [cell.row - robot.row, cell.col - robot.col];
    return !same(cell, robot) && (rows === 0 || cols === 0 || Math.abs(rows) === Math.abs(cols));
  });
}

export function slowEnding(state) {
  if (state.ending) return state.ending;
  if (state.score >= state.target) return 'target-reached';
  return slowChoices(state).some(({ row, col }) => state.board[row][col] > 0)
    ? undefined
    : 'no-positive-move';
}

export function slowRound(state, cell) {
  const board = state.board.map((row) => [...row]);
  board[state.robot.row][state.robot.col] = 0;
  const moves = state.moves.toSpliced(
    state.moves.findIndex((listed) => same(listed, cell)),
    1,
  );
  const score = state.score + board[cell.row][cell.col];
  const moved = { ...state, board, moves, robot: cell, score, path: [...state.path, cell] };
  if (same(cell, state.stalker)) return { ...moved, ending: 'robot-hit-stalker' };
  if (score >= state.target) return { ...moved, ending: 'target-reached' };

  const [stalker = state.stalker, ...route] = state.route;
  const { row, col } = state.stalker;
  if (!same(stalker, state.stalker)) board[row][col] = Math.min(board[row][col], 0);
  const caught = same(stalker, cell) && { score: 0, ending: 'stalker-caught-robot' };
  return { ...moved, stalker, route, ...caught };
}

export function slowGreedy(scenario) {
  let state = slowStart(scenario);
  while (!slowEnding(state)) {
    const worth = ({ row, col }) => state.board[row][col];
    state = slowRound(
      state,
      slowChoices(state).reduce((best, cell) => (worth(cell) > worth(best) ? cell : best)),
    );
  }
  return {
    outcome: slowEnding(state),
    score: state.score,
    path: state.path,
    stalker: state.stalker,
  };
}

export function slowFewestRounds(state) {
  const ending = slowEnding(state);
  if (ending) return ending === 'target-reached' ? 0 : Infinity;
  return (
    1 + Math.min(...slowChoices(state).map((cell) => slowFewestRounds(slowRound(state, cell))))
  );
}

export function scenarios({ largestSide, longestList, highestTarget }) {
  return fc.integer({ min: 2, max: largestSide }).chain((side) => {
    const cell = fc.tuple(fc.nat(side - 1), fc.nat(side - 1)).map(([row, col]) => ({ row, col }));
    const exactly = (item) => fc.array(item, { minLength: side, maxLength: side });
    return fc
      .record({
        board: exactly(exactly(fc.noBias(fc.integer({ min: -3, max: 6 })))),
        moves: fc.noBias(fc.array(cell, { maxLength: longestList, size: 'max' })),
        route: fc.array(cell, { maxLength: 6 }),
        robot: cell,
        stalker: cell,
        target: fc.noBias(fc.integer({ min: -2, max: highestTarget })),
      })
      .filter(({ robot, stalker }) => !same(robot, stalker));
  });
}
