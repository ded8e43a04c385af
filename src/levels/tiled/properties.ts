import { asNumber, isRecord, type FileEntry } from '../files/FileEntry.js'
import type { LevelProperties } from '../LoadedLevel.js'

/** What Tiled lets a user say of a tile, an object, a tileset or a layer. */
export interface TiledTags {
  className: string
  properties: LevelProperties
  /** For messages. */
  entry: FileEntry
}

/** Tiled 1.9 alone writes a tile's or an object's `type` as `class`. Everywhere else `type` is the kind of record. */
export function readTags(entry: FileEntry, typeIsClass = false): TiledTags {
  const className = entry.text('class', '') || (typeIsClass ? entry.text('type', '') : '')
  return { className, properties: readProperties(entry), entry }
}

/** `own`, with what it leaves unsaid taken from `base`. */
export function inherit(own: TiledTags, base: TiledTags | undefined): TiledTags {
  if (!base) return own
  return { ...own, className: own.className || base.className, properties: { ...base.properties, ...own.properties } }
}

export function readProperties(owner: FileEntry): LevelProperties {
  // Before Tiled 1.2, JSON had them by name.
  if (isRecord(owner.values.properties)) return owner.values.properties
  return Object.fromEntries(owner.children('properties').map((property) => [property.text('name'), valueOf(property)]))
}

function valueOf(property: FileEntry): unknown {
  const { value } = property.values
  switch (property.text('type', 'string')) {
    case 'bool':
      return value === '' ? false : property.flag('value', false)
    case 'int':
    case 'float':
    case 'object': {
      const number = asNumber(value || 0)
      if (typeof number !== 'number') throw property.wrong('value', 'a number', value)
      return number
    }
    case 'class':
      return isRecord(value) ? value : readProperties(property)
    case 'list':
      return property.children('value').map(valueOf)
    default:
      return value ?? ''
  }
}
