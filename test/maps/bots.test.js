import { expect, test } from 'vitest'
import { race } from '../support/crowd.js'
import { crateredMap, REAL_LEVELS } from '../support/outsideFiles.js'

test('bots arrive on 95% of the walks between spawn points, on all maps together', async (context) => {
  const total = { found: 0, arrived: 0 }
  for (const name of REAL_LEVELS) {
    const { found, arrived } = race(await crateredMap(context, name), 50)
    console.log(name, arrived, 'of', found)
    total.found += found
    total.arrived += arrived
  }
  expect(total.found).toBeGreaterThan(300)
  expect(total.arrived / total.found).toBeGreaterThanOrEqual(0.95)
})
