import { GridwrightError } from '../../../base/error.js';
import { Match } from '../../../game/match.js';
import type { Player } from '../../../game/rules.js';
import { parseSavedMatch } from '../../../game/saved-match.js';
import type { OpenedGame } from '../../../definition/open.js';
import { capitalise, quote } from '../../../text/wording.js';
import { openPlayableKit } from '../host.js';
import { badStoredState } from '../storage/stored-item.js';
import { LEVELS, offers, type Level, type Offer } from './catalogue.js';

/** What the form for a new game holds. */
export interface Setup {
  readonly offer: Offer;
  readonly variant: string;
  /** Left out when people play each other. */
  readonly level?: Level;
  readonly side: Player;
}

/** A game in progress, and who is playing it. */
export interface Sitting extends Setup {
  readonly kit: OpenedGame;
  readonly match: Match<unknown, unknown>;
}

export const FIRST_SETUP: Setup = {
  offer: offers[0],
  variant: 'english',
  level: 'casual',
  side: 0,
};

export async function newSitting(setup: Setup, seed: number): Promise<Sitting> {
  const { offer, variant, level, side } = setup;
  const settings = offer.hasVariants ? { variant } : (offer.deal?.(seed) ?? {});
  const kit = await openPlayableKit(offer.name, settings);
  const opponent = offer.levels && level ? { level, side } : { side: 0 };
  return { offer, variant, ...opponent, kit, match: new Match(kit.game, { seed }) };
}

/** The text of a saved match, with the opponent in its `extra`. */
export function saveSitting({ match, level, side }: Sitting): string {
  return match.save({ level, side });
}

export async function resumeSitting(stored: unknown): Promise<Sitting> {
  if (typeof stored !== 'string') throw badStoredState();
  const saved = parseSavedMatch(stored);
  const offer = offers.find(({ name }) => name === saved.game);
  if (!offer) throw new GridwrightError('unknown-game', `${quote(saved.game)} is not played here.`);
  const { level: levelName, side = 0 } = saved.extra ?? {};
  const level = offer.levels && LEVELS.find((name) => name === levelName);
  if (level !== levelName || (side !== 0 && side !== 1)) throw badStoredState();

  const kit = await openPlayableKit(saved.game, saved.settings);
  const { variant } = saved.settings;
  return {
    offer,
    variant: typeof variant === 'string' ? variant : FIRST_SETUP.variant,
    level,
    side,
    kit,
    match: Match.load(kit.game, saved),
  };
}

export function titleOf({ offer, variant }: Setup): string {
  return offer.hasVariants ? `${capitalise(variant)} ${offer.name}` : offer.title;
}

/** Who plays each side. */
export function namesOf({ kit, level, side }: Sitting): readonly string[] {
  if (!level) return kit.game.players;
  return kit.game.players.map((_, player) =>
    player === side ? 'You' : `${capitalise(level)} bot`,
  );
}

/** Whether the board must be turned for the person's pieces to start at the bottom. */
export function startsFlipped({ offer, kit: { game }, match, side }: Sitting): boolean {
  if (!offer.hasSides) return false;
  const start = game.start(match.seed);
  const scene = game.scene(start);
  const [move] = game.legalMoves(start);
  const [origin] = move === undefined ? [] : (game.pathOf?.(start, move) ?? []);
  return origin !== undefined && origin.row < scene.rows / 2 === (game.turn(start) === side);
}
