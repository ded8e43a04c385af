import { inject } from 'vitest'

/** The seeds of a long test. Where the tests are run again on another Rapier, the first will do. */
export const longSeeds = (...seeds) => (inject('isRepeat') ? seeds.slice(0, 1) : seeds)
