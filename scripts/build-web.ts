/** Bundles what runs in a browser. The lexicon must already be in dist/. */
import { copyFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { build, type BuildEnvironmentOptions, type InlineConfig, type Plugin } from 'vite';
import manifest from '../package.json' with { type: 'json' };

const root = resolve(import.meta.dirname, '..');
const NODE_ONLY = new Set(['./node', './host', './testing', './package.json']);
/** The name and the file of each subpath that runs in a browser. */
const SUBPATHS = Object.entries(manifest.exports)
  .filter(([subpath]) => !NODE_ONLY.has(subpath))
  .map(([subpath, file]) => [subpath.slice(2) || 'index', file] as const);
const LEXICON = 'english.lexicon';
const ELEMENT = join(root, 'dist/view/element/grid-board.js');
/** Part of a subpath, for a page that should not download the rest. */
const SLIM_ENTRIES = { 'draughts-rules': 'dist/games/draughts/light.js' };
/**
 * Small modules that are used together compress better as one file. Each group takes with it what it
 * imports and no earlier group has, so `basics` must import nothing large: every page fetches it.
 */
const CHUNKS = [
  {
    name: 'basics',
    test: /dist.core.(board.(path|position|scene-parts)|game.(refusal|rules|standings)|text.(wording|typed)|emitter|load-once)\.js|preload-helper/,
  },
  { name: 'match', test: /dist.(core.game.(match|guard)|bots.(bot|deadline))\.js/ },
  { name: 'seat', test: /dist.(session.(clocks|seen)|view.element.names)\.js/ },
];
/** The page and its workers use most of these, and a request costs more than a small module. */
const PLAYGROUND_CHUNKS = [
  { name: 'core', test: /src.core.[^?]*\.ts$/ },
  { name: 'bots', test: /src.bots.(?!train|index)[^?]*\.ts$/ },
  { name: 'records', test: /src.records.[^?]*\.ts$/ },
  { name: 'session', test: /src.session.[^?]*\.ts$/ },
];
// Errors take their `name` from their class.
const CLASS_NAMES = { class: true, function: false };
const MINIFY = { compress: { keepNames: CLASS_NAMES }, mangle: { keepNames: CLASS_NAMES } };

function configFor(outDir: string, options: BuildEnvironmentOptions): InlineConfig {
  return {
    root,
    configFile: false,
    logLevel: 'warn',
    base: './',
    build: {
      outDir: join(root, outDir),
      emptyOutDir: true,
      target: 'es2023',
      // For older browsers `light-dark()` would be rewritten, and ignore the theme button.
      cssTarget: ['chrome123', 'firefox120', 'safari17.5'],
      modulePreload: false,
      reportCompressedSize: false,
      // In kB. The tables that detect an encoding are the one large chunk.
      chunkSizeWarningLimit: 1500,
      license: { fileName: 'THIRD-PARTY-LICENSES.md' },
      ...options,
    },
  };
}

/** Points the modules at the package's own lexicon, in place of a second copy beside them. */
const sharedLexicon: Plugin = {
  name: 'shared-lexicon',
  config: () => ({
    experimental: {
      renderBuiltUrl: () => ({ runtime: `new URL('../${LEXICON}', import.meta.url).href` }),
    },
  }),
  generateBundle(_options, bundle) {
    delete bundle[LEXICON];
  },
};

/** These modules have no styles or links to preload, so Vite's code for that is dead weight. */
const plainImports: Plugin = {
  name: 'plain-imports',
  enforce: 'pre',
  transform: {
    filter: { id: /vite\/preload-helper/ },
    handler: () => 'export const __vitePreload = (load) => load();',
  },
};

/** Points the modules at the element's own file, so that a page has one class for it. */
const sharedElement: Plugin = {
  name: 'shared-element',
  enforce: 'pre',
  resolveId: {
    filter: { id: /\/grid-board\.js$/ },
    handler: () => ({ id: './grid-board.js', external: true }),
  },
};

/** A minifier leaves templates alone, and none of the element's depends on its indentation. */
const tightTemplates: Plugin = {
  name: 'tight-templates',
  transform: {
    filter: { id: /view\/(element|art)\// },
    handler: (code) =>
      code
        .replaceAll(/\n +/g, '\n')
        .replaceAll(/\n(?=>|<\/)|(?<=>)\n(?=[<$])/g, '')
        .replace(/(?<=css `)[^`]+/, tightCss),
  },
};

function tightCss(sheet: string): string {
  return sheet
    .replaceAll(/\/\*.*?\*\//gs, '')
    .replaceAll(/\s*([{};,])\s*|(:)\s+/g, '$1$2')
    .replaceAll(';}', '}');
}

/** One module for each subpath, with nothing left to resolve, for a page that has no bundler. */
async function buildModules(): Promise<void> {
  const config = configFor('dist/browser', {
    rolldownOptions: {
      input: { ...Object.fromEntries(SUBPATHS), ...SLIM_ENTRIES },
      preserveEntrySignatures: 'strict',
      output: {
        entryFileNames: '[name].js',
        chunkFileNames: '[name]-[hash].js',
        codeSplitting: { groups: CHUNKS },
        assetFileNames: '[name][extname]',
        minify: MINIFY,
      },
    },
  });
  await build({ ...config, plugins: [sharedLexicon, sharedElement, plainImports] });
}

/** The element is one file that shares no chunk, so a page fetches nothing that it does not use. */
async function buildElement(): Promise<void> {
  const config = configFor('dist/browser', {
    emptyOutDir: false,
    license: { fileName: 'grid-board.LICENSES.md' },
    rolldownOptions: {
      input: ELEMENT,
      preserveEntrySignatures: 'strict',
      output: { entryFileNames: '[name].js' },
    },
  });
  await build({ ...config, plugins: [tightTemplates] });
}

/**
 * The page, its worker and the subpaths that users' modules import are entries of one build. They
 * share chunks, so there is one copy of each class, and `instanceof` holds in a user's game.
 * The folder has its own lexicon, since it may be published with nothing beside it.
 */
async function buildPlayground(): Promise<void> {
  const folder = join(root, 'src/apps/playground');
  const library = SUBPATHS.map(
    ([name, file]) =>
      [`library/${name}`, join(root, file.replace(/dist(.*)js$/, 'src$1ts'))] as const,
  );
  const config = configFor('dist/playground', {
    assetsInlineLimit: 0,
    rolldownOptions: {
      input: {
        page: join(folder, 'index.html'),
        worker: join(folder, 'worker/main.ts'),
        ...Object.fromEntries(library),
      },
      preserveEntrySignatures: 'allow-extension',
      output: {
        entryFileNames: ({ name }) => (name === 'page' ? 'assets/page-[hash].js' : '[name].js'),
        codeSplitting: { groups: PLAYGROUND_CHUNKS },
        minify: MINIFY,
      },
    },
  });
  await build({ ...config, root: folder });
  const notice = `${LEXICON}.LICENSE`;
  copyFileSync(join(root, 'dist', notice), join(root, 'dist/playground', notice));
}

export async function buildWeb(): Promise<void> {
  await buildModules();
  await buildElement();
  await buildPlayground();
}
