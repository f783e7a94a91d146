/**
 * A record as a tree with a node for each event, and back. A node's `data` holds all that it needs
 * to be played, since a user may move it into a variation. GCG has no variations, so they and the
 * arrows go in a note of ours, which other programs show as text.
 */
import * as v from 'valibot';
import { isRefusal } from '../../../../core/game/refusal.js';
import type { Player } from '../../../../core/game/rules.js';
import { isJsonArray, type Json } from '../../../../core/json.js';
import { packTree, unpackTree } from '../../../../records/packed-tree.js';
import { MoveNode } from '../../../../records/tree.js';
import { formatMove } from '../../notation.js';
import { formatAction, formatEvent, parseEvent } from '../event-line.js';
import { LOST_TURN_NOTE } from '../ply-events.js';
import { playerOf, pragma, RESULT_NOTE } from '../pragmas.js';
import type { ReplayedGame } from '../read.js';
import { isTurn } from '../roster.js';
import type { GcgEvent, GcgPragma, WrittenEvent } from '../types.js';

const BRANCHES = 'gridwright-tree-1 ';

/** What a node of the record says. A node that a user added has none of it. */
export interface Recorded {
  readonly event?: WrittenEvent;
  readonly player: Player;
  /** The pragmas after it, or for the root those before the first event. */
  readonly pragmas: readonly GcgPragma[];
  /** The next turn's rack, as far as the record gives it, and whose that is. */
  readonly nextRack: string;
  readonly nextPlayer?: Player;
  readonly isWithdrawn: boolean;
}

const storedData = v.object({
  event: v.optional(v.string()),
  player: v.optional(v.number(), 0),
  pragmas: v.optional(v.array(v.tuple([v.string(), v.string()])), []),
  nextRack: v.optional(v.string(), ''),
  nextPlayer: v.optional(v.number()),
  isWithdrawn: v.optional(v.boolean(), false),
});

export function treeOf({ game, equipment, start, steps }: ReplayedGame): MoveNode {
  const groups: GcgPragma[][] = [[]];
  for (const entry of game.entries) {
    if (entry.kind === 'event') groups.push([]);
    else groups.at(-1)?.push(entry);
  }
  const { alphabet } = equipment;
  const fieldsAfter = (played: number) => {
    const all = groups[played] ?? [];
    const pragmas = all.filter((one) => !branchesIn(one));
    const next = steps.find(({ event }, at) => at >= played && isTurn(event));
    const { turn } = (steps[played - 1]?.after ?? start).state;
    const data = {
      pragmas: pragmas.map(({ name, text }) => [name, text]),
      nextRack: next ? alphabet.write(next.event.rack) : game.position.racks[turn],
      nextPlayer: next?.player,
      isWithdrawn: steps[played]?.event.action.kind === 'withdrawal',
    };
    return { data, comment: commentIn(pragmas) };
  };

  const nodes = [new MoveNode(fieldsAfter(0))];
  for (const [index, { player, event, before }] of steps.entries()) {
    const { data, comment } = fieldsAfter(index + 1);
    const written = equipment.write.event(event);
    const move =
      event.action.kind === 'play'
        ? formatMove(equipment, before.state.board, event.action)
        : formatAction(written.action);
    const fields = {
      move,
      comment,
      line: event.line,
      data: { ...data, player, event: formatEvent(written) },
    };
    nodes.push(nodes[index]?.add(fields) ?? new MoveNode(fields));
  }
  for (const [index, node] of nodes.entries()) {
    for (const [marks, ...branches] of groups[index]
      ?.map(branchesIn)
      .filter((found) => found !== undefined) ?? []) {
      ({ glyphs: node.glyphs, arrows: node.arrows } = unpackTree(marks ?? null));
      for (const branch of branches) unpackTree(branch, node);
    }
  }
  return nodes[0] ?? new MoveNode();
}

export function recordedAt({ data, line = 0 }: MoveNode): Recorded | undefined {
  const { success, output } = v.safeParse(storedData, data);
  if (!success) return undefined;
  const event = output.event === undefined ? undefined : parseEvent(output.event, line);
  const pragmas = output.pragmas.map(([name, text]) => pragma(name, text));
  return { ...output, pragmas, event: isRefusal(event) ? undefined : event };
}

/** The main line, with `eventsAt` giving the lines of each node. */
export function entriesOfTree(
  root: MoveNode,
  eventsAt: (node: MoveNode) => readonly (GcgEvent | GcgPragma)[],
): (GcgEvent | GcgPragma)[] {
  return [root, ...root.mainLine()].flatMap((node) => [
    ...eventsAt(node),
    ...pragmasAt(node),
    ...branchesAt(node),
  ]);
}

function pragmasAt(node: MoveNode): GcgPragma[] {
  const [next] = node.children;
  const isPlayedOn = next !== undefined && !recordedAt(next);
  const pragmas = (recordedAt(node)?.pragmas ?? []).filter(
    (one) => !isPlayedOn || playerOf(one, 'rack') === undefined,
  );
  const { comment, parent } = node;
  if (comment === commentIn(pragmas)) return pragmas;
  const others = pragmas.filter((one) => !isComment(one));
  // MAGPIE refuses a note before the first event.
  return comment ? [...others, pragma(parent ? 'note' : 'description', comment)] : others;
}

function branchesAt({ glyphs, arrows, children }: MoveNode): GcgPragma[] {
  if (!glyphs?.length && !arrows?.length && children.length < 2) return [];
  const trees = [new MoveNode({ glyphs, arrows }), ...children.slice(1)].map(packTree);
  return [pragma('note', BRANCHES + JSON.stringify(trees))];
}

/** A note of ours that is damaged stays an ordinary note, so nothing is lost. */
function branchesIn({ name, text }: GcgPragma): readonly Json[] | undefined {
  if (name !== 'note' || !text.startsWith(BRANCHES)) return undefined;
  try {
    // oxlint-disable-next-line no-unsafe-type-assertion -- JSON.parse can return nothing else
    const trees = JSON.parse(text.slice(BRANCHES.length)) as Json;
    return isJsonArray(trees) && trees.map((tree) => unpackTree(tree)).length > 0
      ? trees
      : undefined;
  } catch {
    return undefined;
  }
}

function isComment({ name, text }: GcgPragma): boolean {
  return (
    name === 'description' ||
    (name === 'note' && text !== LOST_TURN_NOTE && RESULT_NOTE.exec(text)?.index !== 0)
  );
}

function commentIn(pragmas: readonly GcgPragma[]): string | undefined {
  return (
    pragmas
      .filter(isComment)
      .map(({ text }) => text)
      .join('\n')
      .trim() || undefined
  );
}
