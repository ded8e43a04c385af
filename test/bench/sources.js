import { fieldTerrain, Terrain, tileTerrain } from 'react-destructible-terrain/core'
import { mineFields } from '../support/worlds.js'
import { medianTime, report } from './measure.js'

function field() {
  const { field, caves, veins, materials } = mineFields()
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
  const { field, caves } = mineFields()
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
