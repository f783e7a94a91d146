// oxlint-disable no-non-null-assertion -- indexes are symbols, or numbers of spellings
import {
  canEnd,
  END,
  follow,
  LONGEST_BACKWARD_PART,
  lowestBit,
  MAX_LETTERS,
  nextLetters,
  NOWHERE,
  withoutLowestBit,
  type WordGraph,
} from './graph.js';
import { NodeStore } from './node-store.js';
import { Spellings } from './spellings.js';

const LIST_END = -1;
const SYMBOLS = MAX_LETTERS + 1;

/** The graph of `words`, which may come in any order and more than once. */
export function buildGraph(words: Spellings): WordGraph {
  const store = new NodeStore();
  const forwardRoot = addSpellings(store, words);
  const backwardRoot = addSpellings(store, reversedPrefixes(store.snapshot(), forwardRoot));
  return { nodes: store.snapshot(), forwardRoot, backwardRoot };
}

/** How many different words the graph holds. */
export function countWords({ nodes, forwardRoot }: WordGraph): number {
  const wordsFrom = (node: number): number => {
    let words = canEnd(nodes, node) ? 1 : 0;
    for (let rest = nextLetters(nodes, node); rest !== 0; rest = withoutLowestBit(rest)) {
      words += wordsFrom(follow(nodes, node, lowestBit(rest)));
    }
    return words;
  };
  return wordsFrom(forwardRoot);
}

/** Splits the spellings by each symbol in turn, as a radix sort does, and returns their root. */
function addSpellings(store: NodeStore, spellings: Spellings): number {
  if (spellings.count === 0) return NOWHERE;
  const nextInList = new Int32Array(spellings.count).map((_, spelling) => spelling - 1);
  const scratchByDepth: { lists: Int32Array; draft: Int32Array }[] = [];

  const nodeFor = (list: number, depth: number): number => {
    const { lists, draft } = (scratchByDepth[depth] ??= {
      lists: new Int32Array(SYMBOLS),
      draft: new Int32Array(1 + SYMBOLS),
    });
    let symbols = 0;
    for (let spelling = list; spelling !== LIST_END;) {
      const symbol = spellings.symbolAt(spelling, depth);
      const next = nextInList[spelling]!;
      nextInList[spelling] = (symbols & (1 << symbol)) === 0 ? LIST_END : lists[symbol]!;
      lists[symbol] = spelling;
      symbols |= 1 << symbol;
      spelling = next;
    }
    draft[0] = symbols;
    for (let rest = symbols, arc = 1; rest !== 0; rest = withoutLowestBit(rest), arc++) {
      const symbol = lowestBit(rest);
      const first = lists[symbol]!;
      draft[arc] = symbol === END ? spellings.targetOf(first) : nodeFor(first, depth + 1);
    }
    return store.intern(draft);
  };
  return nodeFor(spellings.count - 1, 0);
}

/** Each short prefix of a word, spelled backwards and leading to where it stands going forwards. */
function reversedPrefixes(nodes: Int32Array, forwardRoot: number): Spellings {
  const prefixes = new Spellings();
  const visit = (node: number, reversed: readonly number[]): void => {
    if (reversed.length > 0) prefixes.add(reversed, node);
    if (reversed.length === LONGEST_BACKWARD_PART) return;
    for (let rest = nextLetters(nodes, node); rest !== 0; rest = withoutLowestBit(rest)) {
      const letter = lowestBit(rest);
      visit(follow(nodes, node, letter), [letter, ...reversed]);
    }
  };
  visit(forwardRoot, []);
  return prefixes;
}
