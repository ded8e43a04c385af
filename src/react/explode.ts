import { Vector3 } from 'three'
import { callable, finite, invalid, nonNegative, point, upperBound } from '../core/arguments.js'
import { applyEdit } from '../core/edit/applyEdit.js'
import { carveEdit } from '../core/edit/edit.js'
import { checkShape, circle, type Shape } from '../core/edit/shapes.js'
import { runAll } from '../core/Emitter.js'
import { compose, invert } from '../core/geometry/affine.js'
import { length, type Point, type PointLike } from '../core/geometry/point.js'
import type { Space } from '../core/space.js'
import { pushBodies, type Push } from '../physics/knockback.js'
import type { Explosion, ExplosionHit, ExplosionOptions } from './explosion.js'
import type { MountedTerrain } from './MountedTerrain.js'
import type { Simulation } from './Simulation.js'
import type { Stage } from './Stage.js'

/** More would overflow Rapier's 32-bit floats. */
const MAX_KNOCKBACK = 1e6

/** Changes only models, so it is safe anywhere. All that touches Rapier or the GPU waits for the batch. */
export function explode(
  stage: Stage,
  simulation: Simulation | null,
  at: PointLike,
  options: ExplosionOptions,
): Explosion {
  const center = point('point', at)
  const { power, carve = true, cover = false, falloff = 1, knockback = 8, onHit, onSettled } = options
  const shape = options.shape ? checkShape(options.shape) : circle([0, 0], options.radius ?? 1)
  const present = stage.terrainsFor(simulation).flatMap((terrain) => {
    const view = terrain.view()
    return view ? [{ terrain, view }] : []
  })
  const radius = radiusOf(shape)
  const push: Push = {
    center,
    reach: nonNegative('reach', options.reach ?? 2 * radius),
    falloff: nonNegative('falloff', falloff),
    knockback: finite('knockback', knockback),
    cover: cover ? present.map(({ view }) => view) : [],
  }
  if (Math.abs(knockback) > MAX_KNOCKBACK) throw invalid('knockback', `at most ${MAX_KNOCKBACK}`, knockback)
  upperBound('power', power ?? 1)
  if (onHit) callable('onHit', onHit)
  if (onSettled) callable('onSettled', onSettled)

  // Everything that can fail comes first, so that an error leaves every terrain as it was.
  const editIn = (space: Space) => carveEdit(shape, { power }, around(center, space))
  const chosen = present.filter(({ terrain }) => isChosen(terrain, options.terrain))
  const plans = (carve ? chosen : []).map(({ terrain, view }) => {
    const edit = editIn(view.space)
    return {
      terrain,
      edit,
      step: applyEdit(view.land, view.rules, edit, 'local'),
      debris: terrain.level?.debris.prepareCarve(editIn),
    }
  })

  const touched = plans.filter(({ step, debris }) => step.change.bounds || debris)
  const z = chosen[0]?.terrain.placement.get().z ?? 0
  const worlds = new Set(simulation ? [simulation] : chosen.flatMap(({ terrain }) => terrain.simulation ?? []))
  if (stage.terrains.size > 0 || !options.terrain) {
    stage.defer({
      waitingFor: new Set(touched.flatMap(({ terrain }) => (terrain.level ? terrain : []))),
      run: () => shock(stage, worlds, push, z, options),
    })
    stage.spectacles.emit({ kind: 'blast', center, z, radius })
  }

  const result: Explosion = { area: 0, byMaterial: {}, changes: [] }
  for (const { terrain, debris } of touched) {
    debris?.()
    terrain.touch()
  }
  runAll(
    plans.map(({ terrain: { terrain }, edit, step }) => () => {
      // A subscriber, or another component on the same model, may have edited it in the meantime.
      const change = terrain.model.state.land === step.before ? terrain.model.commit(step) : terrain.model.apply(edit)
      result.area += change.area
      for (const [name, area] of Object.entries(change.byMaterial))
        result.byMaterial[name] = (result.byMaterial[name] ?? 0) + area
      if (change.bounds) result.changes.push(change)
    }),
  )
  return result
}

function shock(
  stage: Stage,
  worlds: Set<Simulation>,
  push: Push,
  z: number,
  { onHit, onSettled }: ExplosionOptions,
): void {
  const terrains = new Set([...stage.terrains].map(({ handle }) => handle.body))
  const hits = [...worlds].flatMap((simulation) =>
    pushBodies(simulation.world, push, (body) => terrains.has(body)).map((hit): ExplosionHit => ({
      ...hit,
      object: simulation.objectOf(hit.body),
      point: new Vector3(hit.point.x, hit.point.y, z),
      direction: new Vector3(hit.direction.x, hit.direction.y, 0),
    })),
  )
  runAll([...hits.map((hit) => () => onHit?.(hit)), () => onSettled?.(hits)])
}

function isChosen(terrain: MountedTerrain, choice: ExplosionOptions['terrain']): boolean {
  if (choice === undefined) return true
  if (typeof choice === 'string') return terrain.settings.name === choice
  return terrain.handle === (choice && 'current' in choice ? choice.current : choice)
}

/** The same space with its origin at `center`. */
function around({ x, y }: Point, space: Space): Space {
  const toUnits = compose(space.toUnits, [1, 0, 0, 1, x, y])
  return { ...space, toUnits, fromUnits: invert(toUnits) }
}

/** How far a shape reaches from the origin. */
function radiusOf(shape: Shape): number {
  const far = ({ x, y }: Point) => length(x, y)
  switch (shape.type) {
    case 'circle':
      return far(shape.center) + shape.radius
    case 'capsule':
      return Math.max(far(shape.from), far(shape.to)) + shape.radius
    case 'box':
      return far(shape.center) + length(shape.width, shape.height) / 2
    case 'polygon':
      return Math.max(...shape.outline.map(far))
    case 'stamp': {
      const { width, height } = shape.sprite
      return far(shape.center) + (length(width, height) * (shape.width ?? width / 32)) / width / 2
    }
  }
}
