// A topping belongs to the surface that the land began with, so it stays as it is while that is dug away, and falls
// with debris. Land that was built or has settled has no such surface, and takes it from the walls that it has now.
import { transformVector } from '../../core/geometry/affine.js'
import { padBounds, segmentNear, type Bounds } from '../../core/geometry/bounds.js'
import { clamp, inward, length, type Point } from '../../core/geometry/point.js'
import { contains } from '../../core/geometry/ring.js'
import type { Chunk } from '../../core/land/chunk.js'
import type { ChunkKey } from '../../core/land/chunkKey.js'
import { chunkOf, keysTouching, solidAt, type Land } from '../../core/land/land.js'
import { isScar, WALL_MATERIAL, WALL_STRIDE, wallsOf } from '../../core/land/walls.js'
import { UNITS } from '../../core/units.js'
import type { Drawing } from '../land/drawDistances.js'
import { unmoved } from '../land/paintLayers.js'
import type { Form } from '../land/style.js'
import { trianglesIn } from '../stamp/stampData.js'
import type { Stamper } from '../stamp/Stamper.js'
import { inChannel } from './drawLabels.js'
import { TOPPING, toppingRange, toppingReach } from './layout.js'

/** A wall, the way out of the land there, and how much its topping has thinned, from 0 to 1. */
interface ToppedWall {
  ends: readonly number[]
  out: Point
  thinned: number
}

/** `area` is in clip units. */
export function drawTopping(stamper: Stamper, drawing: Drawing, looks: NonNullable<Form['looks']>, area: Bounds): void {
  const { land, start, former, rules } = drawing
  const around = padBounds(area, toppingReach(looks.toppingWidth) * UNITS)
  const keys = keysTouching(land, around)
  const toppings = rules.materials.map(({ name }) => looks.toppings.find(({ material }) => material === name))

  /** Those on `paints` or, with `null`, anywhere. */
  function toppedWalls(of: Land, key: ChunkKey, paints: Chunk['paints'] | null): ToppedWall[] {
    const [walls, topped] = [wallsOf(of, key), [] as ToppedWall[]]
    for (let w = 0; w < walls.length; w += WALL_STRIDE) {
      const topping = toppings[walls[w + WALL_MATERIAL]]
      const [ax, ay, bx, by] = [walls[w], walls[w + 1], walls[w + 2], walls[w + 3]]
      if (!topping || !segmentNear(around, ax, ay, bx, by) || (!topping.everywhere && isScar(walls, w, start))) continue
      const out = inward(0, 0, bx - ax, by - ay, -UNITS)
      const [x, y] = [(ax + bx) / 2 - out.x / 4, (ay + by) / 2 - out.y / 4]
      const paint = (paints ?? chunkOf(of, key).paints).findLast(({ region }) => contains(region, x, y))
      if (paints && !paint && !topping.everywhere) continue
      const back = paint && unmoved(paint.label).back
      if (back && endsSlit(of, [ax, ay, bx, by], out)) continue
      const thinned = thinningAt(back ? transformVector(back, out.x, out.y) : out, topping.maxSlope)
      if (thinned < 1) topped.push({ ends: [ax, ay, bx, by], out, thinned })
    }
    return topped
  }

  function draw(walls: ToppedWall[]): void {
    for (const [channel, most] of [
      [0, 0],
      [2, looks.toppingWidth],
    ]) {
      const lifted = walls.flatMap(({ ends, out, thinned }) =>
        ends.map((value, i) => value + (i & 1 ? out.y : out.x) * (TOPPING.lift + most * thinned)),
      )
      stamper.stamp('bands', lifted, 'max', inChannel(channel, 1), toppingRange(looks.toppingWidth))
    }
  }

  const built = keys.map((key) => builtOn(chunkOf(land, key), chunkOf(former, key)))
  draw(keys.flatMap((key) => toppedWalls(former, key, null)))
  stamper.stamp(
    'triangles',
    trianglesIn(
      built.flat().map(({ region }) => region),
      area,
    ),
    'erase',
    [1, 0, 1, 0],
  )
  draw(keys.flatMap((key, n) => toppedWalls(land, key, built[n])))
}

/** The spots that join settled land to the ground have such walls, with land just past both of their ends. */
function endsSlit(land: Land, [ax, ay, bx, by]: number[], out: Point): boolean {
  const isLand = (x: number, y: number, way: number) =>
    solidAt(land, x + out.x / 2 - way * out.y, y + out.y / 2 + way * out.x)
  return length(bx - ax, by - ay) < 4 * UNITS && isLand(ax, ay, -1) && isLand(bx, by, 1)
}

function thinningAt({ x, y }: Point, maxSlope: number): number {
  if (maxSlope > 3.14) return 0
  const spare = maxSlope + 1e-3 - Math.abs(Math.atan2(x, -y))
  return clamp(1 - spare / Math.min(TOPPING.thinning, maxSlope / 2 + 1e-3), 0, 1)
}

/** A fill with no paint of its own leaves its material's. One with a paint shows no topping anyway. */
function builtOn({ paints }: Chunk, before: Chunk): Chunk['paints'] {
  return paints.filter(
    ({ label, region }) => label.name.startsWith('@') && !before.paints.some((old) => old.region === region),
  )
}
