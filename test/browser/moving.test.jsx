import { createRef } from 'react'
import { box, DestructibleTerrain, generateMap, Terrain } from 'react-destructible-terrain'
import { describe, expect, test } from 'vitest'
import { Body, flatLand, mount } from '../support/mount.jsx'

const small = { width: 32, height: 32 }

async function withBody(body, props, physics) {
  const [land, ref] = [createRef(), createRef()]
  const src = props?.src ?? flatLand()
  const scene = (
    <>
      <DestructibleTerrain ref={land} src={src} type="kinematicPosition" {...props} />
      <Body ref={ref} {...body} />
    </>
  )
  const app = await mount(scene, { ...small, physics })
  return { app, scene, land: land.current, body: ref.current }
}

describe('under <Physics paused>', () => {
  test.for([false, true])('steps by hand carry a crate, with frames between them: %s', async (frames) => {
    const { app, land, body } = await withBody({ position: [0, 0.3, 0] }, { friction: 2 }, { paused: true })
    app.step(200)
    for (let i = 0; i < 120; i++) {
      land.object.position.x += 0.01
      if (frames) app.frame()
      app.step()
    }
    expect(body.translation().x).toBeCloseTo(1.2, 1)
  })

  test('the colliders follow with no step, and throw nothing when the game goes on', async () => {
    const { app, scene, land, body } = await withBody({ position: [0, 0.3, 0] }, { friction: 2 }, { paused: true })
    app.step(30)
    land.object.position.x = 3
    app.frame()
    expect(land.body.translation().x).toBe(3)
    await app.render(scene, { paused: false })
    app.step(30)
    expect(body.translation().x).toBeCloseTo(0, 1)
  })
})

describe('land that moves swallows no body', () => {
  const cave = generateMap({ seed: 6, width: 640, height: 400, style: 'caverns' })

  test.for([
    [1, true],
    [6, true],
    [6, false],
  ])('in a stretched cave that sways, with %i steps a frame and ccd %s', async ([steps, ccd]) => {
    const [parent, land] = [createRef(), createRef()]
    const toys = Array.from({ length: 6 }, createRef)
    const app = await mount(
      <>
        <group ref={parent} scale={[1.6, 1, 1]}>
          <DestructibleTerrain ref={land} src={cave} type="kinematicPosition" />
        </group>
        {toys.map((ref, i) => (
          <Body
            key={i}
            ref={ref}
            ccd={ccd}
            position={[3.2 * i - 8, 1.8 + (i % 3) * 0.4, 0]}
            {...(i % 2 ? { ball: true, size: 0.8, restitution: 0.4 } : { size: 0.9 })}
          />
        ))}
      </>,
      small,
    )
    const isLost = ({ current: toy }) => {
      const { x, y } = land.current.toMap(toy.translation())
      return land.current.isSolid(toy.translation()) || x < 0 || x > 640 || y < 0 || y > 400
    }
    for (let step = 0; step < 900; step += steps) {
      parent.current.position.x = 3 * Math.sin(step / 120)
      parent.current.rotation.z = Math.sin(step / 90)
      app.step(steps)
      expect(toys.findIndex(isLost), `after ${step} steps`).toBe(-1)
    }
  })

  test.for([
    ['fixed', 'jumps', (object) => (object.position.y += 3)],
    ['fixed', 'grows', (object) => (object.scale.y = 4)],
    ['kinematicPosition', 'grows', (object) => (object.scale.y = 4)],
    ['fixed', 'turns over', (object) => (object.scale.y = -1)],
  ])('when a %s terrain %s', async ([type, , change]) => {
    const src = flatLand()
    src.fill(box([320, 144], 640, 32))
    const { app, land, body } = await withBody({ ball: true, position: [0, 1.25, 0] }, { src, type })
    app.step(200)
    expect(body.isSleeping()).toBe(true)
    change(land.object)
    app.step(60)
    const { y } = body.translation()
    expect([land.isSolid([0, y]), land.isSolid([0, y - 0.3])]).toEqual([false, true])
  })

  const wall = () => {
    const terrain = Terrain.fromPolygons([], { width: 64, height: 128 })
    terrain.fill(box([32, 64], 4, 128))
    return terrain
  }
  const floating = { ball: true, size: 0.2, position: [2.2, 0, 0], gravityScale: 0 }

  test('a thin wall that is faster than a ball is wide still pushes it', async () => {
    const { app, land, body } = await withBody(floating, { src: wall() })
    for (let x = 0; x <= 5; x += 0.5) {
      land.object.position.x = x
      app.step()
    }
    expect(body.translation().x).toBeGreaterThan(5)
  })

  test.for([
    ['that jumps far', {}, 9],
    ['of other collision groups', { collisionGroups: 0 }, 0.5],
    ['of other solver groups', { solverGroups: 0 }, 0.5],
    ['at another z', { position: [2.2, 0, 3] }, 0.5],
  ])('a wall %s leaves it alone', async ([, props, stride]) => {
    const { app, land, body } = await withBody({ ...floating, ...props }, { src: wall() })
    for (let x = 0; x <= 9; x += stride) {
      land.object.position.x = x
      app.step()
    }
    expect(body.translation().x).toBeCloseTo(2.2)
  })
})
