import { Suspense } from 'react'
import {
  box,
  circle,
  DestructibleTerrain,
  ExplosionEffects,
  generateMap,
  hostTerrain,
  joinTerrain,
  Terrain,
  TerrainFluids,
  useJoinTerrain,
} from 'react-destructible-terrain'
import { expect, onTestFinished, test, vi } from 'vitest'
import { terrainError } from '../support/errors.js'
import { block } from '../support/fluidScenes.js'
import { expectSameLevel } from '../support/following.js'
import { differences, eventually, expectPageErrors, mount } from '../support/mount.jsx'
import { play } from '../support/play.js'
import { rectangle } from '../support/scenes.js'

/** 10 by 7.5 units, with ground below y = −2.5 and a red slab at y = 2 on a post. */
function gallows() {
  const terrain = Terrain.fromPolygons([rectangle(0, 200, 320, 240)], { width: 320, height: 240, islands: 'detach' })
  terrain.fill(block(76, 60, 84, 204))
  terrain.fill(block(40, 40, 120, 72), { paint: '#f00', over: 'all' })
  return terrain
}

function setUp() {
  const server = play(gallows(), { fluids: { kinds: { slime: { color: '#0f0' } } } })
  const host = hostTerrain(server.land, { info: 'one' })
  onTestFinished(() => host.close())
  const seen = { readies: 0, suspended: 0 }
  const Fallback = () => void seen.suspended++
  function Player({ channel, dirt = 0 }) {
    seen.joined = useJoinTerrain(channel)
    return (
      <Suspense fallback={<Fallback />}>
        <DestructibleTerrain
          ref={(land) => void (seen.land = land ?? seen.land)}
          follow={seen.joined.client}
          onReady={() => seen.readies++}
        >
          <TerrainFluids />
        </DestructibleTerrain>
        <ExplosionEffects dirt={dirt} />
      </Suspense>
    )
  }
  function dial() {
    const { port1, port2 } = new MessageChannel()
    host.connect(port1)
    return port2
  }
  return { server, host, seen, Player, dial }
}

test.for([
  ['with', {}],
  ['without', null],
])(
  '%s <Physics>, it is empty until a level arrives, and then shows the host’s debris, fluids and blasts',
  async ([, physics]) => {
    const { server, seen, Player, dial } = setUp()
    const app = await mount(<Player channel={null} />, { physics })
    expect([seen.joined, app.shot().data.some(Boolean), seen.readies]).toEqual([
      { client: null, info: undefined, status: 'offline' },
      false,
      0,
    ])
    expect(seen.land.fill(circle([0, 0], 9)).area).toBe(0)
    await app.render(<Player channel={dial()} />)
    await eventually(() => [seen.joined.status, seen.joined.info, seen.readies]).toEqual(['live', 'one', 1])
    expect(app.shot().at(-2, 2)).toEqual([255, 0, 0, 255])

    server.land.carve(box([-2.5, -0.5], 1, 4))
    server.land.fluids.pour(box([2.5, -1], 2, 2), 'slime')
    server.step(1500)
    await eventually(() => (app.frame(10), seen.land.fluids.model.checksum())).toBe(server.land.fluids.model.checksum())
    app.frame(60)
    if (physics) expectSameLevel(seen.land, server.land)
    const { x, y } = server.land.debris[0].body.translation()
    const still = app.shot()
    expect([still.at(-2, 2)[3], still.at(x + 0.9, y + 0.4)]).toEqual([0, [255, 0, 0, 255]])
    expect(still.at(3, -2.35)[1]).toBeGreaterThan(still.at(3, -2.35)[2] + 50)

    server.land.explode([2, 2], { carve: false })
    await eventually(() => differences(app.shot(), still)).toBeGreaterThan(500)
    expect(seen.suspended).toBe(0)
  },
)

test('after a spell with no frames, as in a hidden tab, only the newest blast shows', async () => {
  const { server, seen, Player, dial } = setUp()
  const app = await mount(<Player channel={dial()} dirt={1} />)
  await eventually(() => seen.readies).toBe(1)
  vi.useFakeTimers({ toFake: ['performance'] })
  onTestFinished(() => vi.useRealTimers())
  async function particlesAfter(places) {
    app.frame(150)
    for (const x of places) {
      vi.advanceTimersByTime(2000)
      server.land.explode([x, -3.1], { radius: 0.45 })
      await eventually(() => seen.land.isSolid([x, -3.1])).toBe(false)
    }
    app.frame()
    return app.get().scene.getObjectByProperty('renderOrder', 1).geometry.instanceCount
  }
  const one = await particlesAfter([-4])
  expect(one).toBeGreaterThan(10)
  expect(await particlesAfter([-1, 0, 1, 2, 3, 4])).toBeLessThan(1.2 * one)
})

test('a new channel reconnects with the same level and its offline edits, and a new level is followed', async () => {
  const { server, host, seen, Player, dial } = setUp()
  const app = await mount(<Player channel={dial()} />)
  await eventually(() => seen.readies).toBe(1)
  const { client } = seen.joined
  await app.render(<Player channel={null} />)
  await eventually(() => seen.joined.status).toBe('offline')
  seen.land.carve(circle([3, -3], 0.4))
  await app.render(<Player channel={dial()} />)
  await eventually(() => server.land.isSolid([3, -3])).toBe(false)
  expect([seen.joined.client, seen.readies]).toEqual([client, 1])
  host.setLevel(server.game.add(gallows()), 'two')
  await eventually(() => [seen.joined.info, seen.readies, seen.land.isSolid([3, -3])]).toEqual(['two', 2, true])
})

test('follow is refused beside src, and for what is no client', async () => {
  expectPageErrors()
  const client = joinTerrain(setUp().dial())
  await expect(mount(<DestructibleTerrain follow={client} src={gallows()} />)).rejects.toEqual(
    terrainError('invalid-argument', /src cannot be set with follow/),
  )
  await expect(mount(<DestructibleTerrain follow={{}} />)).rejects.toEqual(
    terrainError('invalid-argument', /follow must be a client/),
  )
})

test('a level of more than 256 KiB crosses a real data channel, and an unordered one is refused', async () => {
  const terrain = Terrain.fromImage(generateMap({ seed: 1, width: 2048, height: 1024, style: 'caverns' }))
  for (let i = 0; terrain.save().length < 300_000;)
    for (const end = i + 500; i < end; i++)
      terrain.fill(circle([10 + 20 * (i % 100), 10 + 20 * Math.floor(i / 100)], 8), { material: 'ice', over: 'all' })
  const [a, b] = [new RTCPeerConnection(), new RTCPeerConnection()]
  onTestFinished(() => [a, b].forEach((peer) => peer.close()))
  const [near, far] = [a, b].map((peer) => peer.createDataChannel('land', { negotiated: true, id: 1 }))
  hostTerrain(terrain).connect(far)
  const client = joinTerrain(near)
  for (const [from, to] of [
    [a, b],
    [b, a],
  ]) {
    await from.setLocalDescription()
    await eventually(() => from.localDescription.sdp).toMatch('a=candidate')
    await to.setRemoteDescription(from.localDescription)
  }
  await eventually(() => client.terrain?.checksum()).toBe(terrain.checksum())
  expect(() => joinTerrain(a.createDataChannel('fast', { ordered: false }))).toThrow(
    terrainError('invalid-argument', /reorder/),
  )
})
