import { Euler, Vector3, type Group } from 'three'
import { finite, invalid } from '../core/arguments.js'
import { TerrainError } from '../core/errors.js'
import { groupProps } from '../scene/terrain/readProps.js'
import { positionOf } from '../sim/world/positionOf.js'
import type { WorldPoint } from '../sim/world/types.js'
import type { GroupProps } from './types.js'

/** As they are on a new group. */
const PLAIN = { name: '', visible: true, castShadow: false, receiveShadow: false, renderOrder: 0 }

const OTHERS = ['position', 'rotation', 'scale', 'userData', 'fluids', 'fire', 'collapse']

/** Checks the props that are not the land's own, and returns a function that puts those that are given on a group. */
export function prepareGroup(props: GroupProps): (group: Group) => void {
  const names = Object.keys(groupProps(props))
  const unknown = names.find((name) => !Object.hasOwn(PLAIN, name) && !OTHERS.includes(name))
  if (unknown === 'game') throw new TerrainError('invalid-argument', 'game cannot change. Load another TerrainObject.')
  if (unknown) {
    const advice = /^on[A-Z]/.test(unknown) ? " For pointer events, use three's Raycaster." : ''
    throw new TerrainError('invalid-argument', `A TerrainObject has no option ${JSON.stringify(unknown)}.${advice}`)
  }
  const collision = ['onCollisionEnter', 'onCollisionExit'].find((name) => name in props)
  if (collision) {
    const remedy = 'Give game.advance an EventQueue, and look for handle.body.'
    throw new TerrainError('invalid-argument', `${collision} needs React. ${remedy}`)
  }
  const { position = [0, 0], rotation = [0, 0, 0], scale = 1, userData = {} } = props
  const moved = positionOf(position, 0)
  const turned = rotation instanceof Euler ? rotation : new Euler().setFromVector3(vectorOf('rotation', rotation))
  const scaled = vectorOf('scale', typeof scale === 'number' ? [scale, scale, scale] : scale)
  return (group) => {
    for (const [name, plain] of Object.entries(PLAIN))
      if (name in props) Object.assign(group, { [name]: props[name as keyof GroupProps] ?? plain })
    if ('position' in props) group.position.copy(moved)
    if ('rotation' in props) group.rotation.copy(turned)
    if ('scale' in props) group.scale.copy(scaled)
    if ('userData' in props) group.userData = userData
  }
}

function vectorOf(name: string, given: readonly number[] | WorldPoint): Vector3 {
  if (typeof given !== 'object' || given === null) throw invalid(name, 'three numbers', given)
  const parts = 'x' in given ? [given.x, given.y, given.z] : [given[0], given[1], given[2]]
  return new Vector3(...parts.map((part) => finite(`Each part of ${name}`, part)))
}
