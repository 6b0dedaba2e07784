export const seeds = (count, from = 1) => Array.from({ length: count }, (_, index) => String(from + index));

export function percentile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
}

export function timed(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** Tied values share the mean of their ranks. */
function ranks(values) {
  return values.map(
    (value) => values.filter((v) => v < value).length + values.filter((v) => v === value).length / 2,
  );
}

export function spearman(xs, ys) {
  const centred = (values) => ranks(values).map((rank) => rank - values.length / 2);
  const [x, y] = [centred(xs), centred(ys)];
  const dot = (a, b) => a.reduce((total, value, index) => total + value * b[index], 0);
  return dot(x, y) / Math.sqrt(dot(x, x) * dot(y, y));
}

/** A figure that is met only if no seed failed. */
export function allOf(name, count, failed) {
  const exceptions = failed.length > 0 ? ` (not seeds ${failed.join(', ')})` : '';
  return {
    name,
    measured: `${count - failed.length} of ${count}${exceptions}`,
    target: 'all',
    met: failed.length === 0,
  };
}
