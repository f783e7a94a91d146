import { Command } from 'commander';
import type { GameDefinition } from '../../../core/game/definition.js';
import { botNamesOf, levelsOf } from '../../../bots/roster.js';
import { allowedValues, type GameOption } from '../../../core/game/options.js';
import { aligned, printable } from '../../../core/text/wording.js';
import { builtInGames } from '../../../games/built-in.js';
import { GAME_NAMES, loadDefinition } from '../open-game.js';
import { addExamples, jsonOption, type JsonFlag } from '../options.js';
import { stdout } from '../terminal.js';

export function gamesCommand(): Command {
  const command = new Command('games')
    .description('list each game, with its options and bots')
    .argument('[game...]', `${GAME_NAMES} (default: every built-in game)`)
    .addOption(jsonOption());
  addExamples(command, 'games', 'games ./my-game.ts --json');
  return command.action(async (names: readonly string[], { json }: JsonFlag) => {
    for (const [index, name] of (names.length > 0 ? names : [...builtInGames.keys()]).entries()) {
      const definition = await loadDefinition(name);
      if (json) stdout.json(toJson(definition));
      else stdout.write(`${index > 0 ? '\n' : ''}${describeGame(definition)}\n`);
    }
  });
}

/** A game's entry in `games`, which also ends the help of a command that names it. */
export function describeGame(definition: GameDefinition): string {
  const { name, title, summary, bots, levels, records } = toJson(definition);
  const rows = [
    ...Object.entries(definition.options ?? {}).map(([option, rule]) => [
      `--set ${option}=…`,
      describeOption(rule),
    ]),
    ['bots', bots.join(', ')],
    ['levels', levels.join(', ')],
    ['records', records ? `.${records}` : ''],
  ].filter(([, text]) => text !== '');

  const heading = `${stdout.paint('bold', printable(name))}  ${printable(summary ? `${title}: ${summary}` : title)}`;
  const lines = aligned(rows).map((cells) => printable(`  ${cells.join('  ')}`.trimEnd()));
  return [heading, ...lines].join('\n');
}

function describeOption(option: GameOption): string {
  const values = option.type === 'text' || option.type === 'data' ? '' : allowedValues(option);
  const usual =
    option.default === undefined
      ? ''
      : ` (default: ${JSON.stringify(option.default).replaceAll('"', '')})`;
  return `${[option.help, values].filter(Boolean).join(': ')}${usual}`;
}

function toJson(definition: GameDefinition) {
  const { name, title, summary, options = {}, engines = {}, records } = definition;
  const hasTurns = definition.create !== undefined;
  const engineNames = Object.keys(engines).map((protocol) => `${protocol}:COMMAND`);
  return {
    name,
    title,
    summary,
    options: Object.entries(options).map(([option, { preferred: _preferred, ...rule }]) => ({
      name: option,
      ...rule,
    })),
    bots: hasTurns ? [...botNamesOf(definition), ...engineNames] : [],
    levels: hasTurns ? [...levelsOf(definition).keys()] : [],
    records: records?.extension,
  };
}
