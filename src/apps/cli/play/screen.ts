/** A seat's view as text. It needs no rules, so it serves a match here or on a server. */
import { sceneText } from '../../../core/board/diagram.js';
import type { Outcome } from '../../../core/game/rules.js';
import { aligned, listOf, printable } from '../../../core/text/wording.js';
import type { SeatView, SeenMove, SessionStatus } from '../../../session/types.js';
import { stdout } from '../terminal.js';

const MOST_BUTTONS = 12;
const TURN_ACTIONS = {
  'undo-step': 'undo to take back a step',
  confirm: 'confirm to end the turn',
};

export function showView(view: SeatView): void {
  const { scene, lastMove, outcome, prompt } = view;
  stdout.write(`\n${sceneText(scene, { marks: lastMove?.squares, paint: stdout.paintSquare })}`);
  if (outcome) showOutcome(outcome, view);
  if (view.seats.length > 2) showStandings(view);
  const buttons = prompt?.buttons
    .slice(0, MOST_BUTTONS)
    .map(({ text, label }) =>
      label.toLowerCase() === text.toLowerCase() ? text : `${text} (${label})`,
    );
  if (buttons?.length) stdout.line(`You may type ${listOf(buttons, 'or')}.`, 'dim');
  const actions = prompt?.turnActions?.map((action) => TURN_ACTIONS[action]);
  if (actions) stdout.line(`Type ${listOf(actions, 'or')}.`, 'dim');
}

/** The offer that waits for an answer, in words. */
export function proposalText(
  { proposal, seats }: SessionStatus,
  history: readonly SeenMove[],
): string | undefined {
  if (!proposal) return undefined;
  const moves = history.slice(proposal.from ?? -1).map(({ text }) => text);
  const wish = proposal.type === 'draw' ? 'offers a draw' : `asks to take back ${listOf(moves)}`;
  const word = proposal.type === 'draw' ? 'draw' : 'undo';
  return `${seats[proposal.by]?.name} ${wish}. The others type ${word} to agree, or decline.`;
}

/** Wipes one person's secrets before the next sits down, from the scrollback too. */
export function clearScreen(): void {
  if (stdout.isTerminal) stdout.write('\u001B[H\u001B[J\u001B[3J');
}

function showStandings({ standings = [], seats, outcome }: SessionStatus): void {
  const leavers = outcome?.leavers ?? [];
  const places = [...standings.entries()].toSorted(([, one], [, other]) => one.rank - other.rank);
  for (const [player, { rank, result }] of places) {
    if (result === 'none') return;
    stdout.line(`  ${rank}. ${seats[player]?.name}${leavers.includes(player) ? ' (left)' : ''}`);
  }
}

function showOutcome({ message, tally, scores }: Outcome, { seats }: SessionStatus): void {
  stdout.line(message, 'bold');
  if (!tally) return;
  const rows = [
    ['', ...seats.map(({ name }) => name)],
    ...tally.map(({ label, points, notes }) => [
      label,
      ...points.map((figure, player) =>
        notes?.[player] ? `(${notes[player]}) ${figure}` : String(figure),
      ),
    ]),
    ...(scores ? [['Total', ...scores.map(String)]] : []),
  ].map((row) => row.map(printable));
  for (const cells of aligned(rows, (column) => column > 0)) stdout.line(`  ${cells.join('   ')}`);
}
