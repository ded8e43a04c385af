import { padBounds, scaleBounds, type Bounds } from '../../core/geometry/bounds.js'
import { chunksIn } from '../../core/land/land.js'
import { UNITS } from '../../core/units.js'
import { premultiplied, toSrgb } from '../colors.js'
import type { Drawing } from './drawDistances.js'
import type { Appearance } from './Appearance.js'
import { paintLayers, pictureMatrix } from './paintLayers.js'
import { edgesIn, trianglesIn } from '../stamp/stampData.js'
import type { Ink, Stamper } from '../stamp/Stamper.js'

/** Paint runs this far into the air, in map pixels, so that filtering does not thin it out at the land's edge. */
const BLEED = 2.5

/** Draws `pixels` of a tile's paint target from the model. */
export function drawPaint(stamper: Stamper, { land, rules }: Drawing, appearance: Appearance, pixels: Bounds): void {
  const area = padBounds(scaleBounds(pixels, UNITS), BLEED * UNITS)
  const chunks = chunksIn(land, area).map((index) => land.chunks[index])
  const coats = paintLayers(chunks, rules, appearance).flatMap(({ label, region }) => {
    const paint = appearance.resolve(label.name)
    if (paint === null) return []
    const ink: Ink =
      typeof paint === 'string'
        ? premultiplied(toSrgb(paint))
        : { texture: appearance.paintTexture(label.name), fromMap: pictureMatrix(label, paint) }
    // Bands overlap each other and the triangles, which would thicken a see-through colour.
    const sheer = !('texture' in ink) && ink[3] < 1
    return [{ ink, sheer, edges: edgesIn([region], area), triangles: trianglesIn([region], area) }]
  })
  if (coats.length === 0) return

  for (const { ink, sheer, edges } of coats) stamper.stamp('bands', edges, sheer ? 'max' : 'over', ink, BLEED, 0.01)
  stamper.stamp(
    'triangles',
    trianglesIn(
      chunks.map((chunk) => chunk.land),
      area,
    ),
    'erase',
    [1, 1, 1, 1],
  )
  for (const { ink, sheer, edges, triangles } of coats) {
    if (appearance.images.filter === 'linear' && !sheer) stamper.stamp('bands', edges, 'over', ink, 0.7, 1)
    stamper.stamp('triangles', triangles, 'over', ink)
  }
}
