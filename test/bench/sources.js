import { fieldTerrain, noise, Terrain, tileTerrain } from 'react-destructible-terrain/core'
import { medianTime, report } from './measure.js'

/** Hills with caves and three veins. */
export function minefield() {
  const [hills, holes, coal, gold] = [1, 2, 3, 4].map((seed) => noise(seed))
  return {
    field: (x, y) => y - 400 - 200 * hills(x / 900, 0),
    caves: (x, y) => holes(x / 300, y / 160) - 0.35,
    veins: {
      stone: (x, y) => y - 900 - 100 * hills(x / 400, 9),
      coal: (x, y) => coal(x / 140, y / 90) - 0.55,
      gold: (x, y) => gold(x / 90, y / 90) - 0.6,
    },
    materials: { stone: {}, coal: {}, gold: {} },
  }
}

function field() {
  const { field, caves, veins, materials } = minefield()
  const make = (wrap) =>
    fieldTerrain(wrap(field), {
      width: 4096,
      height: 2048,
      materials,
      caves: wrap(caves),
      veins: Object.fromEntries(Object.entries(veins).map(([name, vein]) => [name, wrap(vein)])),
    })
  const first = medianTime(1, () => make((each) => each))
  const calls = new Map()
  make((each) => {
    const places = calls.set(each, []).get(each)
    return (x, y) => (places.push(x, y), each(x, y))
  })
  const replay = () => {
    let sum = 0
    for (const [each, places] of calls) for (let i = 0; i < places.length; i += 2) sum += each(places[i], places[i + 1])
    return sum
  }
  const [own, all] = [medianTime(7, replay), medianTime(7, () => make((each) => each))]
  report('A 4096×2048 field with caves and three veins', all, 'ms')
  report('  the first time', first, 'ms')
  report('  against the very calls that it makes of its functions', all / own, '×', { atMost: 2 })
}

function tiles() {
  const { field, caves } = minefield()
  const isLand = (column, row) => field(16 * column, 16 * row) > 0 && caves(16 * column, 16 * row) <= 0
  const rows = Array.from({ length: 128 }, (_, row) =>
    Array.from({ length: 256 }, (_, column) => (isLand(column, row) ? '#' : '.')).join(''),
  )
  const make = () => tileTerrain(rows, { legend: { '#': 'soil' }, tileSize: 16 })
  const [image, time] = [make().toMask(), medianTime(7, make)]
  report('A map of 256×128 tiles of 16 px', time, 'ms')
  report('  against the same land as an image', time / medianTime(7, () => Terrain.fromImage(image)), '×', {
    atMost: 1,
  })
}

export function sources() {
  field()
  tiles()
}
