const allowed = require('./allowed.cjs');

/** The complaint about any skips that are not on the list. Only a run with CHECK_SKIPS set has one. */
exports.complaintAbout = (skips) => {
  if (!process.env.CHECK_SKIPS) return undefined;
  const unlisted = [...new Set(skips)].filter((skip) => !allowed.some((entry) => entry.skips.test(skip)));
  if (unlisted.length === 0) return undefined;
  return ['These skips are not listed in test/skips/allowed.cjs:', ...unlisted].join('\n  ');
};
