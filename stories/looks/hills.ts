import { polygon, Terrain } from 'react-destructible-terrain'

const [WIDTH, HEIGHT] = [1024, 576]

/** All that lies below a wavy line. */
function below(top: number, swell: number, phase: number) {
  const line = Array.from({ length: WIDTH / 4 + 1 }, (_, i) => {
    const y = top + swell * (Math.sin(i / 24 + phase) + 0.45 * Math.sin(i / 10 + 2 * phase) + 0.1 * Math.sin(i / 4))
    return [4 * i, y]
  })
  return [...line, [WIDTH, HEIGHT], [0, HEIGHT]]
}

/** A lumpy oval. */
function blob(x: number, y: number, across: number, down: number) {
  return Array.from({ length: 90 }, (_, i) => {
    const angle = (i * Math.PI) / 45
    const swell = 1 + 0.13 * Math.sin(3 * angle + x) + 0.07 * Math.sin(5 * angle + y)
    return [
      x + across * swell * Math.cos(angle),
      y + down * swell * Math.sin(angle) + 0.15 * across * Math.cos(angle) * Math.sin(x),
    ]
  })
}

/** Hills of four strata with ore in them, from polygons alone. This is in map pixels. */
export function buildHills() {
  const terrain = Terrain.fromPolygons([below(215, 48, 2.2), blob(400, 95, 62, 30)], {
    width: WIDTH,
    height: HEIGHT,
    islands: 'detach',
    materials: { sandstone: {}, stone: {}, basalt: {}, gold: {}, crystal: {} },
  })
  const vein = (material: string, ring: number[][]) => terrain.fill(polygon(ring), { material, over: 'land' })
  // An object leaves no backdrop, which would hang in the sky.
  vein('object', blob(400, 95, 70, 38))
  vein('sandstone', below(305, 26, 2.5))
  vein('stone', below(385, 20, 3.1))
  vein('basalt', below(500, 22, 0.6))
  for (const ring of [blob(170, 430, 58, 17), blob(565, 415, 44, 15), blob(880, 440, 62, 16)]) vein('gold', ring)
  for (const ring of [blob(370, 525, 44, 24), blob(745, 535, 34, 22)]) vein('crystal', ring)
  return terrain.clone()
}
