/**
 * The Lehmer generator, so that a benchmark has the same input every time.
 * @param {number} seed
 * @returns {(limit: number) => number} gives a whole number below the limit
 */
export const seeded = (seed) => (limit) => (seed = (seed * 48_271) % 2_147_483_647) % limit;
