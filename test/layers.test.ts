import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import plugin from '../scripts/lint/layers.js';
import { root } from './support/cli.js';

const [, settings] = JSON.parse(readFileSync('.oxlintrc.json', 'utf8')).rules['gridwright/layers'];

test.each([
  ['session/a.ts', '../core/game/match.js', undefined],
  ['core/a.ts', '../session/session.js', 'comes before'],
  ['view/element/a.ts', '../../games/chess/index.js', 'comes before'],
  ['games/checkers/a.ts', '../draughts/index.js', 'No game imports another'],
  ['games/go/a.ts', '../../bots/index.js', undefined],
  ['games/go/a.ts', '../../core/text/wording.js', 'public API'],
  ['records/a.ts', 'node:fs', "Node's modules"],
  ['apps/playground/a.ts', '../../node/files.js', "Node's modules"],
  ['stray/a.ts', '../core/json.js', 'in no layer'],
])('%s importing %s', (file, value, words) => {
  const messages: string[] = [];
  const context = {
    filename: join(root, 'src', file),
    options: [settings],
    report: ({ message }) => messages.push(message),
  };
  plugin.rules.layers.create(context).ImportDeclaration({ source: { value } });
  expect(messages.join()).toMatch(words ?? /^$/);
});
