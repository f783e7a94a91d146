/** The part of rapid-draughts that we call. Its own declarations do not resolve under `nodenext`. */
declare module 'rapid-draughts/english' {
  export interface EnglishDraughtsEngine {
    readonly moves: readonly object[];
    clone(): EnglishDraughtsEngine;
    move(move: object): void;
  }

  interface Game {
    readonly board: readonly { readonly position?: number; readonly piece?: object }[];
  }

  interface Setup {
    readonly board: { readonly light: number; readonly dark: number; readonly king: number };
    readonly player?: 'light' | 'dark';
  }

  interface Move {
    readonly origin: number;
    readonly destination: number;
    readonly captures: readonly number[];
  }

  export const EnglishDraughts: { setup(data: Setup): Game };
  export const EnglishDraughtsEngineFactory: { setup(): EnglishDraughtsEngine };
  export const EnglishDraughtsComputerFactory: {
    alphaBeta(options: { maxDepth: number }): (game: Game) => Promise<Move>;
  };
}
