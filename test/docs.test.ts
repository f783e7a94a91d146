/** Runs the programs and commands in the manual, and compares them with the output it shows. */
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

// What an earlier manual showed is a promise, so its examples run too.
const blocks = [...pages, 'test/fixtures/released/manual.md'].flatMap(blocksOf);
const programs = blocks.filter(({ language }) => language === 'ts');
const commandsIn = ({ code }) =>
  code.split('\n').filter((line) => /^npx gridwright (?!serve|host|play --join)/.test(line));
const sessions = blocks.filter((block) => block.language === 'sh' && commandsIn(block).length > 0);

test.each(programs)('the program at $page:$line runs', ({ code, output }) => {
  const cwd = project();
  writeFileSync(
    join(cwd, 'program.js'),
    ts.transpile(code, { module: ts.ModuleKind.ESNext, target: ts.ScriptTarget.ES2022 }),
  );
  const { status, stdout, stderr } = spawnSync(process.execPath, ['program.js'], {
    cwd,
    encoding: 'utf8',
  });
  expect({ status, stderr, stdout }).toEqual({ status: 0, stderr: '', stdout: output ?? stdout });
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

test.each(sessions)('the commands at $page:$line run', (block) => {
  const cwd = project();
  const runs = commandsIn(block).map((line) => {
    const command = line.replaceAll('npx gridwright', `"${process.execPath}" "${commandPath}"`);
    return spawnSync('sh', ['-c', `{ ${command}\n} 2>&1 </dev/null`], { cwd, encoding: 'utf8' });
  });
  const shown = runs.map(({ stdout }) => stdout).join('');
  expect(
    runs.filter(({ status }) => status !== 0 && status !== 1).map(({ stdout }) => stdout),
  ).toEqual([]);
  // A line of "…" in the manual stands for any lines.
  const parts = (block.output ?? '…\n')
    .split('…\n')
    .map((part) => part.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
  expect(shown).toMatch(new RegExp(`^${parts.join('[^]*')}$`));
});

describe('the manual', () => {
  test.each(pages)('%s links only to files that exist', (page) => {
    const links = Array.from(
      readFileSync(page, 'utf8').matchAll(/\]\((?!https?:|#)([^)#]+)/g),
      (match) => match[1]!,
    );
    expect(links.filter((link) => !existsSync(join(dirname(page), link)))).toEqual([]);
  });

  test('builds Connect Four from the lines of the example', () => {
    const linesOf = (code) =>
      code
        .split('\n')
        .map((line) => line.trim())
        .filter(Boolean);
    const steps = blocksOf('docs/writing-a-game.md').filter(({ language }) => language === 'js');
    expect(steps.flatMap(({ code }) => linesOf(code))).toEqual(
      linesOf(readFileSync('examples/connect-four.js', 'utf8')),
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
