/**
 * Runs the programs and commands in the manual, and compares them with the `text` block that
 * follows each. With no such block, a program or command must print nothing. In a block, a line of
 * "…" stands for any lines, and a "…" within a line for any text. A command must exit with 0,
 * unless its line ends with the comment `# exits with 1`. `serve`, `host`, `train` and
 * `play --join` go on for a long time, so they have tests of their own.
 */
import { spawnSync } from 'node:child_process';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import ts from 'typescript';
import { describe, expect, test } from 'vitest';
import { defaultLimits } from '../src/online/server/limits.js';
import { limits } from '../src/index.js';
import { commandPath, folderWith, root } from './support/cli.js';

const pages = [
  'README.md',
  'CONTRIBUTING.md',
  ...readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];

function blocksOf(page) {
  const text = readFileSync(page, 'utf8');
  return Array.from(
    text.matchAll(/^```(\w*)\n([^]*?)^```\n(?:\n```text\n([^]*?)^```\n)?/gm),
    (match) => {
      const [, language, code, output] = match;
      return {
        page,
        line: text.slice(0, match.index).split('\n').length,
        language,
        code: code!,
        output,
      };
    },
  );
}

/** A project with gridwright installed and the examples at hand. */
function project() {
  const folder = folderWith({ 'package.json': '{ "type": "module" }' });
  mkdirSync(join(folder, 'node_modules'));
  symlinkSync(root, join(folder, 'node_modules/gridwright'));
  symlinkSync(join(root, 'examples'), join(folder, 'examples'));
  return folder;
}

function patternOf(output = '') {
  const escaped = output.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  return new RegExp(`^${escaped.replace(/^…\n/gm, '(?:.*\\n)*').replaceAll('…', '.*')}$`);
}

const blocks = pages.flatMap(blocksOf);
const programs = blocks.filter(({ language }) => language === 'ts');
const commandsIn = ({ code }) =>
  code.split('\n').filter((line) => /^npx gridwright (?!serve|host|train|play --join)/.test(line));
const sessions = blocks.filter((block) => block.language === 'sh' && commandsIn(block).length > 0);

test.each(programs)('$page:$line prints what it shows', ({ code, output }) => {
  const cwd = project();
  writeFileSync(
    join(cwd, 'program.js'),
    ts.transpile(code, { module: ts.ModuleKind.ESNext, target: ts.ScriptTarget.ES2022 }),
  );
  const { status, stdout, stderr } = spawnSync(process.execPath, ['program.js'], {
    cwd,
    encoding: 'utf8',
  });
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  expect(stdout).toMatch(patternOf(output));
});

test('the programs compile under strict types', () => {
  const folder = project();
  const files = programs.map(({ page, line, code }) => {
    const file = join(folder, `${page.replace(/\W/g, '-')}-${line}.ts`);
    writeFileSync(file, code);
    return file;
  });
  const options = {
    strict: true,
    noEmit: true,
    allowJs: true,
    skipLibCheck: true,
    module: ts.ModuleKind.NodeNext,
    types: ['node'],
    typeRoots: [join(root, 'node_modules/@types')],
  };
  const faults = ts.getPreEmitDiagnostics(ts.createProgram(files, options));
  expect(faults.map(({ file, messageText }) => [file?.fileName, messageText])).toEqual([]);
});

test.each(sessions)('$page:$line has the output that it shows', (block) => {
  const cwd = project();
  const shown = commandsIn(block).map((line) => {
    const command = line.replaceAll('npx gridwright', `"${process.execPath}" "${commandPath}"`);
    const script = `{ ${command}\n} 2>&1 </dev/null`;
    const { status, stdout } = spawnSync('sh', ['-c', script], { cwd, encoding: 'utf8' });
    expect({ line, status, stdout }).toMatchObject({
      status: line.endsWith('# exits with 1') ? 1 : 0,
    });
    return stdout;
  });
  expect(shown.join('')).toMatch(patternOf(block.output));
});

test('no output in the manual is left wholly open', () => {
  const open = blocks.filter(({ output }) => output !== undefined && !/\w/.test(output));
  expect(open).toEqual([]);
});

describe('the manual', () => {
  test.each(pages)('%s links only to files that exist', (page) => {
    const links = Array.from(
      readFileSync(page, 'utf8').matchAll(/\]\((?!https?:|#)([^)#]+)/g),
      (match) => match[1]!,
    );
    expect(links.filter((link) => !existsSync(join(dirname(page), link)))).toEqual([]);
  });

  test('builds Breakthrough from the lines of the example', () => {
    const linesOf = (code) =>
      code
        .split('\n')
        .map((line) => line.trim())
        .filter(Boolean);
    const steps = blocksOf('docs/writing-a-game.md').filter(({ language }) => language === 'js');
    expect(steps.flatMap(({ code }) => linesOf(code))).toEqual(
      linesOf(readFileSync('examples/breakthrough.js', 'utf8')),
    );
  });

  test.each(Object.entries(defaultLimits))("states the host's limit %s", (name, value) => {
    expect(readFileSync('docs/hosting.md', 'utf8')).toMatch(
      new RegExp(`\`${name}\` +\\| +${value.toLocaleString('en')} `),
    );
  });

  test.each(Object.entries(limits))('states the limit %s', (name, value) => {
    expect(readFileSync('docs/formats-and-limits.md', 'utf8')).toMatch(
      new RegExp(`\`${name}\` +\\| +${value.toLocaleString('en')} `),
    );
  });
});
