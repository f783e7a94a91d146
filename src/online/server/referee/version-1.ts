/** Replays entries of format version 1, whose games must end as their players saw them end. */
import type { JsonObject } from '../../../core/json.js';
import type { AnyGame, GameDefinition } from '../../../core/game/definition.js';
import { underVersion1 } from '../../../core/game/migration.js';
import type { Refusal } from '../../../core/game/refusal.js';
import type { Outcome, Player } from '../../../core/game/rules.js';
import { savedMatchIn } from '../../../core/game/saved-match.js';
import { AGREED_DRAW } from '../../../session/endings.js';
import type { Session } from '../../../session/session.js';
import type { Proposal } from '../../../session/types.js';
import type { Entry, Opening } from './entries.js';

type AnySession = Session<unknown, unknown>;

/** The migration of the deal may name a file, such as a tile set, that used to be implied. */
export function optionsOfVersion1(definition: GameDefinition, opening: Opening): JsonObject {
  const implied = Object.entries(savedMatchIn(opening.deal).settings).filter(([name, value]) => {
    const option = definition.options?.[name];
    return option?.type === 'file' && option.choices?.some((choice) => choice === value);
  });
  return { ...Object.fromEntries(implied), ...opening.options };
}

/** `game`, but it ends only where it did under version 1, for as long as `isFormer` says so. */
export function withFormerEndings(game: AnyGame, isFormer: () => boolean): AnyGame {
  const outcome = (state: unknown) =>
    game.outcome(isFormer() ? underVersion1(game.name, state) : state);
  return { ...game, outcome };
}

/** Under version 1 there was one offer at a time, anyone could end it, and a leaver ended the game. */
export function replayVersion1(session: AnySession, entry: Entry): Refusal | undefined {
  const { proposal, turn = 0 } = session.status;
  switch (entry.type) {
    case 'move': {
      const result = session.replay(entry.player, entry.text, { rolls: entry.rolls, former: true });
      const stands = proposal?.type === 'draw' && proposal.by === entry.player && !session.outcome;
      session.restore({ proposals: stands ? [proposal] : [] });
      return result.ok ? undefined : result;
    }
    case 'draw':
    case 'take-back':
      offerOrAgree(session, entry.player, entry.type);
      break;
    case 'decline':
      session.restore({ proposals: [] });
      break;
    case 'resign':
      session.end(lossOf(session, entry.player, 'resigned'));
      break;
    default:
      session.end(lossOf(session, turn, 'out-of-time'));
  }
  return undefined;
}

function offerOrAgree(session: AnySession, player: Player, type: Proposal['type']): void {
  const { game, match, status } = session;
  const { by = player, agreed: earlier = [] } =
    status.proposal?.type === type ? status.proposal : {};
  const agreed = [...new Set([...earlier, player])];
  const from = match.history.findLastIndex(({ before }) => game.turn(before) === by);
  if (agreed.length < game.players.length)
    session.restore({ proposals: [{ type, by, agreed, ...(type === 'take-back' && { from }) }] });
  else if (type === 'draw') session.end(AGREED_DRAW);
  else session.restore({ plies: from });
}

function lossOf({ game, match }: AnySession, loser: Player, reason: string): Outcome {
  const cause = `${game.players[loser]} ${reason === 'resigned' ? 'resigns' : 'ran out of time'}`;
  if (game.players.length !== 2) return { loser, reason, message: `${cause}. The game is over.` };
  const winner = 1 - loser;
  const state = underVersion1(game.name, match.state);
  if (reason === 'out-of-time' && game.canWin?.(state, winner) === false)
    return { reason, message: `Drawn: ${cause}, but ${game.players[winner]} could not win.` };
  return { winner, loser, reason, message: `${cause}. ${game.players[winner]} wins.` };
}
