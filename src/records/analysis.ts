import type { Player } from '../core/game/rules.js';
import { assess, lossOf, type Assessment, type Circumstances, type Finding } from './hindsight.js';
import type { Study } from './study.js';
import type { MoveNode } from './tree.js';

const SECOND_LOOKS = 2;

export interface AnalysisOptions {
  readonly circumstances: Circumstances;
  readonly winner?: Player | 'draw';
  /** Judges one node. Level 0 is the usual look, and each level above it is deeper. */
  look(node: MoveNode, level: number): Promise<Finding>;
  /** Told of each node that has had its first look. */
  onProgress?(done: number, total: number): void;
}

/** The nodes of the main line that show something, as far as it replays. */
export function playedLine(study: Study): MoveNode[] {
  return study.root.mainLine().filter((node) => {
    const { text, refusal } = study.stepAt(node);
    return !refusal && (text !== '' || node.setup !== undefined);
  });
}

/** An assessment for each node of `playedLine`, in order. */
export async function analyse(
  study: Study,
  options: AnalysisOptions,
): Promise<Map<MoveNode, Assessment>> {
  const { circumstances, winner } = options;
  const nodes = playedLine(study);
  const findings: Finding[] = [];
  for (const node of nodes) {
    findings.push(await options.look(node, 0));
    options.onProgress?.(findings.length, nodes.length);
  }

  // Where only hindsight condemns a move, its rivals were judged without it and may be no better.
  const levels = nodes.map(() => 0);
  for (;;) {
    const assessments = assess(findings, circumstances, winner);
    const index = assessments.findLastIndex(({ loss }, at) => {
      const unexplained = loss - lossOf(findings[at]?.opinion);
      return unexplained >= circumstances.bigLoss / 2 && levels[at] !== SECOND_LOOKS;
    });
    const doubted = nodes[index];
    if (!doubted) {
      return new Map(
        nodes.flatMap((node, at) => (assessments[at] ? [[node, assessments[at]]] : [])),
      );
    }
    const level = (levels[index] = (levels[index] ?? 0) + 1);
    findings[index] = await options.look(doubted, level);
  }
}
