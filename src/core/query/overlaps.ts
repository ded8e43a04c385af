import { figureOf } from '../edit/figure.js'
import { figureRegion } from '../edit/figureRegion.js'
import type { Shape } from '../edit/shapes.js'
import { padBounds } from '../geometry/bounds.js'
import { intersection } from '../geometry/clip.js'
import { dropFarVertices } from '../geometry/crop.js'
import { perimeter, regionArea, regionBounds } from '../geometry/ring.js'
import { chunkBounds, chunkOf, keysTouching } from '../land/land.js'
import { UNITS } from '../units.js'
import type { View } from './hit.js'

/** Whether a shape covers any land. Touching along an edge, to within rounding, does not count. */
export function overlaps({ land, space }: View, shape: Shape): boolean {
  const region = figureRegion(figureOf(shape, space), land)
  return keysTouching(land, regionBounds(region)).some((key) => {
    const near = dropFarVertices(region, padBounds(chunkBounds(land, key), UNITS))
    const shared = intersection(chunkOf(land, key).land, near)
    return regionArea(shared) > perimeter(shared)
  })
}
