import { createRef } from 'react'
import { DestructibleTerrain } from 'react-destructible-terrain'
import { test } from 'vitest'
import { cdp } from 'vitest/browser'
import { textureOf } from '../support/looks.js'
import { Body, mount } from '../support/mount.jsx'
import { blastOn, randomFrom } from '../support/scenes.js'
import { mine } from '../support/worlds.js'
import { caveFile } from './caveFile.js'
import { middleMean, quantile, report, time } from './measure.js'

/** It shows 1280×720 px of the map. The canvas is tiny, because filling it is the GPU's work, and that is software here. */
const VIEW = { width: 32, height: 18, zoom: 0.8 }
const looks = Object.fromEntries(['soil', 'steel', 'coal', 'gold'].map((name, n) => [name, { texture: textureOf(n) }]))
looks.soil.topping = { color: 'lime' }

/** Waits for the GPU, so that its work is not counted in what comes next. */
function finish(app) {
  const gl = app.get().gl.getContext()
  gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4))
}

/** From a canvas that is ready, and has the shaders, until the first frame with all of the view is sent. */
async function firstFrame(scene, warmUp) {
  const app = await mount([warmUp], VIEW)
  app.look(0, -16)
  finish(app, app.frame(2))
  const start = performance.now()
  await app.render([warmUp, scene])
  app.frame()
  const ms = performance.now() - start
  await app.render([scene])
  finish(app)
  return { app, ms }
}

async function heap() {
  await cdp().send('HeapProfiler.collectGarbage')
  return (await cdp().send('Runtime.getHeapUsage')).usedSize
}

test('an endless map', { timeout: 3_600_000 }, async (context) => {
  const [cave, land, probe] = [createRef(), createRef(), createRef()]
  const small = (props) => (
    <DestructibleTerrain key="small" src={mine({ width: 256, height: 768 })} position={[0, -16, 0]} {...props} />
  )
  const loaded = await firstFrame(<DestructibleTerrain key="cave" ref={cave} src={await caveFile(context)} />, small())
  const random = randomFrom(1)
  const { terrain } = cave.current
  const blasts = Array.from({ length: 500 }, () => {
    const shape = blastOn(terrain, random)
    finish(loaded.app)
    return time(() => cave.current.flush(terrain.carve(shape)))
  })
  const blast = middleMean(blasts.slice(200))
  await loaded.app.render(null)

  const scene = (
    <group key="endless">
      <DestructibleTerrain ref={land} src={mine()} looks={looks} backdrop />
      <Body ref={probe} type="kinematicVelocityBased" position={[0, -16, 0]} />
    </group>
  )
  const { app, ms } = await firstFrame(scene, small({ looks, backdrop: true }))
  report('Cave, until its first frame', loaded.ms, 'ms')
  report('  an endless map with caves, three veins and looks, against that', ms / loaded.ms, '×', { atMost: 0.1 })

  /** Returns the time of the whole frame: ours, with Rapier's step and three's render. */
  function fly(pixels) {
    probe.current.setLinvel({ x: (60 * pixels) / 32, y: 0, z: 0 }, true)
    if (probe.current.translation().x > 200) land.current.recenter([200, 0])
    app.look(probe.current.translation().x, -16)
    finish(app)
    return time(() => app.frame())
  }
  /** The most of each over the next 5,000 px, since tiles come and go by the column. */
  async function reading() {
    const { memory } = app.get().gl.info
    const counts = Array.from({ length: 300 }, () => (fly(1000 / 60), memory.textures))
    return { heap: await heap(), textures: Math.max(...counts), colliders: app.rapier.world.colliders.len() }
  }
  const frames = Array.from({ length: 600 }, () => fly(1000 / 60))
  // The pool of colliders follows the top speed, so both readings come after a dash.
  for (let i = 0; i < 12; i++) fly(400)
  const early = await reading()
  frames.push(...Array.from({ length: 1800 }, () => fly(1000 / 60)))
  report('A blast on Cave, with its picture', blast, 'ms')
  report('A frame at 1,000 px/s, against that: the median', quantile(frames, 0.5) / blast, '×')
  report('  p99', quantile(frames, 0.99) / blast, '×', { atMost: 5 })
  report('  the worst', Math.max(...frames) / blast, '×', { atMost: 20 })

  for (let i = 1; land.current.toMap(probe.current.translation()).x < 1_000_000; i++) {
    fly(400)
    if (i % 100 === 0) await new Promise((resolve) => setTimeout(resolve))
  }
  await reading()
  const late = await reading()
  for (const name of ['heap', 'textures', 'colliders'])
    report(`After 1,000,000 px, against after 10,000: ${name}`, late[name] / early[name], '×', { atMost: 1.1 })
})
