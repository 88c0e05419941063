const { PROPERTY_SEED = 1, PROPERTY_TIMES = 1 } = process.env;

/** The seed and the number of runs for a property test. `npm run test:properties` sets another seed, and many more runs. */
export const trials = (runs) => ({ seed: Number(PROPERTY_SEED), numRuns: Math.ceil(runs * Number(PROPERTY_TIMES)) });
