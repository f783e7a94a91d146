/** The part of rapid-draughts that we call. Its own declarations do not resolve under `nodenext`. */
declare module 'rapid-draughts/english' {
  export interface EnglishDraughtsEngine {
    readonly moves: readonly object[];
    clone(): EnglishDraughtsEngine;
    move(move: object): void;
  }

  export const EnglishDraughtsEngineFactory: { setup(): EnglishDraughtsEngine };
}
