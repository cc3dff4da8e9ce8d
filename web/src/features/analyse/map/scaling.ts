/** A first layout of a connected graph in which distance on the page follows distance in the graph (pivot MDS). */

const PIVOTS = 30;
const ITERATIONS = 80;

export function adjacency(count: number, edges: number[]): number[][] {
  const neighbours = Array.from({ length: count }, (): number[] => []);
  for (let at = 0; at < edges.length; at += 2) {
    const [from = 0, to = 0] = edges.slice(at, at + 2);
    neighbours[from]?.push(to);
    neighbours[to]?.push(from);
  }
  return neighbours;
}

function hopsFrom(origin: number, neighbours: number[][]): Float64Array {
  const hops = new Float64Array(neighbours.length).fill(-1);
  hops[origin] = 0;
  const queue = [origin];
  for (const node of queue) {
    for (const next of neighbours[node] ?? []) {
      if (hops[next] !== -1) continue;
      hops[next] = (hops[node] ?? 0) + 1;
      queue.push(next);
    }
  }
  // A grouped map may fall into parts; those out of reach count as just beyond the farthest.
  const beyond = (hops[queue.at(-1) ?? 0] ?? 0) + 1;
  return hops.map((count) => (count < 0 ? beyond : count));
}

const dot = (a: Float64Array, b: Float64Array) => a.reduce((sum, value, at) => sum + value * (b[at] ?? 0), 0);
const mean = (values: Float64Array) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** Squared distances from pivots that lie far apart, centred both ways. */
function pivotColumns(neighbours: number[][]): Float64Array[] {
  const columns: Float64Array[] = [];
  let nearest = new Float64Array(neighbours.length).fill(Infinity);
  while (columns.length < Math.min(PIVOTS, neighbours.length)) {
    const farthest = nearest.indexOf(nearest.reduce((a, b) => Math.max(a, b)));
    const hops = hopsFrom(farthest, neighbours);
    nearest = nearest.map((known, node) => Math.min(known, hops[node] ?? 0));
    const squares = hops.map((count) => count * count);
    const centre = mean(squares);
    columns.push(squares.map((square) => square - centre));
  }
  const rowMeans = combined(columns, new Float64Array(columns.length).fill(1 / columns.length));
  return columns.map((column) => column.map((value, node) => value - (rowMeans[node] ?? 0)));
}

function combined(columns: Float64Array[], weights: Float64Array): Float64Array {
  const sum = new Float64Array(columns[0]?.length ?? 0);
  columns.forEach((column, pivot) => {
    for (let node = 0; node < sum.length; node++)
      sum[node] = (sum[node] ?? 0) + (column[node] ?? 0) * (weights[pivot] ?? 0);
  });
  return sum;
}

/** The x and the y of every node, in any scale. */
export function scaled(neighbours: number[][]): Float64Array[] {
  const columns = pivotColumns(neighbours);
  const products = columns.map((a) => Float64Array.from(columns, (b) => dot(a, b)));
  const axes: Float64Array[] = [];
  for (const axis of [0, 1]) {
    let vector: Float64Array = Float64Array.from(columns, (_, pivot) => Math.sin(1 + pivot * (axis + 2)));
    for (let round = 0; round < ITERATIONS; round++) {
      vector = combined(products, vector);
      for (const earlier of axes)
        vector = combined([vector, earlier], Float64Array.of(1, -dot(vector, earlier)));
      const length = Math.sqrt(dot(vector, vector)) || 1;
      vector = vector.map((value) => value / length);
    }
    axes.push(vector);
  }
  // Each axis has come out stretched by the square of its true extent.
  return axes.map((axis) => {
    const values = combined(columns, axis);
    const stretch = dot(values, values) ** 0.25 || 1;
    return values.map((value) => value / stretch);
  });
}
