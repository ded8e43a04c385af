import { parseXml, XmlElement } from '@rgrove/parse-xml'
import { TerrainError } from '../../core/errors.js'
import { FileEntry } from '../files/FileEntry.js'
import type { TextFile } from '../files/LevelFiles.js'

type XmlValues = Record<string, unknown>

const LAYER_TYPES = new Map([
  ['layer', 'tilelayer'],
  ['objectgroup', 'objectgroup'],
  ['imagelayer', 'imagelayer'],
  ['group', 'group'],
])

/** Reads Tiled's XML into the layout of its JSON, so that one reader serves both. Numbers stay text. */
export function fromXml({ text, ...file }: TextFile): FileEntry {
  try {
    const root = parseXml(text).root!
    return new FileEntry({ ...convert(root), type: root.name }, file)
  } catch (cause) {
    // The parser's message goes on with an excerpt. Nesting too deep for the stack ends here too.
    const reason = (cause as Error).message.split('\n')[0]
    throw new TerrainError('corrupt-data', `${file.label} is not valid XML: ${reason}`, { cause })
  }
}

function convert(element: XmlElement): XmlValues {
  const values: XmlValues = { ...element.attributes }
  const lists = new Map<string, XmlValues[]>()
  const add = (key: string, item: XmlValues) => lists.get(key)?.push(item) ?? lists.set(key, [item])
  for (const child of elementsOf(element)) {
    const { name, attributes } = child
    if (element.name === 'template' || (element.name === 'tile' && name === 'objectgroup')) {
      values[name] = convert(child)
    } else if (LAYER_TYPES.has(name)) add('layers', { ...convert(child), type: LAYER_TYPES.get(name) })
    else if (['tileset', 'tile', 'object'].includes(name)) add(`${name}s`, convert(child))
    else if (['ellipse', 'capsule', 'point'].includes(name)) values[name] = true
    else if (name === 'polygon' || name === 'polyline') values[name] = pointsOf(attributes.points ?? '')
    else if (name === 'properties') values.properties = elementsOf(child).map(propertyOf)
    else if (name === 'animation') values.animation = elementsOf(child).map((frame) => frame.attributes)
    else if (name === 'tileoffset') values.tileoffset = attributes
    else if (name === 'text') values.text = { text: child.text }
    else if (name === 'image') Object.assign(values, imageOf(child))
    else if (name === 'data') Object.assign(values, dataOf(child))
  }
  return { ...values, ...Object.fromEntries(lists) }
}

function elementsOf({ children }: XmlElement, name?: string): XmlElement[] {
  return children.filter((child): child is XmlElement => child instanceof XmlElement && (!name || child.name === name))
}

function pointsOf(text: string): XmlValues[] {
  const pairs = text.split(/\s+/).filter(Boolean)
  return pairs.map((pair) => pair.split(',')).map(([x, ...rest]) => ({ x, y: rest.join() }))
}

/** The members of a class go in `properties`, and the items of a list in `value`. */
function propertyOf(property: XmlElement): XmlValues {
  const { attributes } = property
  if (attributes.type === 'class') return { properties: [], ...convert(property) }
  if (attributes.type === 'list') return { ...attributes, value: elementsOf(property, 'item').map(propertyOf) }
  return { ...attributes, value: attributes.value ?? property.text }
}

function imageOf(image: XmlElement): XmlValues {
  const { source, width, height, trans } = image.attributes
  const imagedata = elementsOf(image, 'data').at(0)?.text
  return { image: source, imagewidth: width, imageheight: height, transparentcolor: trans, imagedata }
}

function dataOf(data: XmlElement): XmlValues {
  const { encoding, compression } = data.attributes
  const cellsOf = (block: XmlElement) =>
    encoding ? block.text : elementsOf(block, 'tile').map(({ attributes }) => attributes.gid ?? 0)
  const chunks = elementsOf(data, 'chunk').map((chunk) => ({ ...chunk.attributes, data: cellsOf(chunk) }))
  return { encoding, compression, ...(chunks.length > 0 ? { chunks } : { data: cellsOf(data) }) }
}
