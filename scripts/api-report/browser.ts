import { readdirSync, readFileSync } from 'node:fs';
import ts from 'typescript';
import { matchesIn } from './codes.js';

/** Chunks end in a hash, and are no promise. */
const CHUNK = /-[\w-]{8}\.js$/;

/** What a page relies on beyond the types: the modules it imports by path, and the styling hooks. */
export function describeBrowser(): string {
  const modules = readdirSync('dist/browser')
    .filter((name) => name.endsWith('.js') && !CHUNK.test(name))
    .toSorted()
    .map((name) => `dist/browser/${name}: ${exportsOf(`dist/browser/${name}`).join(' ')}`);
  const lines = [
    ...modules,
    ...matchesIn('src/view/element', /'(grid-[a-z]+)'/g).map((name) => `element or event ${name}`),
    ...matchesIn('src/view/element', /(--grid-[a-z-]+)/g).map((name) => `CSS property ${name}`),
    ...matchesIn('src/view/element', /part="([a-z]+)"/g).map((name) => `CSS part ${name}`),
  ];
  return `## In a browser\n\n\`\`\`text\n${lines.join('\n')}\n\`\`\``;
}

/** Read, not imported, since the element needs a browser. */
function exportsOf(file: string): string[] {
  return ts
    .createSourceFile(file, readFileSync(file, 'utf8'), ts.ScriptTarget.Latest)
    .statements.filter(ts.isExportDeclaration)
    .flatMap(({ exportClause }) =>
      exportClause && ts.isNamedExports(exportClause) ? exportClause.elements : [],
    )
    .map(({ name }) => name.text)
    .toSorted();
}
