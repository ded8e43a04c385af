import { expect, test } from 'vitest'
import { crowd } from '../support/crowd.js'
import { crateredMap, REAL_LEVELS } from '../support/outsideFiles.js'

test.for(REAL_LEVELS)(
  'on %s, 50 characters are never in the land in a minute, and then do not creep',
  async (name, context) => {
    const { buried, crept, standing } = crowd(await crateredMap(context, name), 50, 60)
    expect([buried, crept, standing > 5]).toEqual([0, 0, true])
  },
)
