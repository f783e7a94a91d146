import type { ChallengeGame, ChallengeMove, CrosswordState } from '../src/games/crossword/index.js';
import { Random, type Match } from '../src/index.js';

/** Plays a match to its end with phonies, exchanges, and challenges both good and bad. */
export function playWithBluffs(
  game: Pick<ChallengeGame, 'outcome' | 'plays' | 'scene'>,
  match: Pick<Match<CrosswordState, ChallengeMove>, 'play' | 'seed' | 'state'>,
): void {
  const random = new Random(match.seed);
  while (!game.outcome(match.state)) {
    const [best] = game.plays(match.state, 1);
    const rack = game.scene(match.state, match.state.turn).areas?.[0]?.pieces ?? [];
    const tiles = best?.word.match(/\[.*?]|./g) ?? [];
    const wishes: ChallengeMove[] = [];
    if (random.below(3) === 0) wishes.push({ kind: 'challenge' });
    if (random.below(12) === 0) wishes.push({ kind: 'exchange', tiles: random.pick(rack).type });
    if (best && random.below(4) === 0)
      wishes.push({ ...best, word: random.shuffled(tiles).join('') });
    wishes.push(...(best ? [best] : []), { kind: 'pass' });
    wishes.some((move) => match.play(move).ok);
  }
}
