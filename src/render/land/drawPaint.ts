import { boundsTouch, padBounds, scaleBounds, sharedBounds, type Bounds } from '../../core/geometry/bounds.js'
import { regionBounds } from '../../core/geometry/ring.js'
import { chunksTouching } from '../../core/land/land.js'
import { UNITS } from '../../core/units.js'
import type { Drawing } from './drawDistances.js'
import type { Appearance } from './Appearance.js'
import { inksOf } from './inks.js'
import { paintLayers } from './paintLayers.js'
import { edgesIn, trianglesIn } from '../stamp/stampData.js'
import type { Stamper } from '../stamp/Stamper.js'

/** Paint runs this far into the air, in map pixels, so that filtering does not thin it out at the land's edge. */
const BLEED = 2.5

/** Draws `pixels` of a tile's paint target from the model. */
export function drawPaint(stamper: Stamper, { land, rules }: Drawing, appearance: Appearance, pixels: Bounds): void {
  const area = padBounds(scaleBounds(pixels, UNITS), BLEED * UNITS)
  const chunks = chunksTouching(land, area)
  const passes = paintLayers(chunks, rules, appearance).flatMap((layer) => {
    const { region } = layer
    const bounds = regionBounds(region)
    if (!boundsTouch(bounds, area)) return []
    const [edges, triangles] = [edgesIn([region], area), trianglesIn([region], area)]
    const shown = padBounds(scaleBounds(sharedBounds(bounds, area), 1 / UNITS), BLEED)
    return inksOf(layer, appearance, shown).map(({ ink, isPrimer }) => {
      // Bands overlap each other and the triangles, which would thicken a see-through colour.
      const sheer = !('texture' in ink) && ink[3] < 1
      return { ink, sheer, edges: isPrimer ? [] : edges, triangles }
    })
  })
  if (passes.length === 0) return

  for (const { ink, sheer, edges } of passes) stamper.stamp('bands', edges, sheer ? 'max' : 'over', ink, BLEED, 0.01)
  stamper.stamp(
    'triangles',
    trianglesIn(
      chunks.map((chunk) => chunk.land),
      area,
    ),
    'erase',
    [1, 1, 1, 1],
  )
  for (const { ink, sheer, edges, triangles } of passes) {
    if (appearance.images.filter === 'linear' && !sheer) stamper.stamp('bands', edges, 'over', ink, 0.7, 1)
    stamper.stamp('triangles', triangles, 'over', ink)
  }
}
