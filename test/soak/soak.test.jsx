import { createRef } from 'react'
import * as library from 'react-destructible-terrain'
import { expect, test } from 'vitest'
import { cdp } from 'vitest/browser'
import { Body, mount, watchCalls } from '../support/mount.jsx'
import { anyShape, MATERIALS, randomFrom, rectangle } from '../support/scenes.js'

const { DestructibleTerrain, ExplosionEffects, generateMap, polygon, Terrain } = library

// A software GPU would take hours to draw more. The long run is in level.test.js.
const [edits, rounds] = [2400, 8]
const wasm = []

function arena(art) {
  const terrain = Terrain.fromImage(art, { islands: 'detach', materials: MATERIALS })
  terrain.fill(polygon(rectangle(0, 0, 1024, 512), [rectangle(24, 24, 1000, 488)]), { material: 'rock', over: 'all' })
  return terrain.clone()
}

test(
  'drawn, 2,400 mixed edits with 50 bodies, debris, rollbacks and remounts leave nothing behind',
  { timeout: 600_000 },
  async () => {
    watchCalls(
      WebAssembly,
      'instantiate',
      () => {},
      (loading) => loading.then(({ instance }) => wasm.push(instance.exports.memory)),
    )
    const art = generateMap({ seed: 3, width: 1024, height: 512, style: 'hills' })
    const src = arena(art)
    const random = randomFrom(7)
    const pick = (...choices) => choices[Math.floor(random(0, choices.length))]
    const [land, bodies] = [createRef(), Array.from({ length: 50 }, createRef)]
    const toys = bodies.map((ref, i) => (
      <Body key={i} ref={ref} ball={i % 2 === 0} ccd position={[-14 + 0.57 * i, 6.5, 0]} />
    ))
    let debris = 0
    const scene = (key) => [
      <DestructibleTerrain
        key={`land ${key}`}
        ref={land}
        src={src}
        art={art}
        backdrop
        interior
        onDebris={() => debris++}
      />,
      <ExplosionEffects key="effects" />,
      ...toys,
    ]
    const app = await mount(scene(0), { width: 128, height: 64, zoom: 4 })
    const buried = () =>
      bodies
        .map(({ current }) => current.translation())
        .filter((at) => !(Math.abs(at.x) < 16 && Math.abs(at.y) < 8) || land.current.isSolid(at))

    const readings = []
    let everBuried = 0
    for (let round = 1; round <= rounds; round++) {
      let snapshot = src.snapshot()
      for (let burst = 0; burst < edits / rounds / 10; burst++) {
        const blastsOnly = burst % 3 === 0
        for (let i = 0; i < 10; i++) {
          const shape = anyShape(random, { width: 1024, height: 340 })
          for (const point of shape.outline ?? [shape.center ?? shape.from, shape.to ?? {}]) point.y += 170
          if (blastsOnly)
            land.current.explode([random(-16, 16), random(-8, 4)], {
              radius: random(0.4, 1.5),
              knockback: 5,
              cover: i === 0,
            })
          else if (random() < 0.35) src.carve(shape, { power: pick(1, 3) })
          else src.fill(shape, { material: pick('soil', 'soil', 'ice', 'steel'), paint: pick(undefined, '#c84') })
        }
        if (burst % 20 === 5) snapshot = src.snapshot()
        if (burst % 20 === 9) src.restore(snapshot)
        app.step(2)
        if (burst % 10 === 0) app.frame()
        everBuried += buried().length
      }
      app.step(60)
      expect(buried()).toEqual([])

      src.reset()
      app.step()
      await app.render(scene(round))
      app.frame(2)
      await cdp().send('HeapProfiler.collectGarbage')
      const { usedSize } = await cdp().send('Runtime.getHeapUsage')
      const { textures, geometries } = app.get().gl.info.memory
      readings.push({
        js: usedSize / 1e6,
        wasm: wasm[0].buffer.byteLength / 1e6,
        textures,
        geometries,
        colliders: app.rapier.world.colliders.len(),
      })
    }

    const [middle, last] = [readings[rounds / 2 - 1], readings.at(-1)]
    console.log(`${debris} pieces fell. Halfway: ${JSON.stringify(middle)}. At the end: ${JSON.stringify(last)}.`)
    expect([debris > edits / 200, everBuried]).toEqual([true, 0])
    expect(last).toMatchObject({
      textures: middle.textures,
      geometries: middle.geometries,
      colliders: middle.colliders,
    })
    expect(last.js / middle.js).toBeLessThan(1.1)
    expect(last.wasm / middle.wasm).toBeLessThan(1.25)
  },
)
