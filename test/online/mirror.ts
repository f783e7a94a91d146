/** The secrets of a crossword table, read from the host's own file. */
import Database from 'libsql';
import { expect } from 'vitest';
import { preferredOptions } from '../../src/core/game/options.js';
import crosswordDefinition from '../../src/games/crossword/definition.js';
import { createGame, Match } from '../../src/index.js';
import { fileHost } from '../../src/node/index.js';

export const crosswordGame = await createGame(
  crosswordDefinition,
  preferredOptions(crosswordDefinition.options, 0),
  fileHost,
);

export function mirrorOf(data: string, link: string) {
  const rows = new Database(data)
    .prepare('SELECT entry FROM entries WHERE table_id = ? ORDER BY position')
    .all(new URL(link).hash.split('/')[1]);
  const [opening, ...entries] = rows.map((row) => JSON.parse((row as { entry: string }).entry));
  const match = Match.load(crosswordGame, opening.deal);
  for (const { type, text } of entries) if (type === 'move') match.playText(text);
  return { opening, match };
}

/** Checks each frame that `seat` was sent while the game was on, and returns how many there were. */
export function expectNoSecrets(
  frames: readonly string[],
  seat: number | undefined,
  { opening, match }: ReturnType<typeof mirrorOf>,
) {
  const states = [match.start, ...match.history.map(({ after }) => after)];
  const spelled = (tiles: Iterable<string>) => [...tiles].toSorted().join('');
  const inPlay = frames.filter((frame) => !frame.includes('"outcome"'));
  for (const frame of inPlay) {
    expect(frame).not.toMatch(/"(seed|deal|bag|racks|ticket|secret)"|"draws":\[/);
    expect(frame).not.toContain(String(opening.deal.seed));
    expect(frame).not.toContain(opening.deal.draws.slice(0, 8).join());
    const state = states[Number(/"plies":(\d+)/.exec(frame)?.[1] ?? 0)]!;
    const hidden = [state.bag, ...state.racks.filter((_, player) => player !== seat)];
    // A few letters could be met by chance, in a word that was played.
    for (const tiles of hidden.filter(({ length }) => length >= 6))
      expect(frame).not.toContain(tiles);
    const racks = [...frame.matchAll(/"rack":(\[.*?\])/g)].map(([, rack]) =>
      spelled(JSON.parse(rack!).map(({ letter }) => letter)),
    );
    for (const rack of racks)
      expect(rack).toBe(spelled(state.racks[seat ?? -1] ?? 'no rack at all'));
  }
  return inPlay.length;
}
