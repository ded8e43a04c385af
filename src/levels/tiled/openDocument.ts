import { TerrainError } from '../../core/errors.js'
import { FileEntry } from '../files/FileEntry.js'
import type { FileName, LevelFiles } from '../files/LevelFiles.js'
import { fromXml } from './fromXml.js'

/** What each kind has and the others lack. Old files in JSON do not state their kind. */
const MARKS = { map: 'orientation', template: 'object', tileset: 'tilewidth' }

/** One of Tiled's files, as XML or as JSON. Its content tells which, since both go by several endings. */
export async function openDocument(kind: keyof typeof MARKS, name: FileName, files: LevelFiles): Promise<FileEntry> {
  const file = await files.text(name)
  const first = file.text.trimStart()[0]
  const refuse = (hint: string) => new TerrainError('unknown-format', `${file.label} is not a Tiled ${kind}. ${hint}`)
  if (first !== '<' && first !== '{')
    throw refuse(`It is neither XML nor JSON, and starts with ${JSON.stringify(first)}.`)
  const document = first === '<' ? fromXml(file) : FileEntry.fromJson(file)
  const found = document.values.type ?? Object.entries(MARKS).find(([, key]) => document.has(key))?.[0]
  if (found === kind) return document
  if (document.has('defs')) throw refuse('For an LDtk project, use loadLdtk.')
  throw refuse(found === undefined ? `It has no ${MARKS[kind]}.` : `Its type is ${JSON.stringify(found)}.`)
}
