import { createRef } from 'react'
import { box, DestructibleTerrain, generateMap, Terrain, useProjectile } from 'react-destructible-terrain'
import { TerrainWorld } from 'react-destructible-terrain/physics'
import { expect, test } from 'vitest'
import { mount } from '../support/mount.jsx'
import { randomFrom } from '../support/scenes.js'

const art = generateMap({ seed: 4, width: 640, height: 400, style: 'hills' })
const OPTIONS = { width: 24, position: [2, -1, 0], friction: 0.7, debris: { minArea: 60 } }
const SHELLS = 12

/** Blasts, falling pillars, crates and shells. `arm` makes a projectile of a body. */
async function battle({ rapier, world, land, step, arm }) {
  const random = randomFrom(3)
  const add = (x, shape, speed = 0) => {
    const desc = rapier.RigidBodyDesc.dynamic().setTranslation(x, 8, 0).setLinvel(speed, -Math.abs(speed), 0)
    const body = world.createRigidBody(desc.enabledTranslations(true, true, false).enabledRotations(false, false, true))
    world.createCollider(shape, body)
    return body
  }
  for (let i = 0; i < 6; i++) add(-4 + 2.4 * i, rapier.ColliderDesc.cuboid(0.3, 0.3, 0.3))
  let impacts = 0
  for (let i = 0; i < SHELLS; i++) {
    const x = random(-5, 9)
    land.fill(box([x, 0], 0.5, 11))
    land.carve(box([x, 3.5], 1, 0.4))
    land.explode([random(-6, 10), random(-5, 0)], { radius: random(0.5, 1.2), knockback: 2 })
    const shell = add(random(-2, 6), rapier.ColliderDesc.ball(0.1), random(-6, 6))
    await arm(shell, ({ point }) => {
      impacts++
      world.removeRigidBody(shell)
      land.explode(point, { radius: 0.8, knockback: 3 })
    })
    step(40)
  }
  step(900)
  const bodies = world.bodies.getAll().filter((body) => body.isDynamic() && body.translation().y > -10)
  return {
    impacts,
    checksum: land.terrain.checksum(),
    bodies: bodies.map((body) => [body.isSleeping(), body.translation()]),
  }
}

test('one seeded scene ends the same through TerrainWorld and through the component (seed 3)', async () => {
  const level = () => Terrain.fromImage(art, { islands: 'detach' })
  const ref = createRef()
  const children = [<DestructibleTerrain key="land" ref={ref} src={level()} {...OPTIONS} />]
  const app = await mount([...children], { width: 32, height: 32 })
  function Shell({ bodyRef, onImpact }) {
    useProjectile(bodyRef, { radius: 0.1, onImpact })
  }
  const { rapier, world } = app.rapier
  const arm = (current, onImpact) => {
    children.push(<Shell key={children.length} bodyRef={{ current }} onImpact={onImpact} />)
    return app.render([...children])
  }
  const inReact = await battle({ rapier, world, land: ref.current, step: app.step, arm })

  const game = new TerrainWorld(rapier, new rapier.World({ x: 0, y: -9.81, z: 0 }))
  const onServer = await battle({
    rapier,
    world: game.world,
    land: game.add(level(), OPTIONS),
    step: (count) => Array.from({ length: count }, () => game.step()),
    arm: (body, onImpact) => game.projectile(body, { radius: 0.1, onImpact }),
  })
  expect([inReact.impacts, inReact.bodies.length > 10, inReact.bodies.every(([asleep]) => asleep)]).toEqual([
    SHELLS,
    true,
    true,
  ])
  expect(onServer).toEqual(inReact)
})
