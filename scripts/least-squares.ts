const SWEEPS = 3000;

export function add(values: Float64Array, index: number, amount: number): void {
  values[index] = (values[index] ?? 0) + amount;
}

/**
 * Solves the normal equations for one weight at a time, over and over (Gauss-Seidel). `ridge` pulls
 * each weight towards 0 as hard as that many samples would.
 */
export function solve(
  products: readonly Float64Array[],
  targets: Float64Array,
  ridge: number,
): Float64Array {
  const weights = new Float64Array(targets.length);
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (const [feature, row] of products.entries()) {
      let error = (targets[feature] ?? 0) - ridge * (weights[feature] ?? 0);
      for (let other = 0; other < weights.length; other++) {
        error -= (row[other] ?? 0) * (weights[other] ?? 0);
      }
      add(weights, feature, error / ((row[feature] ?? 0) + ridge));
    }
  }
  return weights;
}
