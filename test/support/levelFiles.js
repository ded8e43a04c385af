// Small level files of our own, for Node and for browsers.

/** A `read` over texts and bytes by name. */
export const readFrom = (files) => (name) => {
  if (!Object.hasOwn(files, name)) throw new Error('there is no such file')
  return typeof files[name] === 'string' ? new TextEncoder().encode(files[name]) : files[name]
}

/** An XML element. Children may be nested lists. */
export function tag(name, attributes = {}, ...children) {
  const pairs = Object.entries(attributes).map(([key, value]) => (value === undefined ? '' : ` ${key}="${value}"`))
  return `<${name}${pairs.join('')}>${children.flat(Infinity).join('\n')}</${name}>`
}

export const tmx = (attributes, ...children) =>
  tag(
    'map',
    { version: '1.8', orientation: 'orthogonal', width: 4, height: 4, tilewidth: 16, tileheight: 16, ...attributes },
    children,
  )

export const csvLayer = (rows, attributes = {}, ...children) =>
  tag(
    'layer',
    { name: 'Ground', width: rows[0].length, height: rows.length, ...attributes },
    children,
    tag('data', { encoding: 'csv' }, rows.join(',\n')),
  )

/** From `[name, value, type]`. */
export const properties = (...list) =>
  tag('properties', {}, ...list.map(([name, value, type]) => tag('property', { name, type, value })))

export const gridOf = (columns, rows, cell) =>
  Array.from({ length: rows }, (_, row) => Array.from({ length: columns }, (_, column) => cell(column, row)))

/** The flags of a global tile ID. */
export const [ACROSS, DOWN, DIAGONAL] = [2 ** 31, 2 ** 30, 2 ** 29]

/** An LDtk project of one level. Layers come from the top down, and an IntGrid has `rows`. */
export function ldtk(layers, { width = 64, height = 64, fields = [], tileset = {} } = {}) {
  const values = ['dirt', 'ice', 'ladder', null].map((identifier, i) => ({ value: i + 1, identifier }))
  const layerInstances = layers.map(({ name, rows, cell = 16, offset = [0, 0], ...rest }, uid) => ({
    __identifier: name,
    __type: 'IntGrid',
    __cWid: rows?.[0].length,
    __cHei: rows?.length,
    __gridSize: cell,
    __pxTotalOffsetX: offset[0],
    __pxTotalOffsetY: offset[1],
    __tilesetDefUid: 99,
    layerDefUid: uid,
    intGridCsv: rows?.flat(),
    ...rest,
  }))
  return {
    defs: {
      layers: layers.map(({ source = null }, uid) => ({ uid, intGridValues: values, autoSourceLayerDefUid: source })),
      tilesets: [{ uid: 99, relPath: 'tiles.png', tileGridSize: 16, ...tileset }],
    },
    levels: [{ identifier: 'First', pxWid: width, pxHei: height, fieldInstances: fields, layerInstances }],
  }
}
