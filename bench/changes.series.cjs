// Seeded series with known change points, and the scoring of a detector on them.
const { uniformFloat64 } = require('pure-rand/distribution/uniformFloat64');
const { xoroshiro128plus } = require('pure-rand/generator/xoroshiro128plus');

const NOISES = ['normal', 'heavy-tailed', 'outliers'];
const CORRELATIONS = [0, 0.2, 0.4, 0.6];
const MIN_GAP = 10;
const HIT_DISTANCE = 5;

function sampler(seed) {
  const generator = xoroshiro128plus(seed);
  // Neighbouring seeds start alike; a jump parts them.
  generator.jump();
  const between = (low, high) => low + (high - low) * uniformFloat64(generator);
  const normal = () => Math.sqrt(-2 * Math.log(1 - between(0, 1))) * Math.cos(between(0, 2 * Math.PI));
  return {
    between,
    normal,
    whole: (low, high) => Math.floor(between(low, high + 1)),
    sign: () => (between(0, 1) < 0.5 ? -1 : 1),
    // Student's t with 3 degrees of freedom, scaled to variance 1.
    heavy: () => normal() / Math.hypot(normal(), normal(), normal()),
  };
}

function oneSeries(random, { length, steps, noise, rho }) {
  const changes = [];
  while (changes.length < steps) {
    const index = random.whole(MIN_GAP, length - MIN_GAP);
    if (changes.every((other) => Math.abs(other - index) >= MIN_GAP)) changes.push(index);
  }
  const deviation = random.between(0.01, 0.1);
  const innovation = noise === 'heavy-tailed' ? random.heavy : random.normal;
  let level = 1000;
  let error = innovation();
  const values = Array.from({ length }, (_, index) => {
    if (changes.includes(index)) level *= 1 + random.sign() * random.between(0.03, 0.3);
    error = rho * error + Math.sqrt(1 - rho * rho) * innovation();
    const isOutlier = noise === 'outliers' && random.between(0, 1) < 0.03;
    const outlier = isOutlier ? random.sign() * random.between(4, 10) : 0;
    return level * Math.max(0.05, 1 + deviation * (error + outlier));
  });
  return { values, changes: changes.sort((a, b) => a - b), noise, rho };
}

/** Every kind of noise meets every correlation equally often. */
function seededSeries({ seed, count, lengths = [100, 500], steps = [0, 4] }) {
  const random = sampler(seed);
  return Array.from({ length: count }, (_, i) =>
    oneSeries(random, {
      length: random.whole(...lengths),
      steps: random.whole(...steps),
      noise: NOISES[i % NOISES.length],
      rho: CORRELATIONS[i % CORRELATIONS.length],
    }),
  );
}

/** `results` are series, each with the indices that a detector `found`. One finding can hit one change. */
function score(results) {
  let [hits, findings, changes] = [0, 0, 0];
  for (const result of results) {
    const unused = new Set(result.found);
    for (const change of result.changes) {
      if (unused.delete([...unused].find((index) => Math.abs(index - change) <= HIT_DISTANCE))) hits++;
    }
    findings += result.found.length;
    changes += result.changes.length;
  }
  return { precision: hits / findings, recall: hits / changes, f1: (2 * hits) / (findings + changes) };
}

function alarmRate(results) {
  return results.filter(({ found }) => found.length > 0).length / results.length;
}

module.exports = { CORRELATIONS, NOISES, alarmRate, sampler, score, seededSeries };
