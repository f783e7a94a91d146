/** Writes small `.kwg` and `.klv2` files for the tests and the fuzzer. Tiles are given by number. */
type Word = readonly number[];

export function kwgNode(tile: number, endsWord: boolean, isLast: boolean, child: number): number {
  return tile * 2 ** 24 + Number(endsWord) * 2 ** 23 + Number(isLast) * 2 ** 22 + child;
}

export function bytesOfNodes(nodes: readonly number[]): Buffer {
  return Buffer.from(Uint32Array.from(nodes).buffer);
}

/** The words as a plain tree, which is a graph that happens to share nothing. */
export function kwgOf(words: readonly Word[]): Buffer {
  const nodes = [0];
  const addList = (rests: readonly Word[]): number => {
    const tiles = [...new Set(rests.flatMap((rest) => rest.slice(0, 1)))].toSorted(
      (one, other) => one - other,
    );
    const first = nodes.length;
    nodes.push(...tiles);
    for (const [at, tile] of tiles.entries()) {
      const after = rests.filter((rest) => rest[0] === tile).map((rest) => rest.slice(1));
      const endsWord = after.some(({ length }) => length === 0);
      nodes[first + at] = kwgNode(tile, endsWord, at === tiles.length - 1, addList(after));
    }
    return tiles.length === 0 ? 0 : first;
  };
  nodes[0] = kwgNode(0, false, true, addList(words));
  return bytesOfNodes(nodes);
}

/** `values` are those of the leaves of `graph`, in dictionary order. */
export function klvOf(graph: Buffer, values: readonly number[]): Buffer {
  const floats = Buffer.from(Float32Array.from(values).buffer);
  return Buffer.concat([
    bytesOfNodes([graph.length / 4]),
    graph,
    bytesOfNodes([values.length]),
    floats,
  ]);
}

/** English letters by their numbers, with 0 for a `?`. */
export function numbered(words: string): Word[] {
  return words
    .split(' ')
    .map((word) => Array.from(word, (tile) => '?ABCDEFGHIJKLMNOPQRSTUVWXYZ'.indexOf(tile)));
}
