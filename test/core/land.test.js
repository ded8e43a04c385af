// The store of chunks, against a plain map of them.
import { expect, test } from 'vitest'
import { AIR, pristineChunk } from '../../src/core/land/chunk.js'
import { columnOf, keyOf, REACH, rowOf } from '../../src/core/land/chunkKey.js'
import * as store from '../../src/core/land/land.js'
import { randomFrom } from '../support/scenes.js'

const SIZES = [
  [1, 1],
  [512, 512],
  [513, 130],
  [32768, 4096],
  [Infinity, 700],
  [Infinity, Infinity],
]

test.for(SIZES)('a land of %d by %d px holds, compares and orders its chunks, and never changes (seed 1)', (size) => {
  const random = randomFrom(1)
  const empty = store.emptyLand(...size)
  const { minX, minY, maxX, maxY } = store.chunkRange(empty)
  // Near both ends and near 0, so that places repeat.
  const along = (min, max) => {
    const around = [min, 0, max][Math.floor(random(0, 3))]
    return Math.max(min, Math.min(max, around + Math.round(random(-5, 5))))
  }
  const versions = [{ land: empty, plain: new Map() }]
  for (let i = 0; i < 200; i++) {
    const { land, plain } = versions[Math.floor(random(0.8 * i, i + 1))]
    const changes = new Map(
      Array.from({ length: random(1, 6) }, () => [
        keyOf(along(minX, maxX), along(minY, maxY)),
        random() < 0.3 ? AIR : pristineChunk([[0, 0, 2, 0, 0, 1 + i]]),
      ]),
    )
    versions.push({ land: store.withChunks(land, changes), plain: new Map([...plain, ...changes]) })
  }

  const rowByRow = (a, b) => rowOf(a) - rowOf(b) || columnOf(a) - columnOf(b)
  const keys = [...new Set(versions.flatMap(({ plain }) => [...plain.keys()]))].sort(rowByRow)
  const at = ({ plain }, key) => plain.get(key) ?? AIR
  for (const version of versions) {
    const { land } = version
    const other = versions[Math.floor(random(0, versions.length))]
    expect(keys.filter((key) => store.chunkOf(land, key) !== at(version, key))).toEqual([])
    expect(store.filledKeys(land)).toEqual(keys.filter((key) => at(version, key) !== AIR))
    expect(store.changedChunks(other.land, land)).toEqual(keys.filter((key) => at(version, key) !== at(other, key)))
    expect(land.area).toBe(keys.reduce((sum, key) => sum + (at(version, key).land[0]?.[5] ?? 0), 0))
  }
  for (const key of keys) {
    const { minX: x, minY: y } = store.chunkBounds(empty, key)
    expect(store.chunkAt(versions[200].land, x + 1, y + 1)).toBe(at(versions[200], key))
    expect(store.keyNumbered(empty, store.numberOf(empty, key))).toBe(key)
  }
  expect(store.chunkAt(versions[200].land, 0, 2 * REACH * 128 * 256)).toBe(AIR)
})
