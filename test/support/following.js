import { expect } from 'vitest'

/** Each piece's id and area, and where the corners of its bounds are on the map. */
export function piecesOf(land) {
  return land.debris.map(({ id, area, body }) => {
    const { z, w } = body.rotation()
    const { x, y } = land.toMap(body.translation())
    const angle = 2 * Math.atan2(z, w)
    // A point this far out shows a turn as well as a move.
    return { id, area, points: [x, y, x + 100 * Math.cos(angle), y - 100 * Math.sin(angle)] }
  })
}

/** Both have the same land and fluids, and the same pieces to within a pixel. */
export function expectSameLevel(follower, host) {
  const near = ({ id, area, points }) => ({
    id,
    area: expect.closeTo(area, 1),
    points: points.map((value) => expect.closeTo(value, 0)),
  })
  expect(follower.terrain.checksum()).toBe(host.terrain.checksum())
  expect(piecesOf(follower)).toEqual(piecesOf(host).map(near))
  expect(follower.fluids?.model.checksum()).toBe(host.fluids?.model.checksum())
}
