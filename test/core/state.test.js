import { readFileSync } from 'node:fs'
import * as core from 'react-destructible-terrain/core'
import { expect, test } from 'vitest'
import { crc32 } from '../../src/core/crc32.js'
import { MAX_HOST_MESSAGE, readMessage, writeMessage } from '../../src/core/sync/messages.js'
import { chunksOf } from '../support/chunks.js'
import { terrainError } from '../support/errors.js'
import { oneMapManyWays, section } from '../support/pngWriter.js'
import {
  GOLDEN,
  goldenChecksum,
  goldenTerrain,
  MATERIALS,
  mixedEdit,
  randomFrom,
  rectangle,
} from '../support/scenes.js'

const { circle, decodeEdit, decodePng, encodeEdit, Terrain, TerrainError } = core
const ground = (options) =>
  Terrain.fromPolygons([rectangle(0, 100, 400, 300)], { width: 400, height: 300, materials: MATERIALS, ...options })

function battle(count = 40) {
  const terrain = ground()
  const random = randomFrom(4)
  return { terrain, edits: Array.from({ length: count }, () => mixedEdit(terrain, random).edit) }
}

test('the golden checksum', () => expect(goldenChecksum(core)).toBe(GOLDEN))

test('its edits, as 0.2.0 wrote them, give the checksum that they gave then', () => {
  const [terrain, old] = [goldenTerrain(core), goldenTerrain(core)]
  const random = randomFrom(5)
  for (let i = 0; i < 2000; i++) old.apply({ ...mixedEdit(terrain, random, 20).edit, version: 1 })
  expect(old.checksum()).toBe('eee8fba8b37d53eb')
})

test('a restore goes back and forth, and shares the chunks that did not change', () => {
  const { terrain } = battle()
  const [snapshot, save, checksum, chunks] = [
    terrain.snapshot(),
    terrain.save(),
    terrain.checksum(),
    chunksOf(terrain.model.state.land),
  ]
  for (const state of [snapshot, save]) {
    terrain.fill(circle([60, 60], 20), { over: 'all' })
    expect(terrain.checksum()).not.toBe(checksum)
    expect(terrain.restore(state)).toMatchObject({
      kind: 'restore',
      edit: null,
      bounds: { minX: 0, minY: 0, maxX: 128, maxY: 128 },
    })
    expect(terrain.checksum()).toBe(checksum)
    expect(
      chunksOf(terrain.model.state.land)
        .slice(1)
        .every((chunk, i) => chunk === chunks[i + 1]),
    ).toBe(true)
  }
  expect(terrain.restore(save).bounds).toBeNull()
})

test('a loaded terrain carries on exactly as the one that was saved, and can be reset', () => {
  const { terrain } = battle()
  const loaded = Terrain.load(terrain.save())
  for (const each of [terrain, loaded]) {
    const random = randomFrom(9)
    for (let i = 0; i < 60; i++) mixedEdit(each, random)
  }
  expect(loaded.save()).toEqual(terrain.save())
  loaded.reset()
  expect(loaded.checksum()).toBe(ground().checksum())
})

test('a state of another map is refused', () => {
  expect(() => ground().restore(ground({ width: 500 }).save())).toThrow(terrainError('size-mismatch', /500×300/))
  expect(() => ground().restore(ground({ materials: {} }).snapshot())).toThrow(
    terrainError('invalid-argument', /materials/),
  )
  expect(() => ground().restore({})).toThrow(terrainError('invalid-argument', /snapshot/))
})

test('edits survive encoding, and a round blast takes at most 24 bytes', () => {
  for (const edit of battle(200).edits) expect(decodeEdit(encodeEdit(edit))).toEqual(edit)
  const { edit } = ground().carve(circle([32767.9, 32767.9], 4000.1), { power: 2.3 })
  expect(encodeEdit(edit).length).toBeLessThanOrEqual(24)
})

test('every stored format still opens', () => {
  const file = (name) => readFileSync(new URL(`../fixtures/v1/${name}`, import.meta.url))
  const { area, samples } = JSON.parse(file('expected.json'))
  const loaded = Terrain.load(file('terrain.save'))
  expect(loaded.area).toBe(area)
  const replays = [
    JSON.parse(file('edits.json')),
    JSON.parse(file('edits.base64.json')).map((text) => decodeEdit(Buffer.from(text, 'base64'))),
  ].map((edits) => {
    const terrain = Terrain.load(file('terrain.save'))
    terrain.reset()
    for (const edit of edits) terrain.apply(edit)
    return terrain
  })
  for (const terrain of [loaded, ...replays]) {
    expect(terrain.area / area).toBeCloseTo(1, 3)
    expect(samples.map(([x, y]) => [x, y, terrain.materialAt([x, y])])).toEqual(samples)
  }
})

test('bytes from a later release, or too many of them, are refused', () => {
  const { terrain, edits } = battle(1)
  expect(() => Terrain.load(terrain.save().with(4, 3))).toThrow(terrainError('unsupported-version', /version 3/))
  expect(() => decodeEdit(encodeEdit(edits[0]).with(0, 4))).toThrow(terrainError('unsupported-version', /version 4/))
  expect(() => terrain.apply({ ...edits[0], version: 4 })).toThrow(terrainError('unsupported-version', /version 4/))
  expect(() => Terrain.load(new Uint8Array(2 ** 25 + 1))).toThrow(terrainError('limit-exceeded'))
  expect(() => decodeEdit(new Uint8Array(2 ** 20))).toThrow(terrainError('limit-exceeded'))
})

const { terrain: target, edits } = battle()
const encoded = edits.map(encodeEdit)
const messages = encoded.map((edit) => writeMessage({ type: 'propose', level: 'x', sequence: 300, edit }))
const READERS = [
  ['save', [target.save()], 4, (bytes) => Terrain.load(bytes).outlines()],
  ['edit', encoded, 2, (bytes) => ground().apply(decodeEdit(bytes))],
  ['message', messages, 4, (bytes) => readMessage(bytes, MAX_HOST_MESSAGE)],
]

function mutate(bytes, random) {
  const copy = bytes.slice()
  for (let n = 0; n < random(1, 4); n++)
    copy[Math.floor(random(0, random() < 0.3 ? Math.min(40, copy.length) : copy.length))] = random(0, 256)
  return copy
}

async function errorOf(act) {
  try {
    await act()
  } catch (error) {
    return error
  }
}

test.for(READERS)('a truncated or bit-flipped %s is always refused (seed 1)', ([, samples, , read]) => {
  const random = randomFrom(1)
  for (let i = 0; i < 600; i++) {
    const bytes = samples[i % samples.length]
    const at = Math.floor(random(0, bytes.length))
    expect(() => read(bytes.slice(0, at))).toThrow(TerrainError)
    expect(() => read(bytes.with(at, bytes[at] ^ (1 << (i % 8))))).toThrow(TerrainError)
  }
})

test.for(READERS)(
  'a forged %s with a valid check is read, or refused with a TerrainError (seed 2)',
  async ([, samples, checkBytes, read]) => {
    const random = randomFrom(2)
    let refused = 0
    for (let i = 0; i < 1000; i++) {
      const body = mutate(samples[i % samples.length].slice(0, -checkBytes), random)
      const check = Array.from({ length: checkBytes }, (_, n) => (crc32(body) >>> (8 * n)) & 255)
      const error = await errorOf(() => read(Uint8Array.from([...body, ...check])))
      if (error) expect(error).toBeInstanceOf(TerrainError)
      refused += Boolean(error)
    }
    expect(refused).toBeGreaterThan(50)
  },
)

test('a forged PNG is decoded, or refused with a TerrainError (seed 3)', async () => {
  const random = randomFrom(3)
  const { files } = await oneMapManyWays()
  let refused = 0
  for (let i = 0; i < 500; i++) {
    const file = Buffer.from(files[i % files.length])
    const forged = [...file.subarray(0, 8)]
    for (let at = 8; at < file.length; at += 12 + file.readUInt32BE(at)) {
      const body = Uint8Array.from(file.subarray(at + 8, at + 8 + file.readUInt32BE(at)))
      forged.push(...section(file.toString('latin1', at + 4, at + 8), random() < 0.4 ? mutate(body, random) : body))
    }
    const error = await errorOf(() =>
      decodePng(i % 4 ? Uint8Array.from(forged) : mutate(Uint8Array.from(file), random)),
    )
    if (error) expect(error).toBeInstanceOf(TerrainError)
    refused += Boolean(error)
  }
  expect(refused).toBeGreaterThan(100)
})

test('a failed restore changes nothing', () => {
  const checksum = target.checksum()
  expect(() => target.restore(ground().save().slice(0, -1))).toThrow(terrainError('corrupt-data', /truncated/))
  expect(target.checksum()).toBe(checksum)
})
