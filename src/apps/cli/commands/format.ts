import { Command } from 'commander';
import { raiseExitCode, REFUSED } from '../failure.js';
import { addExamples, addRecordOptions, type RecordFlags } from '../options.js';
import {
  describeFault,
  gamesIn,
  openRecords,
  showWarnings,
  type NumberedGame,
} from '../records.js';
import { outlastClosedPipe, stdout, warn } from '../terminal.js';

const CONTROL_CODES = /[^\P{Cc}\t\n]/gu;
const CONTROL_PICTURES = 0x2400;

export function formatCommand(): Command {
  const command = new Command('format')
    .description('write a record, or a saved match, in standard form to standard output')
    .argument('<file>', 'a record, or - for standard input');
  addExamples(addRecordOptions(command), 'format old.pdn > tidy.pdn');
  return command.action(async (path: string, flags: RecordFlags) => {
    outlastClosedPipe([path]);
    for await (const found of gamesIn(await openRecords(flags), path)) {
      showWarnings(found);
      warnOfFault(found);
      stdout.write(`${found.number > 1 ? '\n' : ''}${withVisibleControls(found)}`);
    }
  });
}

function warnOfFault({ file, number, game: { fault } }: NumberedGame): void {
  if (!fault) return;
  raiseExitCode(REFUSED);
  warn({ ...fault, file, message: `${describeFault(number, fault)} It is copied as written.` });
}

/** Records get printed to terminals, so an escape code becomes its picture, such as ␛. */
function withVisibleControls({ file, number, game }: NumberedGame): string {
  const text = game.format();
  const visible = text.replace(CONTROL_CODES, (control) => {
    const code = control.charCodeAt(0);
    return code < 0x20 ? String.fromCharCode(CONTROL_PICTURES + code) : '\uFFFD';
  });
  if (visible !== text) {
    const message = `Game ${number} holds control codes, which are written as symbols.`;
    warn({ file, code: 'control-codes', message });
  }
  return visible;
}
