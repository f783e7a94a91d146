import { existsSync, lstatSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Command } from 'commander';
import { GridwrightError } from '../../../core/error.js';
import { capitalise, listOf, printable, quote } from '../../../core/text/wording.js';
import { builtInGames } from '../../../games/built-in.js';
import { badUsage } from '../failure.js';
import { addExamples, jsonOption, type JsonFlag } from '../options.js';
import { stdout } from '../terminal.js';
import { writing } from '../../../node/write-file.js';

const PACKAGE = fileURLToPath(new URL('../../../..', import.meta.url));

/** The games that are one file on the public API. The package holds their sources. */
const TEMPLATES = [
  'reversi',
  'hex',
  'morris',
  'backgammon',
  'battleship',
  'whist',
  'tic-tac-toe',
  'chutes-and-ladders',
];

const TEST = `import { test } from 'node:test';
import { createGame } from 'gridwright';
import { checkGame } from 'gridwright/testing';
import definition from './game.js';

test('random games find no fault in the rules', async () => {
  checkGame(await createGame(definition), { games: 5 });
});
`;

export function newCommand(): Command {
  const command = new Command('new')
    .description('start a project with a game of your own')
    .argument('<folder>', 'where to write it; the game takes its name')
    .option('--from <game>', `the game to copy: ${listOf(TEMPLATES, 'or')}`, 'reversi')
    .addOption(jsonOption());
  addExamples(command, 'new my-game', 'new hearts --from whist');
  return command.action(create);
}

function create(folder: string, { from, json }: JsonFlag & { readonly from: string }): void {
  const template = from.toLowerCase();
  if (!TEMPLATES.includes(template)) {
    const why = builtInGames.has(template) ? 'is too large to copy' : 'is not a built-in game';
    throw badUsage(`${quote(from)} ${why}. Start from ${listOf(TEMPLATES, 'or')}.`);
  }
  const name = nameFor(folder);
  const files = Object.entries({
    'package.json': jsonText(manifestFor(name)),
    'tsconfig.json': jsonText({
      compilerOptions: {
        target: 'es2023',
        module: 'nodenext',
        types: ['node'],
        strict: true,
        skipLibCheck: true,
        noEmit: true,
      },
      include: ['*.ts'],
    }),
    'game.ts': sourceOf(template, name),
    'game.test.ts': TEST,
  });
  const taken = files
    .map(([file]) => join(folder, file))
    .find((file) => writing(file, () => lstatSync(file, { throwIfNoEntry: false })));
  if (taken !== undefined) {
    const message = 'This file is already there, so nothing was written. Choose another folder.';
    throw new GridwrightError('file-exists', message, { file: taken });
  }
  if (!existsSync(join(folder, '.gitignore'))) files.push(['.gitignore', 'node_modules\nsite\n']);
  writing(folder, () => mkdirSync(folder, { recursive: true }));
  for (const [file, text] of files) {
    writing(join(folder, file), () => writeFileSync(join(folder, file), text, { flag: 'wx' }));
  }

  if (json) return stdout.json({ folder, name, files: files.map(([file]) => file) });
  stdout.line(
    `Wrote ${name}, a copy of ${template}, to ${printable(folder)}. The rules are in game.ts.`,
  );
  stdout.line('In that folder, run npm install, and then:');
  stdout.line('  npm start        to play it in a browser');
  stdout.line('  npm run play     to play it in the terminal');
  stdout.line('  npm test         to check the rules');
  return stdout.line('  npm run build    to write a site that you can publish');
}

/** The folder's name as a package may have it. A built-in game's name would mix up their saves. */
function nameFor(folder: string): string {
  const plain = basename(resolve(folder)).normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  const name = plain.match(/[a-z\d]+/g)?.join('-') ?? 'game';
  return builtInGames.has(name) || name === 'game' || name === 'gridwright' ? `my-${name}` : name;
}

function sourceOf(template: string, name: string): string {
  const title = capitalise(name.replaceAll('-', ' '));
  return (
    readFileSync(join(PACKAGE, 'src/games', template, 'index.ts'), 'utf8')
      .replaceAll("'../../index.js'", "'gridwright'")
      .replace(new RegExp(`(?<=name: |checkOptions\\()'${template}'`, 'g'), `'${name}'`)
      .replace(/^ {2}title: .*$/m, `  title: '${title}',`)
      // A trained bot knows only the rules that it learned.
      .replace(/^( {2}\/\/.*\n)* {2}trained\b.*\n( {3,}.*\n| {2}[})].*\n)*/m, '')
  );
}

function manifestFor(name: string) {
  return {
    name,
    private: true,
    type: 'module',
    scripts: {
      start: 'gridwright serve ./game.ts',
      play: 'gridwright play ./game.ts',
      host: 'gridwright host ./game.ts',
      train: 'gridwright train ./game.ts --minutes 2 --out game.bot',
      test: 'tsc && tsx --test game.test.ts',
      build: 'gridwright build ./game.ts --out site',
    },
    // The very copy that wrote the project, so that the game and the library are sure to match.
    dependencies: { gridwright: `file:${resolve(PACKAGE)}` },
    devDependencies: { '@types/node': '^20.19.0', tsx: '^4.20.0', typescript: '~6.0.0' },
  };
}

function jsonText(value: unknown): string {
  return `${JSON.stringify(value, undefined, 2)}\n`;
}
