import type { Point } from '../../core/geometry/point.js'
import type { MotifLayer } from '../build/buildLevel.js'
import { UNMOVED } from '../build/matrices.js'
import { boxRing, motifLand } from '../build/motifLand.js'
import type { FileEntry } from '../files/FileEntry.js'
import type { LevelObject, LevelProperties } from '../LoadedLevel.js'
import { firstFilling, type MaterialKey } from '../MaterialKey.js'
import type { LdtkLayer } from './LdtkLayer.js'

export function readEntities({ entry, name, offset, cellSize }: LdtkLayer): LevelObject[] {
  return entry.children('entityInstances').map((entity) => {
    const [[x, y], [pivotX, pivotY]] = [entity.pair('px'), entity.pair('__pivot')]
    const [width, height, type] = [entity.number('width'), entity.number('height'), entity.text('__identifier')]
    return {
      id: entity.text('iid', ''),
      name: type,
      type,
      layer: name,
      x: offset.x + x + (0.5 - pivotX) * width,
      y: offset.y + y + (0.5 - pivotY) * height,
      width,
      height,
      angle: 0,
      points: undefined,
      properties: readFields(entity, cellSize, offset),
    }
  })
}

/** Values stay as LDtk writes them, but a point gains the `x` and `y` of its cell's centre. */
export function readFields(owner: FileEntry, cellSize: number, offset: Point): LevelProperties {
  const fields = owner.children('fieldInstances').map((field) => {
    const withCentre = (value: unknown) => {
      if (value === null) return null
      const [cx, cy] = ['cx', 'cy'].map((key) => field.child('__value', value).number(key))
      return { cx, cy, x: offset.x + (cx + 0.5) * cellSize, y: offset.y + (cy + 0.5) * cellSize }
    }
    const [name, type, value = null] = [field.text('__identifier'), field.text('__type'), field.values.__value]
    if (type === 'Array<Point>') return [name, field.list('__value', []).map(withCentre)]
    return [name, type === 'Point' ? withCentre(value) : value]
  })
  return Object.fromEntries(fields)
}

/** A box of land for each entity. */
export function entityMotifs(layer: LdtkLayer, materials: MaterialKey): MotifLayer {
  const placed = readEntities(layer).map(({ type, x, y, width, height, properties }) => {
    const material = firstFilling(() => materials.find([type], properties.material, `${layer.entry.place}, ${type}`))
    const land = motifLand([boxRing(width, height)], UNMOVED, material)
    return { motif: { land }, x: x - width / 2, y: y - height / 2 }
  })
  return () => placed
}
