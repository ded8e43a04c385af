import { object, point } from '../../core/arguments.js'
import { applyEdit } from '../../core/edit/applyEdit.js'
import type { Change } from '../../core/edit/change.js'
import { carveEdit } from '../../core/edit/edit.js'
import { figureOf } from '../../core/edit/figure.js'
import { runAll } from '../../core/Emitter.js'
import { compose, invert } from '../../core/geometry/affine.js'
import type { Point, PointLike } from '../../core/geometry/point.js'
import type { View } from '../../core/query/hit.js'
import { pixelSize, type Space } from '../../core/space.js'
import { pushBodies, type BodyHit } from '../../physics/bodies/knockback.js'
import { addYields } from '../debris/Debris.js'
import type { Level } from '../level/Level.js'
import type { PhysicsWorld } from '../PhysicsWorld.js'
import type { Simulation } from '../Simulation.js'
import type { Explosion } from './Explosion.js'
import { checkBlast, type BlastOptions } from './options.js'

/** Who sets an explosion off. */
export interface Caller<Hit> {
  simulation: Simulation
  /** The Rapier world that it is in. With none, it pushes the bodies in those of the levels that it carves. */
  physics: PhysicsWorld | null
  /** The levels that it was told to carve, or `null` for all. */
  only: readonly Level[] | null
  /** It carves nothing and is itself among the shockwaves, so its own need not wait for the next. */
  pushesAtOnce?: boolean
  /** A hit as the user gets it. */
  describe(hit: BodyHit, z: number, physics: PhysicsWorld): Hit
}

/** The size of a map pixel where there is no map. */
const DEFAULT_PIXEL = 1 / 32

/** Changes only models, so it is safe anywhere. All that touches Rapier or the GPU waits for the batch. */
export function explode<Hit>(caller: Caller<Hit>, at: PointLike, options: BlastOptions<Hit>): Explosion {
  const { simulation, physics, only } = caller
  const center = point('point', at)
  const present = simulation.levelsFor(physics)
  const chosen = (only ?? present).flatMap((level) => {
    const view = level.view()
    return view ? [{ level, view }] : []
  })
  const pixel = Math.max(0, ...chosen.map(({ view }) => pixelSize(view.space.fromUnits))) || DEFAULT_PIXEL
  const { shape, blow, radius, carve, cover, ignite, onHit, onSettled, ...force } = checkBlast(
    object('options', options),
    pixel,
  )
  const push = { center, ...force, cover: cover ? present.flatMap((level) => level.view() ?? []) : [] }

  // Everything that can fail comes first, so that an error leaves every terrain as it was.
  const has = ({ view }: { view: View }, name: string) => view.rules.materials.some((each) => each.name === name)
  const plans = (carve ? chosen : []).map(({ level, view }) => {
    // A material that no terrain has is kept, and so refused.
    const names = blow.only?.filter((name) => has({ view }, name) || !chosen.some((other) => has(other, name)))
    const editIn = (space: Space) => carveEdit(shape, { ...blow, only: names }, around(center, space))
    const edit = editIn(view.space)
    const transition = applyEdit(level.terrain.model.state, edit, 'local')
    return { level, edit, transition, carveDebris: level.debris.set.prepareCarve(editIn) }
  })
  const fires = (ignite ? chosen : []).flatMap(({ level }) => level.parts.get('fire')?.handle ?? [])
  const ignitions = fires.map((fire) => fire.prepareBlast((space) => figureOf(shape, around(center, space))))
  if (ignite && chosen.length > 0 && fires.length === 0)
    simulation.warnOnce(
      'explode lit nothing, because no terrain here has fire. Add <TerrainFire>, or the option fire: {}.',
    )

  const touched = plans.filter(({ transition, carveDebris }) => transition.change.bounds || carveDebris)
  const z = chosen[0]?.level.locate().z ?? 0
  const worlds = new Set(physics ? [physics] : chosen.flatMap(({ level }) => level.physics ?? []))
  const shockwave = () => {
    const hits = [...worlds].flatMap((each) =>
      pushBodies(each.world, push, simulation.isTerrainBody).map((hit) => {
        const [{ x, y }, speed] = [hit.direction, push.knockback * hit.strength]
        if (speed !== 0) simulation.characterOf(hit.body)?.motor.push({ x: x * speed, y: y * speed })
        simulation.wake(each)
        return caller.describe(hit, z, each)
      }),
    )
    runAll([...hits.map((hit) => () => onHit?.(hit)), () => onSettled?.(hits)])
  }
  // A handle that has outlived every terrain may have outlived its world too.
  if (!only || chosen.length > 0 || simulation.levels.length > 0) {
    if (caller.pushesAtOnce) shockwave()
    else
      simulation.afterBatches(
        touched.map(({ level }) => level),
        shockwave,
      )
    simulation.blasts.emit({ center, z, radius, push, levels: chosen.map(({ level }) => level) })
  }

  const yields = touched.flatMap(({ carveDebris }) => carveDebris?.() ?? [])
  for (const { level } of touched) level.touch()
  const changes: Change[] = []
  runAll(
    plans.map(({ level, edit, transition }) => () => {
      const { model } = level.terrain
      // A subscriber, or another level on the same model, may have edited it in the meantime.
      changes.push(model.state.land === transition.before ? model.commit(transition) : model.apply(edit))
    }),
  )
  for (const light of ignitions) light?.()
  for (const { level } of chosen) for (const part of level.parts.all) part.blast?.(center, radius)
  const debris = yields.length > 0 && { debris: addYields(yields) }
  return { ...addYields(changes), changes: changes.filter(({ bounds }) => bounds), ...debris }
}

/** The same space with its origin at `center`. */
function around({ x, y }: Point, space: Space): Space {
  const toUnits = compose(space.toUnits, [1, 0, 0, 1, x, y])
  return { ...space, toUnits, fromUnits: invert(toUnits) }
}
