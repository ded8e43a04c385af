import { expect, test } from 'vitest'
import { crowd, race } from '../support/crowd.js'
import { crateredMap, REAL_MAPS } from '../support/outsideFiles.js'

test.for(REAL_MAPS)(
  'on %s, 50 characters are never in the land in a minute, and then do not creep',
  async (name, context) => {
    const { buried, crept, standing } = crowd(await crateredMap(context, name), 50, 60)
    expect([buried, crept, standing > 5]).toEqual([0, 0, true])
  },
)

test('bots arrive on 95% of the walks between spawn points, on all maps together', async (context) => {
  const total = { found: 0, arrived: 0 }
  for (const name of REAL_MAPS) {
    const { found, arrived } = race(await crateredMap(context, name), 50)
    console.log(name, arrived, 'of', found)
    total.found += found
    total.arrived += arrived
  }
  expect(total.found).toBeGreaterThan(400)
  expect(total.arrived / total.found).toBeGreaterThanOrEqual(0.95)
})
