/** The secrets of a crossword table, read from the host's own file. */
import Database from 'libsql';
import { expect } from 'vitest';
import { preferredOptions } from '../../src/core/game/options.js';
import crosswordDefinition from '../../src/games/crossword/definition.js';
import { createGame, Match } from '../../src/index.js';
import { patched } from '../../src/online/client/patch.js';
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

/** A client's frames, with any update in one unquoted, and the snapshot that it leads to. */
export function snapshotsIn(frames: readonly string[]) {
  let snapshot;
  return frames.map((frame) => {
    const [first, second] = JSON.parse(/^\d*(\[.*)/s.exec(frame)?.[1] ?? '[]');
    const text = first === 'update' ? second : first?.update;
    const update = text && JSON.parse(text);
    if (update) snapshot = update.snapshot ?? patched(snapshot, update.patch);
    return {
      frame: text ? frame.replace(JSON.stringify(text), () => text) : frame,
      update,
      snapshot,
    };
  });
}

export function rackIn(scene): string[] | undefined {
  const rack = scene?.areas?.find(({ name }) => name === 'rack');
  return rack?.pieces.map(({ type }) => type);
}

/** Checks each frame that `seat` was sent while the game was on, and returns how many there were. */
export function expectNoSecrets(
  frames: readonly string[],
  seat: number | undefined,
  { opening, match }: ReturnType<typeof mirrorOf>,
) {
  const states = [match.start, ...match.history.map(({ after }) => after)];
  const spelled = (tiles: Iterable<string>) => [...tiles].toSorted().join('');
  const inPlay = snapshotsIn(frames).filter(({ snapshot }) => !snapshot?.status.outcome);
  for (const { frame, snapshot } of inPlay) {
    expect(frame).not.toMatch(/"(seed|deal|bag|racks|ticket|secret)":|"draws":\[/);
    expect(frame).not.toContain(String(opening.deal.seed));
    expect(frame).not.toContain(opening.deal.draws.slice(0, 8).join());
    const state = states[snapshot?.status.plies ?? 0]!;
    const hidden = [state.bag, ...state.racks.filter((_, player) => player !== seat)];
    // A few letters could be met by chance, in a word that was played.
    for (const tiles of hidden.filter(({ length }) => length >= 6))
      expect(frame).not.toContain(tiles);
    const rack = rackIn(snapshot?.scene);
    if (rack) expect(spelled(rack)).toBe(spelled(state.racks[seat ?? -1] ?? 'no rack at all'));
  }
  return inPlay.length;
}
