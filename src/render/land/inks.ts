import { compose, transformBounds, type Affine } from '../../core/geometry/affine.js'
import type { Bounds } from '../../core/geometry/bounds.js'
import { premultiplied, SOIL_COLOR, toSrgb } from '../colors.js'
import type { TiledImage } from '../images/TiledImage.js'
import { toRect, withGutter } from '../images/tiling.js'
import type { Ink } from '../stamp/Stamper.js'
import type { Appearance } from './Appearance.js'
import { pictureMatrix, unmoved, type PaintLayer } from './paintLayers.js'

export interface InkPass {
  ink: Ink
  /** It only shows where the next pass has a gap, and so need not run past the edges. */
  isPrimer?: boolean
}

/** What draws a paint within `area`, in map pixels, bottom first. */
export function inksOf({ label, isOnLook }: PaintLayer, appearance: Appearance, area: Bounds): InkPass[] {
  const { paint, back } = unmoved(label)
  const look = appearance.resolve(paint.name)
  // No art shows through a material's own colour. Soil may be drawn as the art.
  const hidesArt = isOnLook || (paint.name.startsWith('@') && paint.name !== '@soil')
  const art = back && appearance.art && !hidesArt ? movedArt(appearance.art, back, area) : null
  // Land must show, also where a chunk has run out of paints and has given it another piece's.
  if (look === null) return art ? [{ ink: premultiplied(toSrgb(SOIL_COLOR)), isPrimer: true }, ...art] : []
  if (typeof look === 'string') return [...(art ?? []), { ink: premultiplied(toSrgb(look)) }]
  const fromMap = back ? compose(pictureMatrix(paint, look), back) : pictureMatrix(paint, look)
  return [...(art ?? []), { ink: { texture: appearance.paintTexture(paint.name), fromMap } }]
}

function movedArt(art: TiledImage, back: Affine, area: Bounds): InkPass[] {
  return art.tilesIn(transformBounds(back, area)).flatMap((tile) => {
    const texture = art.texture(tile)
    const { x, y, z: width, w: height } = toRect(withGutter(tile))
    const fromMap = compose([1 / width, 0, 0, 1 / height, -x / width, -y / height], back)
    return texture ? [{ ink: { texture, fromMap, isMoved: true } }] : []
  })
}
