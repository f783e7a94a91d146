/**
 * The layer rule, for the linter. Its settings in .oxlintrc.json are the one statement of it:
 * - `layers`: folders of src/, each of which imports only those before it;
 * - `typesFrom`: later layers whose types, and nothing more, a layer may name;
 * - `node`: those that may use Node's modules, and which no other layer imports;
 * - `publicOnly`: folders that import nothing outside themselves but entry points.
 * A game's own `cli/` or `playground/` folder belongs to the layer of that app.
 */
import { dirname, relative, resolve, sep } from 'node:path';

/** @typedef {{ layers: string[], typesFrom: Record<string, string[]>, node: string[], publicOnly: string[] }} Settings */
/** @typedef {{ source?: { value?: unknown } | null, importKind?: string }} Import */
/** @typedef {{ filename: string, options: [Settings], report(fault: { node: Import, message: string }): void }} Context */

const SOURCE = resolve(import.meta.dirname, '../../src');
const ENTRY_POINT = /^((online|view)\/)?(\w+\/)?index\.[jt]s$/;

/** @type {(file: string) => string} */
const inSource = (file) =>
  relative(SOURCE, file)
    .replaceAll(sep, '/')
    .replace(/^games\/[^/]+\/(?=cli\/|playground\/)/, 'apps/');
/** @type {(path: string, folders: string[]) => string | undefined} */
const folderOf = (path, folders) => folders.find((folder) => path.startsWith(`${folder}/`));
/** @type {(path: string) => string | undefined} */
const gameOf = (path) => /^games\/([^/]+)\//.exec(path)?.[1];

/** @type {(from: string, to: string, isType: boolean, settings: Settings) => string | undefined} */
function objection(from, to, isType, { layers, typesFrom, node, publicOnly }) {
  const layer = folderOf(from, layers);
  if (layer === undefined) return from.includes('/') ? 'This folder is in no layer.' : undefined;
  if ((to.startsWith('node:') || folderOf(to, node)) && !node.includes(layer)) {
    return `Only ${node.join(', ')} may use Node's modules.`;
  }
  const [game, otherGame] = [gameOf(from), gameOf(to)];
  if (game && otherGame) return game === otherGame ? undefined : 'No game imports another.';
  if (folderOf(from, publicOnly)) {
    return ENTRY_POINT.test(to) ? undefined : 'This game is written on the public API alone.';
  }
  const other = folderOf(to, layers) ?? '';
  if (isType && typesFrom[layer]?.includes(other)) return undefined;
  // An entry point only gathers exports, wherever they live.
  if (ENTRY_POINT.test(from) || layers.indexOf(other) <= layers.indexOf(layer)) return undefined;
  return `${layer} comes before ${other} in the layers, so it cannot import it.`;
}

/** @param {Context} context */
function create(context) {
  const from = inSource(context.filename);
  /** @param {Import} node */
  const check = (node) => {
    const name = node.source?.value;
    if (from.startsWith('..') || typeof name !== 'string' || !/^(\.|node:)/.test(name)) return;
    const to = name.startsWith('.') ? inSource(resolve(dirname(context.filename), name)) : name;
    const message = objection(from, to, node.importKind === 'type', context.options[0]);
    if (message) context.report({ node, message });
  };
  return {
    ImportDeclaration: check,
    ImportExpression: check,
    ExportNamedDeclaration: check,
    ExportAllDeclaration: check,
  };
}

export default {
  meta: { name: 'gridwright' },
  rules: { layers: { meta: { schema: [{ type: 'object' }] }, create } },
};
