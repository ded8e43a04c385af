import { padBounds, scaleBounds, segmentNear, type Bounds } from '../../core/geometry/bounds.js'
import type { Region } from '../../core/geometry/ring.js'
import { sideOf } from '../../core/land/borders.js'
import { chunkBounds, chunkOf, keysTouching, mapBounds, type Land } from '../../core/land/land.js'
import { materialRegion } from '../../core/land/layers.js'
import { isScar, WALL_STRIDE, wallsOf, type Walls } from '../../core/land/walls.js'
import type { Rules } from '../../core/rules.js'
import { UNITS } from '../../core/units.js'
import { SCAR_RANGE } from './distances.js'
import { edgesIn, trianglesIn } from '../stamp/stampData.js'
import type { Stamper } from '../stamp/Stamper.js'

/** What a picture shows. */
export interface Drawing {
  land: Land
  /** The land before any damage. */
  start: Land
  /** The same with its caves filled in. */
  former: Land
  rules: Rules
}

/** Draws `pixels` of a tile's distances from the model. This is the only way they are drawn, so history cannot show in it. */
export function drawDistances(
  stamper: Stamper,
  { land, start, former, rules }: Drawing,
  pixels: Bounds,
  edgeRange: number,
): void {
  const area = scaleBounds(pixels, UNITS)
  drawDepth(stamper, land, area, 0, edgeRange)
  drawDepth(stamper, former, area, 2, edgeRange)

  const scars = wallsIn(land, padBounds(area, SCAR_RANGE * UNITS), (walls, w) => isScar(walls, w, start))
  stamper.stamp('bands', scars, 'max', [0, 1, 0, 0], SCAR_RANGE)

  const around = padBounds(area, 2 * UNITS)
  if (scars.length > 0) {
    const fresh = keysTouching(land, around).map((key) => chunkOf(land, key).fresh)
    const clean = [...fresh, ...regionsOf(land, around, (material) => rules.materials[material].indestructible)]
    stamper.stamp('triangles', trianglesIn(clean, area), 'erase', [0, 1, 0, 0])
    stamper.stamp('bands', edgesIn(clean, around), 'erase', [0, 1, 0, 0], 1.2, 0.01)
  }
  const objects = regionsOf(former, area, (material) => rules.materials[material].name === 'object')
  stamper.stamp('triangles', trianglesIn(objects, area), 'max', [0, 0, 0, 1])
}

/** Draws the distance from walls as if all were air, and then mirrors it about 0.5 inside the land. */
function drawDepth(stamper: Stamper, land: Land, area: Bounds, channel: number, range: number): void {
  const ink = (value: number) => [channel === 0 ? value : 0, 0, channel === 2 ? value : 0, 0] as const
  // A soft edge along the map's border would show as a hairline against the next terrain.
  const map = mapBounds(land)
  const onMap = (walls: Walls, w: number) => sideOf(map, walls[w], walls[w + 1], walls[w + 2], walls[w + 3]) < 0
  stamper.stamp('bands', wallsIn(land, padBounds(area, range * UNITS), onMap), 'max', ink(0.5), range)
  const rings = keysTouching(land, area).map((key) => chunkOf(land, key).land)
  stamper.stamp('shadows', edgesIn(rings, { ...area, minY: -Infinity }), 'invert', ink(1))
}

function wallsIn(land: Land, area: Bounds, test: (walls: Walls, w: number) => boolean): number[] {
  const edges: number[] = []
  for (const key of keysTouching(land, area)) {
    const walls = wallsOf(land, key)
    for (let w = 0; w < walls.length; w += WALL_STRIDE) {
      const [ax, ay, bx, by] = [walls[w], walls[w + 1], walls[w + 2], walls[w + 3]]
      if (segmentNear(area, ax, ay, bx, by) && test(walls, w)) edges.push(ax, ay, bx, by)
    }
  }
  return edges
}

function regionsOf(land: Land, area: Bounds, test: (material: number) => boolean): Region[] {
  return keysTouching(land, area).map((key) =>
    materialRegion(chunkOf(land, key).materials, test, chunkBounds(land, key)),
  )
}
