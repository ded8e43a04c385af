// Lets the character tests run with the whole scene turned. They speak of an upright scene, and this turns all that goes in and comes out.
import { inject } from 'vitest'

/** In radians. */
export const TURN = ((inject('turn') ?? 0) * Math.PI) / 180

const vector = (angle) => (given) => {
  const [x, y, z = 0] = Array.isArray(given) ? given : [given.x, given.y, given.z]
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)].map((part) => (Math.abs(part) < 1e-9 ? 0 : part))
  return { x: x * cos - y * sin + 0, y: x * sin + y * cos + 0, z }
}
const rotation =
  (angle) =>
  ({ x, y, z, w }) => {
    const [sin, cos] = [Math.sin(angle / 2), Math.cos(angle / 2)]
    return { x: cos * x - sin * y, y: cos * y + sin * x, z: cos * z + sin * w, w: cos * w - sin * z }
  }
export const [into, outOf] = [vector(TURN), vector(-TURN)]

const shape = (given) => ({
  ...given,
  ...(given.center && { center: into(given.center) }),
  ...(given.type === 'box' && { angle: (given.angle ?? 0) + TURN }),
  ...(given.outline && { outline: given.outline.map(into) }),
})

const originals = new WeakMap()
const real = (value) => originals.get(value) ?? value

/** `table` has, by name, what to do with a member. */
function facade(target, table) {
  const proxy = new Proxy(target, {
    get(_, name) {
      const member = typeof target[name] === 'function' ? (...args) => target[name](...args.map(real)) : target[name]
      return Object.hasOwn(table, name) && member ? table[name](member) : member
    },
  })
  originals.set(proxy, target)
  return proxy
}
const takes =
  (turn) =>
  (method) =>
  (first, ...rest) =>
    method(turn(first), ...rest)
const gives =
  (turn) =>
  (method) =>
  (...args) =>
    turn(method(...args))
const each = (names, entry) => Object.fromEntries(names.split(' ').map((name) => [name, entry]))

const body = (given) =>
  facade(given, {
    ...each('setTranslation setNextKinematicTranslation setLinvel', takes(into)),
    ...each('setRotation setNextKinematicRotation', takes(rotation(TURN))),
    ...each('translation linvel', gives(outOf)),
    rotation: gives(rotation(-TURN)),
    collider: gives(collider),
  })
const collider = (given) => facade(given, { translation: gives(outOf), parent: gives(body) })

const placed = (desc) =>
  Object.assign(desc, { translation: into(desc.translation), rotation: rotation(TURN)(desc.rotation) })

const turnedWorld = (world) =>
  facade(world, {
    createRigidBody: (create) => (desc) => body(create(Object.assign(placed(desc), { linvel: into(desc.linvel) }))),
    createCollider: (create) => (desc, parent) => collider(create(parent ? desc : placed(desc), parent)),
  })

const land = (handle) =>
  facade(handle, {
    ...each('fill carve overlaps pour', takes(shape)),
    ...each('isSolid toMap', takes(into)),
    ...each('withDebris fluids', land),
    moveTo: (moveTo) => (at, angle) => moveTo(into(at), (angle ?? 0) + TURN),
    debris: (pieces) => pieces.map((piece) => facade(piece, { body })),
  })

const character = (controls) =>
  facade(controls, {
    ...each('push teleport', takes(into)),
    ...each('velocity up', outOf),
    ground: (ground) => ({ ...ground, normal: outOf(ground.normal) }),
  })

export const turnedGame = (game) =>
  facade(game, {
    world: turnedWorld,
    add: (add) => (terrain, options) => land(add(terrain, { ...options, angle: TURN })),
    character: gives(character),
    projectile: (arm) => (shot, options) => arm(shot, { ...options, ignore: [options.ignore].flat().map(real) }),
    explode: (explode) => (at, options) =>
      explode(into(at), { ...options, onHit: (hit) => options.onHit({ ...hit, direction: outOf(hit.direction) }) }),
  })
