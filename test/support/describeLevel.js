/** What a grid of points finds in the first 640×320 px of a terrain, as a text for each row. */
function rows(read) {
  const row = (y) => Array.from({ length: 80 }, (_, i) => read([8 * i + 3, y]) ?? '').join()
  return Array.from({ length: 40 }, (_, i) => row(8 * i + 5))
}

export const describeLand = (terrain) => ({
  materials: rows((point) => terrain.materialAt(point)),
  wear: rows((point) => terrain.wearAt(point) || null),
})

export const describeLevel = (land, terrain) => ({
  ...describeLand(terrain),
  fluids: rows((point) => land.fluids.model.at(point)),
  oil: land.fluids.model.amount('oil'),
  fire: rows((point) => land.fire.at(land.toWorld(point)) || null),
  debris: land.debris.map(({ id, area }) => [id, area]),
})
