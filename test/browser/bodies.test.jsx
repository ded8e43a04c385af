import { BallCollider, CuboidCollider, interactionGroups, RigidBody } from '@react-three/rapier'
import { createRef, useRef } from 'react'
import { box, circle, DestructibleTerrain, groups, planar, Terrain, useProjectile } from 'react-destructible-terrain'
import { describe, expect, test, vi } from 'vitest'
import { mapBlob } from '../support/browserMaps.js'
import { Body, flatLand, mount } from '../support/mount.jsx'
import { randomFrom, rectangle } from '../support/scenes.js'

async function onFlatLand(bodies, props, physics) {
  const land = createRef()
  const scene = (children, more) => (
    <>
      <DestructibleTerrain ref={land} src={src} {...props} {...more} />
      {children}
    </>
  )
  const src = flatLand()
  const app = await mount(scene(bodies), { physics })
  return { app, land: land.current, show: (...args) => app.render(scene(...args)) }
}

test.for([0.1, 1, 6])('a sleeping crate falls when its ground is blasted with radius %d around it', async (extra) => {
  const crate = createRef()
  const { app, land } = await onFlatLand(<Body ref={crate} position={[0, 0.25, 0]} />)
  app.step(200)
  expect(crate.current.isSleeping()).toBe(true)
  land.carve(box([0, 0], 0.5 + 2 * extra, 3))
  app.step(90)
  expect(crate.current.translation().y).toBeCloseTo(-1.25, 1)
})

test('a kinematic terrain carries a crate, and a mirrored one still holds it up', async () => {
  const [crate, onCollisionEnter] = [createRef(), vi.fn()]
  const { app, land } = await onFlatLand(<Body name="crate" ref={crate} position={[0, 0.3, 0]} />, {
    type: 'kinematicPosition',
    friction: 2,
    scale: [-1, 1, 1],
    onCollisionEnter,
  })
  app.step(200)
  for (let i = 0; i < 120; i++) {
    land.object.position.x += 0.01
    land.object.position.y += 0.005
    app.step()
  }
  expect(crate.current.translation()).toMatchObject({ x: expect.closeTo(1.15, 0), y: expect.closeTo(0.85, 1) })
  expect(onCollisionEnter.mock.calls[0][0].other.rigidBodyObject.name).toBe('crate')
})

test('a polyline holds a ball up, and colliders={false} does not', async () => {
  const ball = createRef()
  const body = <Body ball ref={ball} position={[1, 1, 0]} />
  const { app, show } = await onFlatLand(body, { colliders: 'polyline' })
  app.step(90)
  expect(ball.current.translation().y).toBeCloseTo(0.25, 1)
  await show(body, { colliders: false })
  app.step(60)
  expect(ball.current.translation().y).toBeLessThan(-1)
})

test('projectiles meet the interior and characters do not', async () => {
  const met = []
  const buried = (name, x) => (
    <Body
      ball
      key={name}
      position={[x, -2, 0]}
      collisionGroups={groups[name]}
      onIntersectionEnter={() => met.push(name)}
    />
  )
  const { app } = await onFlatLand([buried('character', -2), buried('projectile', 2)], { interior: true })
  app.step(3)
  expect([...new Set(met)]).toEqual(['projectile'])
})

describe('materials', () => {
  test('a crate slides on ice and stops on soil', async () => {
    const [onIce, onSoil] = [createRef(), createRef()]
    const crate = (ref, x) => <Body key={x} ref={ref} position={[x, 0.25, 0]} linearVelocity={[3, 0, 0]} />
    const { app, land } = await onFlatLand([crate(onIce, -9), crate(onSoil, 2)])
    land.fill(box([-5, 0], 10, 2), { over: 'land', material: 'ice' })
    app.step(90)
    expect([onIce.current.linvel().x > 2.5, onSoil.current.linvel().x]).toEqual([true, expect.closeTo(0)])
  })

  test("a ball bounces on portal's green land, through the row of lone pixels above it", async (context) => {
    const [land, ball] = [createRef(), createRef()]
    const terrain = (
      <DestructibleTerrain key="land" ref={land} mask={await mapBlob(context, 'portal.mask.png')} format="hedgewars" />
    )
    const app = await mount([terrain], { physics: { gravity: [0, 0, 0] } })
    // The second is on a seam.
    for (const x of [3030, 3072]) {
      expect(land.current.terrain.materialAt([x, 900])).toBe('rubber')
      const start = { position: land.current.toWorld([x, 850]), linearVelocity: [0, -5, 0] }
      await app.render([terrain, <Body ball key={x} ref={ball} {...start} />])
      app.step(20)
      expect(ball.current.linvel().y).toBeGreaterThan(4)
    }
  })

  test('a body that new land dents from above goes down, and not through it', async () => {
    const ball = createRef()
    const { app, land } = await onFlatLand(<Body ball ref={ball} position={[0, 3, 0]} />, {}, { gravity: [0, 0, 0] })
    land.fill(box([0, 3.2], 10, 0.5))
    app.step()
    expect(ball.current.translation().y).toBeCloseTo(2.7, 1)
  })

  test('a buried body that leans on a wall comes up beside it, and not over it', async () => {
    const crate = createRef()
    const { app, land } = await onFlatLand(<Body ref={crate} position={[0.24, 0.25, 0]} />)
    land.fill(box([-1, 2], 2, 6))
    land.fill(box([2.8, 2], 4.5, 6))
    land.fill(box([0, 0], 4, 2))
    land.flush()
    expect(crate.current.translation().y).toBeCloseTo(1.3, 0)
    app.step()
  })

  test('new land lifts out the bodies it buries, and a reset does too', async () => {
    const [crate, walker] = [createRef(), createRef()]
    const { app, land } = await onFlatLand([
      <Body key="crate" ref={crate} position={[0, 0.25, 0]} />,
      <Body key="walker" ref={walker} type="kinematicPosition" position={[1, 0.25, 0]} />,
    ])
    app.step(200)
    land.fill(box([0, 0], 40, 4))
    app.step(60)
    expect([crate, walker].map(({ current }) => current.translation().y)).toEqual([
      expect.closeTo(2.25, 1),
      expect.closeTo(2.3, 0),
    ])
    land.carve(box([0, 0], 2, 4.5))
    app.step(90)
    expect(crate.current.translation().y).toBeCloseTo(-2, 1)
    land.reset()
    app.step(60)
    expect(crate.current.translation().y).toBeCloseTo(0.25, 1)
  })
})

describe('knockback', () => {
  const weightless = { gravity: [0, 0, 0] }

  test('changes speed whatever the mass, once a body, by the distance to its nearest point', async () => {
    const [light, heavy, centred] = [createRef(), createRef(), createRef()]
    const { app, land } = await onFlatLand(
      <>
        <Body name="light" ref={light} size={1} position={[-1.5, 3, 0]} />
        <RigidBody name="heavy" ref={heavy} {...planar} position={[3, 3, 0]} density={50}>
          <CuboidCollider args={[2, 0.2, 0.2]} />
          <CuboidCollider args={[0.2, 0.2, 0.2]} />
        </RigidBody>
        <Body name="centred" ball ref={centred} position={[0, 3, 0]} />
        <Body name="kinematic" type="kinematicPosition" position={[0, 4.75, 0]} />
        <Body name="far" position={[0, 9, 0]} />
      </>,
      {},
      weightless,
    )
    const [onHit, onSettled] = [vi.fn(), vi.fn()]
    land.explode([0, 3], { radius: 1, knockback: 8, falloff: 2, onHit, onSettled })
    land.flush()
    const strengths = Object.fromEntries(onHit.mock.calls.map(([{ object, strength }]) => [object.name, strength]))
    expect(strengths).toEqual({
      centred: 1,
      light: expect.closeTo(0.25),
      heavy: expect.closeTo(0.25),
      kinematic: expect.closeTo(0.0625),
    })
    expect([light.current.linvel().x, heavy.current.linvel().x, centred.current.linvel().y]).toEqual([
      expect.closeTo(-2),
      expect.closeTo(2),
      expect.closeTo(8),
    ])
    expect(onSettled.mock.calls).toEqual([[onHit.mock.calls.map(([hit]) => hit)]])

    expect(land.explode([-8, 0], { carve: false, onSettled }).area).toBe(0)
    app.step()
    expect(onSettled).toHaveBeenLastCalledWith([])
  })

  test('cover is the land as it was before the blast', async () => {
    const { land } = await onFlatLand(
      [-2, 2].map((x) => <Body key={x} name={x < 0 ? 'open' : 'hidden'} position={[x, 0.25, 0]} />),
      {},
      weightless,
    )
    land.fill(box([0.5, 0], 0.4, 2))
    const strengths = () => {
      const found = {}
      land.explode([0, 0], {
        radius: 1.5,
        reach: 3.5,
        cover: true,
        knockback: 0,
        onHit: ({ object, strength }) => (found[object.name] = strength),
      })
      land.flush()
      return found
    }
    expect(strengths()).toEqual({ open: expect.closeTo(0.5, 1), hidden: 0 })
    expect(strengths()).toEqual({ open: expect.closeTo(0.5, 1), hidden: expect.closeTo(0.5, 1) })
  })
})

describe('useProjectile', () => {
  function Shell({ options, ...props }) {
    const body = useRef(null)
    useProjectile(body, { radius: 0.05, ...options })
    return (
      <RigidBody ref={body} {...planar} colliders={false} gravityScale={0} {...props}>
        <BallCollider args={[0.05]} restitution={1} />
      </RigidBody>
    )
  }

  test('1,000 projectiles at up to 1,000 units/s, at 2 px walls, on seams or born in land, each report once', async () => {
    const src = Terrain.fromPolygons([rectangle(383, 0, 385, 640), rectangle(0, 512, 380, 640)], {
      width: 640,
      height: 640,
    })
    const random = randomFrom(1)
    const impacts = Array.from({ length: 1000 }, () => [])
    const shells = impacts.map((own, i) => {
      const speed = i % 7 ? random(5, 1000) : 1000
      const start = [
        { position: [random(-1, 1.5), random(-5, 9), 0], linearVelocity: [speed, 0, 0] },
        { position: [random(3, 5), [-2, 2, 6][i % 3], 0], linearVelocity: [-speed, 0, 0] },
        { position: [[-6, -2][i % 8 > 3 ? 1 : 0], random(-5, -3), 0], linearVelocity: [0, -speed, 0] },
        { position: [random(-9, 1), random(-9.9, -6.1), 0], linearVelocity: [i % 8 > 3 ? speed : 0, 0, 0] },
      ][i % 4]
      return (
        <Shell
          key={i}
          {...start}
          ccd={i % 5 === 0}
          collisionGroups={interactionGroups(1, 0)}
          options={{ onImpact: (impact) => own.push(impact) }}
        />
      )
    })
    const app = await mount([<DestructibleTerrain key="land" src={src} />, ...shells])
    app.step(60)
    expect(impacts.map((own) => own.length)).toEqual(impacts.map(() => 1))
    impacts.forEach(([{ point, normal, material }], i) => {
      expect(material).toBe('soil')
      if (i % 4 < 2)
        expect([point.x, normal.x]).toEqual(i % 4 ? [expect.closeTo(2 + 1 / 32), 1] : [expect.closeTo(2 - 1 / 32), -1])
      if (i % 4 === 2) expect([point.y, normal.y]).toEqual([expect.closeTo(-6), 1])
    })
  })

  test('meets bodies, skips sensors, the shooter and other groups, and arms again', async () => {
    const [shooter, onImpact] = [createRef(), vi.fn()]
    const scene = (enabled) => (
      <>
        <Body ref={shooter} type="fixed" position={[0, 2, 0]} solverGroups={0} />
        <Body type="fixed" sensor position={[1, 2, 0]} />
        <Body type="fixed" collisionGroups={interactionGroups(3, 3)} position={[2, 2, 0]} />
        <Body type="fixed" name="target" position={[4, 2, 0]} restitution={1} />
        <Body type="fixed" name="behind" position={[-4, 2, 0]} />
        <Shell
          position={[0, 2, 0]}
          linearVelocity={[9, 0, 0]}
          collisionGroups={groups.projectile}
          options={{ onImpact, enabled, ignore: shooter }}
        />
      </>
    )
    const { app, show } = await onFlatLand(scene(true))
    app.step(45)
    await show(scene(false))
    await show(scene(true))
    app.step(60)
    expect(onImpact.mock.calls.map(([{ object, material, terrain }]) => [object.name, material, terrain])).toEqual([
      ['target', null, null],
      ['behind', null, null],
    ])
    expect(onImpact.mock.calls[0][0].point.x).toBeCloseTo(3.75)
  })

  test('names the terrain and the material of debris', async () => {
    const [land, onImpact] = [createRef(), vi.fn()]
    const terrain = <DestructibleTerrain key="land" ref={land} src={flatLand({ islands: 'detach' })} />
    const app = await mount([terrain], { physics: { gravity: [0, 0, 0] } })
    land.current.fill(box([0, 2], 1, 4), { material: 'ice' })
    land.current.carve(circle([0, 0.5], 1))
    app.step()
    await app.render([
      terrain,
      <Shell key="shell" position={[-3, 3, 0]} linearVelocity={[500, 0, 0]} options={{ onImpact }} />,
    ])
    app.step(2)
    const [[{ material, terrain: from, body }]] = onImpact.mock.calls
    expect([material, from === land.current, body.isDynamic()]).toEqual(['ice', true, true])
  })
})
