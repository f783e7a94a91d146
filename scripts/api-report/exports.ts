import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import ts from 'typescript';
import { isRecord } from '../../src/core/json.js';

/** Each subpath of the package that has code, and its file. */
export function subpaths(): [name: string, file: string][] {
  const manifest: unknown = JSON.parse(readFileSync('package.json', 'utf8'));
  const exports = isRecord(manifest) && isRecord(manifest.exports) ? manifest.exports : {};
  return Object.entries(exports).flatMap(([path, file]): [string, string][] =>
    typeof file === 'string' && file.endsWith('.js')
      ? [[path.replace('.', 'gridwright'), file]]
      : [],
  );
}

/** The built declaration of every export, then of every type that those refer to. */
export function describeExports(): { sections: string[]; undocumented: string[] } {
  const entries = subpaths().map(([name, file]) => ({
    name,
    file: resolve(file.replace(/js$/, 'd.ts')),
  }));
  const program = ts.createProgram(
    entries.map(({ file }) => file),
    { module: ts.ModuleKind.NodeNext, types: [] },
  );
  const checker = program.getTypeChecker();
  const target = (symbol: ts.Symbol) =>
    symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
  const exported = new Set<ts.Symbol>();
  const undocumented: string[] = [];

  const sections = entries.map(({ name, file }) => {
    const source = program.getSourceFile(file);
    const module = source && checker.getSymbolAtLocation(source);
    if (!module) throw new Error(`${file} is missing. Run npm run build.`);
    const symbols = checker.getExportsOfModule(module).map(target);
    for (const symbol of symbols) {
      exported.add(symbol);
      // A default export is a game's definition, which says what it is in its `summary`.
      const isDescribed =
        symbol.name === '_default' || symbol.getDocumentationComment(checker).length > 0;
      if (!isDescribed) undocumented.push(symbol.name);
    }
    return section(name, symbols);
  });

  // A set that grows while it is walked, until nothing new is referred to.
  const reached = new Set(exported);
  const visit = (node: ts.Node): void => {
    const symbol = ts.isIdentifier(node) ? checker.getSymbolAtLocation(node) : undefined;
    if (symbol && isOurTopLevel(target(symbol))) reached.add(target(symbol));
    ts.forEachChild(node, visit);
  };
  for (const symbol of reached) symbol.declarations?.forEach(visit);
  const unexported = [...reached].filter((symbol) => !exported.has(symbol));
  return {
    sections: [...sections, section('Types that exports refer to', unexported)],
    undocumented,
  };
}

function statementOf(declaration: ts.Declaration): ts.Node {
  return ts.isVariableDeclaration(declaration) ? declaration.parent.parent : declaration;
}

function isOurTopLevel({ declarations = [] }: ts.Symbol): boolean {
  return declarations.some((declaration) => {
    const source = declaration.getSourceFile();
    return statementOf(declaration).parent === source && !source.fileName.includes('node_modules');
  });
}

function section(title: string, symbols: readonly ts.Symbol[]): string {
  const printer = ts.createPrinter({ removeComments: true });
  const declarations = symbols
    .toSorted((first, second) => first.name.localeCompare(second.name, 'en'))
    .flatMap((symbol) => symbol.declarations ?? [])
    .map((node) =>
      printer.printNode(ts.EmitHint.Unspecified, statementOf(node), node.getSourceFile()),
    )
    .map((text) => text.replace(/^(export )?(declare )?/, '').replace(/\n *#private;/, ''))
    // Which file a type lives in is no promise.
    .map((text) => text.replace(/import\("\.[^"]*"\)\./g, ''));
  return `## ${title}\n\n\`\`\`ts\n${declarations.join('\n')}\n\`\`\``;
}
