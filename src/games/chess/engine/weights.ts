/** Written by scripts/chess/fit.ts. evaluation.ts says what each term counts. */
// prettier-ignore
export const WEIGHTS = {
  material: {
    full: [80, 320, 330, 450, 950],
    bare: [105, 310, 330, 550, 1000],
  },
  rank: {
    full: [0, 0, 0, 2, 8, 20, 40, 0, -20, -5, 5, 12, 20, 25, 5, -40, -12, 5, 8, 8, 8, 8, 0, -15, 0, -8, -5, -5, 0, 5, 20, 10, 0, 3, 0, 0, 0, 0, 0, 0, 25, 0, -30, -50, -60, -60, -60, -60],
    bare: [0, 0, 0, 0, 5, 15, 30, 0, -20, -10, 0, 10, 10, 5, -5, -15, -8, -5, 0, 4, 4, 4, 0, 0, 0, 0, 0, 4, 6, 6, 12, 8, -15, -10, 0, 8, 12, 12, 12, 8, -35, -12, 0, 10, 20, 25, 15, -10],
  },
  file: {
    full: [-8, 0, 0, 4, -15, -3, 4, 8, -3, 3, 0, 0, -5, -3, 3, 8, -3, 0, 0, 0, 15, 30, 0, -15],
    bare: [3, 3, 0, -3, -15, -5, 4, 10, -5, 0, 2, 4, 0, 0, 0, 0, -8, 0, 4, 8, -25, -3, 8, 12],
  },
  centrePawn: {
    full: [-10, 0, 12, 10, 5, 0],
    bare: [0, 0, 0, 0, 0, 0],
  },
  passed: {
    full: [0, 0, 0, 12, 30, 60],
    bare: [0, 5, 15, 30, 55, 90],
  },
  passedBlocked: {
    full: [-3],
    bare: [-9],
  },
  passedKings: {
    full: [0, 0],
    bare: [-3, 6],
  },
  connected: {
    full: [2, 7, 7, 12, 25, 40],
    bare: [0, 4, 4, 10, 25, 40],
  },
  weakPawn: {
    full: [-8, -4, -8],
    bare: [-8, -5, -18],
  },
  mobility: {
    full: [5, 4, 3, 1],
    bare: [4, 4, 4, 4],
  },
  cramped: {
    full: [-4, -4, -4, -4],
    bare: [-6, -6, -6, -6],
  },
  bishopPair: {
    full: [25],
    bare: [45],
  },
  outpost: {
    full: [20, 15],
    bare: [10, 5],
  },
  openFile: {
    full: [28, 12],
    bare: [6, 6],
  },
  shelter: {
    full: [-18, 10, 2, -6],
    bare: [0, 0, 0, 0],
  },
  kingAttack: {
    full: [6, 6, 8, 7],
    bare: [0, 0, 0, 0],
  },
  kingAttackers: {
    full: [0, 0, 15, 45, 80],
    bare: [0, 0, 0, 0, 0],
  },
  threats: {
    full: [-40, 30, 6],
    bare: [-30, 20, 10],
  },
  tempo: {
    full: [12],
    bare: [8],
  },
};
