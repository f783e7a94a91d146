/** A seat's view as text. It needs no rules, so it serves a match here or on a server. */
import { sceneText } from '../../../core/board/diagram.js';
import type { Outcome } from '../../../core/game/rules.js';
import type { SeatView, SessionStatus } from '../../../session/types.js';
import { listOf, printable } from '../../../core/text/wording.js';
import { stdout } from '../terminal.js';

const MOST_BUTTONS = 12;

export function showView(view: SeatView): void {
  const { scene, lastMove, outcome, prompt } = view;
  stdout.write(`\n${sceneText(scene, { marks: lastMove?.squares, paint: stdout.paintSquare })}`);
  if (outcome) showOutcome(outcome, view);
  const buttons = prompt?.buttons
    .slice(0, MOST_BUTTONS)
    .map(({ text, label }) =>
      label.toLowerCase() === text.toLowerCase() ? text : `${text} (${label})`,
    );
  if (buttons?.length) stdout.line(`You may type ${listOf(buttons, 'or')}.`, 'dim');
  showProposal(view);
}

export function showProposal({ proposal, seats }: SessionStatus): void {
  if (!proposal) return;
  const wish = proposal.type === 'draw' ? 'offers a draw' : 'asks to take a move back';
  const word = proposal.type === 'draw' ? 'draw' : 'undo';
  stdout.line(`${seats[proposal.by]?.name} ${wish}. The others type ${word} to agree, or decline.`);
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
  const widthOf = (column: number) => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  for (const row of rows) {
    const cells = row.map((cell, column) =>
      column === 0 ? cell.padEnd(widthOf(0)) : cell.padStart(widthOf(column)),
    );
    stdout.line(`  ${cells.join('   ')}`);
  }
}
