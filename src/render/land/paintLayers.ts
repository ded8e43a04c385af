import { compose, determinant, invert, scaling, type Affine } from '../../core/geometry/affine.js'
import { padBounds } from '../../core/geometry/bounds.js'
import { difference, intersection } from '../../core/geometry/clip.js'
import { isThinnerThan } from '../../core/geometry/measure.js'
import { length } from '../../core/geometry/point.js'
import { regionBounds } from '../../core/geometry/ring.js'
import type { Pixels } from '../../core/image/pixels.js'
import type { Chunk, Layer, Paint } from '../../core/land/chunk.js'
import { materialRegion } from '../../core/land/layers.js'
import { readMove } from '../../core/land/movedPaint.js'
import type { Rules } from '../../core/rules.js'
import { INVISIBLE, UNITS } from '../../core/units.js'
import type { Appearance } from './Appearance.js'

export interface PaintLayer extends Layer<Paint> {
  /** It is settled land of a material with a look, so no art has come with it. */
  readonly isOnLook?: boolean
}

/** What lies over the art of some chunks, bottom first. With no art, materials show in their own colours. */
export function paintLayers(chunks: readonly Chunk[], rules: Rules, appearance: Appearance): PaintLayer[] {
  if (appearance.form.looks) return chunks.flatMap((chunk) => paintOverLooks(chunk, rules, appearance))
  const materials = (appearance.art ? [] : chunks.flatMap((chunk) => chunk.materials)).map(({ label, region }) => ({
    label: { name: `@${rules.materials[label].name}`, frame: [] },
    region,
  }))
  return [...materials, ...chunks.flatMap((chunk) => chunk.paints)]
}

function paintOverLooks({ paints, materials }: Chunk, rules: Rules, appearance: Appearance): PaintLayer[] {
  return paints.flatMap((layer): PaintLayer | PaintLayer[] => {
    const { label, region } = layer
    const { paint, back } = unmoved(label)
    const shows = appearance.resolve(paint.name) !== null
    if (!back || !appearance.art) return shows ? layer : []
    const isColored = (index: number) => appearance.isColored(rules.materials[index].name)
    const colored = materialRegion(materials, isColored, padBounds(regionBounds(region), UNITS))
    return [
      { label, region: difference(region, colored).filter((ring) => !isThinnerThan(INVISIBLE, [ring])) },
      { label, region: shows ? intersection(region, colored) : [], isOnLook: true },
    ].filter((part) => part.region.length > 0)
  })
}

/** For land that has settled: its paint as it was, and the way back to where it was, in map pixels. */
export function unmoved(label: Paint): { paint: Paint; back: Affine | null } {
  const moved = readMove(label)
  const back = moved && compose(scaling(1 / UNITS), compose(invert(moved.move), scaling(UNITS)))
  return { paint: moved?.paint ?? label, back }
}

/**
 * From map pixels to a picture's own 0 to 1. In a frame it is as tall as the frame and repeats along it, as a girder
 * should. Otherwise it repeats over the map at its own size.
 */
export function pictureMatrix({ frame }: Paint, picture: Pixels): Affine {
  const [x, y, topX, topY, leftX, leftY] = frame.map((value) => value / UNITS)
  const share = (length(leftX, leftY) * picture.width) / picture.height / length(topX, topY)
  const toMap = compose([topX, topY, leftX, leftY, x, y], scaling(share, 1))
  return determinant(toMap) ? invert(toMap) : scaling(1 / picture.width, 1 / picture.height)
}
