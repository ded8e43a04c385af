import { contours } from 'd3-contour'
import { Terrain } from 'react-destructible-terrain/core'
import { blastOn, randomFrom } from '../support/scenes.js'
import { stepThrough } from './baselines.js'
import { benchMap } from './maps.js'
import { median, medianTime, report, time } from './measure.js'

/** The megabytes that stay in use while what `make` returns is alive. */
function retained(make) {
  const inUse = () => {
    for (let i = 0; i < 3; i++) globalThis.gc()
    const { heapUsed, arrayBuffers } = process.memoryUsage()
    return (heapUsed + arrayBuffers) / 1e6
  }
  const before = inUse()
  const kept = make()
  return [inUse() - before, kept][0]
}

const fiveOf = (make) => Array.from({ length: 5 }, make)

export async function tracing(cave) {
  const alpha = Uint8Array.from({ length: cave.width * cave.height }, (_, i) => cave.data[4 * i + 3])
  const d3 = contours().size([cave.width, cave.height])
  const runs = Array.from({ length: 21 }, () => [
    time(() => Terrain.fromImage(cave)),
    time(() => d3.contour(alpha, 127.5)),
  ])
  const ours = median(runs.map(([ms]) => ms))
  report('Terrain.fromImage', ours, 'ms')
  report('  d3-contour on the same alpha, against it', median(runs.map(([, ms]) => ms)) / ours, '×', { atLeast: 5 })

  const tall = await benchMap('ClimbHome.mask.png', 2048, 32768, 'caverns')
  const eighth = { ...tall, height: tall.height / 8 }
  const eighths = Array.from({ length: 8 }, (_, i) => ({
    ...eighth,
    data: tall.data.subarray((i * tall.data.length) / 8, ((i + 1) * tall.data.length) / 8),
  }))
  const [whole, parts] = [() => Terrain.fromImage(tall), () => eighths.map((image) => Terrain.fromImage(image))]
  report(
    '  2048×32768 at once against its eighths: time (1 is linear)',
    medianTime(5, whole) / medianTime(5, parts),
    '×',
  )
  report('  and memory', retained(() => fiveOf(whole)) / retained(() => fiveOf(parts)), '×')
}

export function rays(cave) {
  const terrain = Terrain.fromImage(cave)
  const random = randomFrom(2)
  const clear = []
  while (clear.length < 2000) {
    const [angle, from] = [random(0, 7), { x: random(0, cave.width), y: random(0, cave.height) }]
    const direction = { x: Math.cos(angle), y: Math.sin(angle) }
    const [x, y] = [from.x + 1000 * direction.x, from.y + 1000 * direction.y]
    if (x > 0 && y > 0 && x < cave.width && y < cave.height && !terrain.raycast(from, direction, 1001))
      clear.push([from, direction])
  }
  const cast = (act) => medianTime(31, () => clear.filter(([from, direction]) => act(from, direction, 1000)))
  const ours = cast((...ray) => terrain.raycast(...ray))
  report('raycast over 1,000 px of air', (1000 * ours) / clear.length, 'µs')
  report('  stepping through a bitmap, against it', cast((...ray) => stepThrough(cave, ...ray)) / ours, '×', {
    atLeast: 1,
  })
}

export async function memory(cave) {
  const random = randomFrom(3)
  let terrain
  const cratered = () => {
    terrain = Terrain.fromImage({ ...cave, data: cave.data.slice() })
    for (let i = 0; i < 1000; i++) terrain.carve(blastOn(terrain, random))
    return terrain
  }
  report("The model's memory after 1,000 blasts", retained(cratered), 'MB', { atMost: 4 })
  report('  its save', terrain.save().length / 1000, 'kB', { atMost: 256 })
  const island = await benchMap('Lonely_Island.map.png', 2048, 1024, 'islands')
  report(
    '100 terrains of 2048×1024',
    retained(() => Array.from({ length: 100 }, () => Terrain.fromImage(island))),
    'MB',
    { atMost: 100 },
  )
}
