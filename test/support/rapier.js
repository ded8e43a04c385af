// The Rapier that @react-three/rapier loads, or in the `latest-rapier` project the newest.
import rapier from '@dimforge/rapier3d-compat'
import { SURFACE_GROUPS } from '../../src/physics/groups.js'
import { TerrainBody } from '../../src/physics/terrain/TerrainBody.js'

await rapier.init()
export { rapier }

/** Puts a terrain in a new world. `toWorld` is the matrix from map pixels. */
export function inRapier(terrain, toWorld, more) {
  const world = new rapier.World({ x: 0, y: -9.81, z: 0 })
  const { rules, land } = terrain.model.state
  const surface = { depth: 2, friction: 0.5, restitution: 0, collisionGroups: SURFACE_GROUPS, events: false }
  const body = new TerrainBody(
    { rapier, world },
    rules,
    { kind: 'trimesh', type: 'fixed', interior: false, ...surface, ...more },
    land,
  )
  body.place(
    toWorld.map((value, i) => (i < 4 ? value / 256 : value)),
    [1, 0, 0, 1, 0, 0],
    0,
    false,
  )
  return { world, flush: () => body.show(terrain.model.state.land) }
}
