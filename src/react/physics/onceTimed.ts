import type { World } from '../../physics/rapier.js'

/**
 * Makes a before-step callback that puts `work` off until Rapier's step itself is called. @react-three/rapier sets
 * `world.timestep` only after its callbacks, so with `timeStep="vary"` those see the length of the step before.
 */
export function onceTimed(world: World, work: () => void): () => void {
  let step: World['step']
  const first: World['step'] = (...args) => {
    const { timestep } = world
    world.step = step
    work()
    // `world` is a proxy, and a listener may have put another behind it.
    world.timestep = timestep
    world.step(...args)
  }
  return () => {
    if (world.step === first) return
    step = world.step
    world.step = first
  }
}
