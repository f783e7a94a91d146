import type { Player } from '../core/game/rules.js';
import { assess, type Assessment } from './hindsight.js';
import { BIG_DROP, LEAST_DROP, type Finding, type Look, type Scale } from './opinion.js';
import type { Study } from './study.js';
import type { MoveNode } from './tree.js';

/** Fewer moves than this say nothing of how steady a judge is. */
const LEAST_SAMPLE = 10;

export interface AnalysisOptions {
  readonly scale: Scale;
  /** Left out where the main line has no result, and empty for a draw. */
  readonly winners?: readonly Player[];
  look(node: MoveNode, look: Look): Promise<Finding>;
  /** Told of each node that has had its first look. */
  onProgress?(done: number, total: number): void;
}

export interface Analysis {
  readonly scale: Scale;
  /** For the nodes of `playedLine`, in order. */
  readonly assessments: ReadonlyMap<MoveNode, Assessment>;
  /** Why there are no verdicts: the judge cannot tell, contradicts itself, lacks facts or choices. */
  readonly noVerdicts?: 'cannot-tell' | 'unsteady' | 'nothing-judged' | 'no-choices';
}

/** The nodes of the main line that show something, as far as it replays. */
export function playedLine(study: Study): MoveNode[] {
  return study.root.mainLine().filter((node) => {
    const { text, refusal } = study.stepAt(node);
    return !refusal && (text !== '' || node.setup !== undefined);
  });
}

export async function analyse(study: Study, options: AnalysisOptions): Promise<Analysis> {
  const { scale, winners } = options;
  const nodes = playedLine(study);
  if (scale.cannotTell !== undefined) return withoutVerdicts(nodes, scale, 'cannot-tell');
  const findings: Finding[] = [];
  for (const node of nodes) {
    findings.push(await options.look(node, { level: 0 }));
    options.onProgress?.(findings.length, nodes.length);
  }
  if (isUnsteady(findings, scale)) return withoutVerdicts(nodes, scale, 'unsteady');
  const moves = findings.filter(({ mover }) => mover !== undefined);
  if (moves.length > 0 && !moves.some(({ opinion }) => opinion)) {
    const hadChoice = moves.some(({ isForced }) => !isForced);
    return withoutVerdicts(nodes, scale, hadChoice ? 'nothing-judged' : 'no-choices');
  }

  // A move that went worse than it looked is looked at again, the last such move first.
  const lookedAgain = new Set<number>();
  for (;;) {
    const assessments = assess(findings, scale, winners);
    const index = assessments.findLastIndex(
      ({ surprise }, at) => surprise >= LEAST_DROP && !lookedAgain.has(at),
    );
    const doubted = nodes[index];
    if (doubted) {
      findings[index] = await options.look(doubted, { level: 0, isDoubted: true });
      lookedAgain.add(index);
      continue;
    }
    const pairs = nodes.flatMap((node, at): [MoveNode, Assessment][] =>
      assessments[at] ? [[node, assessments[at]]] : [],
    );
    return { scale, assessments: new Map(pairs) };
  }
}

/**
 * A move and the best reply to it are two looks at one position. A judge whose two looks differ by
 * a big mistake, as often as not, cannot tell a big mistake from its own noise.
 */
function isUnsteady(findings: readonly Finding[], { isDuel, sides }: Scale): boolean {
  const gaps = findings.flatMap(({ mover = 0, opinion }, at) => {
    const { mover: next = 0, opinion: reply } = findings[at + 1] ?? {};
    const [before, after] = [opinion?.played?.chances, reply?.candidates[0]?.chances];
    if (!isDuel || before === undefined || after === undefined) return [];
    return Math.abs(before - (sides[mover] === sides[next] ? after : 1 - after));
  });
  const wide = gaps.filter((gap) => gap >= BIG_DROP);
  return gaps.length >= LEAST_SAMPLE && 2 * wide.length >= gaps.length;
}

function withoutVerdicts(
  nodes: readonly MoveNode[],
  scale: Scale,
  noVerdicts: Analysis['noVerdicts'],
): Analysis {
  const blank = { isUnjudged: true, surprise: 0, isBigMistake: false, isTurningPoint: false };
  return { scale, noVerdicts, assessments: new Map(nodes.map((node) => [node, blank])) };
}
