import type { Rgba } from '../../core/color.js'
import { clamp, type Point } from '../../core/geometry/point.js'
import { UNITS } from '../../core/units.js'
import type { FileEntry } from '../files/FileEntry.js'
import { readTags, type TiledTags } from './properties.js'
import { readColor } from './readImage.js'

const KINDS = ['tilelayer', 'objectgroup', 'imagelayer', 'group'] as const

/** A layer, with all that the groups around it pass on. */
export interface TiledLayer {
  name: string
  kind: (typeof KINDS)[number]
  entry: FileEntry
  /** In map pixels. */
  offset: Point
  /** With the opacity in it. */
  tint: Rgba
  isVisible: boolean
  /** Whether the option `layers` names it, or a group in which it is not hidden. */
  isNamed: boolean
  /** Its own, and then those of its groups from the inside out. */
  tags: TiledTags[]
}

/** From the bottom up, with each group before what is in it. */
export function readTiledLayers(owner: FileEntry, named: readonly string[], group?: TiledLayer): TiledLayer[] {
  return owner.children('layers').flatMap((entry) => {
    const [name, isShown] = [entry.text('name', ''), entry.flag('visible', true)]
    const color = readColor(entry, 'tintcolor') ?? [255, 255, 255, 255]
    const channel = (i: number) => (color[i] / 255) * (group?.tint[i] ?? 1)
    // In whole clip units, so that neighbouring tiles round alike.
    const shift = (axis: 'x' | 'y') =>
      Math.round(entry.number(`offset${axis}`, 0) * UNITS) / UNITS + (group?.offset[axis] ?? 0)
    const layer: TiledLayer = {
      name,
      kind: entry.choice('type', KINDS),
      entry,
      offset: { x: shift('x'), y: shift('y') },
      tint: [channel(0), channel(1), channel(2), channel(3) * clamp(entry.number('opacity', 1), 0, 1)],
      isVisible: isShown && (group?.isVisible ?? true),
      isNamed: named.includes(name) || (isShown && (group?.isNamed ?? false)),
      tags: [readTags(entry), ...(group?.tags ?? [])],
    }
    return [layer, ...(layer.kind === 'group' ? readTiledLayers(entry, named, layer) : [])]
  })
}
