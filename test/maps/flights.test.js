import { expect, test } from 'vitest'
import { checkFlights } from '../support/flights.js'
import { crateredMap, REAL_LEVELS } from '../support/outsideFiles.js'
import { randomFrom } from '../support/scenes.js'

// The 67 million pixels of ClimbHome are too many for the oracle.
test.for(REAL_LEVELS.filter((name) => name !== 'ClimbHome'))(
  'flights on %s are clear, complete and short',
  async (name, context) => {
    const { found, worst } = checkFlights(await crateredMap(context, name), 12, randomFrom(4), 2, 40)
    console.log(name, found, 'flights; the worst against the shortest:', worst.toFixed(3))
    expect([found > 5, worst <= 1.2]).toEqual([true, true])
  },
)
