import { createRef } from 'react'
import { circle, DestructibleTerrain } from 'react-destructible-terrain'
import { test } from 'vitest'
import { cdp } from 'vitest/browser'
import { STRATA, stripes, textureOf } from '../support/looks.js'
import { mount, watchCalls } from '../support/mount.jsx'
import { blastOn, randomFrom } from '../support/scenes.js'
import { caveFile } from './caveFile.js'
import { median, middleMean, quantile, report, time } from './measure.js'

/** The longest wait between two tasks that each ask for the next at once. */
async function longestTask(act) {
  let [longest, last, running] = [0, performance.now(), true]
  const beat = () => {
    longest = Math.max(longest, performance.now() - last)
    last = performance.now()
    if (running) setTimeout(beat)
  }
  beat()
  await act()
  running = false
  beat()
  return longest
}

test('in the browser', async (context) => {
  const src = await caveFile(context)
  report(
    'Longest main-thread task while decoding and tracing',
    await longestTask(() => DestructibleTerrain.preload(src)),
    'ms',
    { atMost: 100 },
  )

  const land = createRef()
  const app = await mount(<DestructibleTerrain ref={land} src={src} />)
  const { terrain } = land.current
  const random = randomFrom(1)
  for (let i = 0; i < 1000; i++) terrain.carve(blastOn(terrain, random))
  app.frame()

  const { gl } = app.get()
  const context3d = gl.getContext()
  let bytes = 0
  watchCalls(
    context3d,
    'bufferSubData',
    (target, offset, data, from, count) => (bytes += (count ?? data.length) * data.BYTES_PER_ELEMENT),
  )
  watchCalls(context3d, 'bufferData', (target, data) => (bytes += data.byteLength))
  for (const name of Object.keys(WebGL2RenderingContext.prototype).filter((key) =>
    /^(uniform(Matrix)?\d|tex(Sub)?Image)/.test(key),
  )) {
    watchCalls(
      context3d,
      name,
      (...args) =>
        (bytes += name.startsWith('tex')
          ? (args.at(-1)?.byteLength ?? 0)
          : 4 * (args.at(-1).length ?? args.length - 1)),
    )
  }
  const sent = Array.from({ length: 200 }, () => {
    terrain.carve(circle(blastOn(terrain, random).center, 40))
    bytes = 0
    land.current.flush()
    return bytes
  })
  report('Bytes to the GPU for a blast of radius 40 px, median', median(sent), 'B')
  report("  against the bitmap recipe's 80×80 px patch", median(sent) / (80 * 80 * 4), '×', { atMost: 0.25 })
  report('  p99 against that patch', quantile(sent, 0.99) / (80 * 80 * 4), '×')
  report("  against the bitmap recipe's whole texture", median(sent) / (4096 * 2048 * 4), '×')

  app.frame(300)
  await cdp().send('HeapProfiler.startSampling', {
    samplingInterval: 16,
    includeObjectsCollectedByMajorGC: true,
    includeObjectsCollectedByMinorGC: true,
  })
  app.frame(300)
  const { profile } = await cdp().send('HeapProfiler.stopSampling')
  const ours = ({ callFrame, selfSize, children }) =>
    children.reduce(
      (sum, child) => sum + ours(child),
      /\/src\/(core|render|physics|sim|scene|react)\//.test(callFrame.url) ? selfSize : 0,
    )
  report('Idle: bytes that the library allocates in a frame', ours(profile.head) / 300, 'B', { atMost: 0 })
  report('  draw calls for a 320×240 px view of 1,200 craters', gl.info.render.calls, '', { atMost: 4 })
})

test('flat against extruded and lit', async (context) => {
  const src = await caveFile(context)
  const kinds = [{}, { extrude: 2, lit: { bevel: 4 }, castShadow: true }].map((props) => ({ props, land: createRef() }))
  const terrains = kinds.map(({ props, land }, i) => <DestructibleTerrain key={i} ref={land} src={src} {...props} />)
  // Zoomed out until every tile is in view, so that each blast's vertices are uploaded.
  const app = await mount(terrains, { width: 32, height: 16, zoom: 0.25 })
  const { gl, scene, camera } = app.get()
  const handles = kinds.map(({ land }) => land.current)
  const random = randomFrom(1)
  for (let i = 0; i < 1000; i++) {
    const shape = blastOn(handles[0].terrain, random)
    for (const { terrain } of handles) terrain.carve(shape)
  }
  app.frame()

  let uploading = 0
  for (const name of ['bufferData', 'bufferSubData']) {
    watchCalls(
      gl.getContext(),
      name,
      () => (uploading -= performance.now()),
      () => (uploading += performance.now()),
    )
  }
  const costs = [[], []]
  for (let i = 0; i < 300; i++) {
    const shape = blastOn(handles[0].terrain, random)
    for (const k of i % 2 ? [0, 1] : [1, 0]) {
      const ms = time(() => handles[k].flush(handles[k].terrain.carve(shape)))
      uploading = 0
      gl.render(scene, camera)
      costs[k].push(ms + uploading)
      // Waits for the GPU, so that its work is not counted in the next blast.
      gl.getContext().readPixels(0, 0, 1, 1, gl.getContext().RGBA, gl.getContext().UNSIGNED_BYTE, new Uint8Array(4))
    }
  }
  const [flat, slab] = costs.map(middleMean)
  report('A flat blast on the CPU: model, colliders, targets and uploads', flat, 'ms')
  report('  extruded, lit and bevelled, against it', slab / flat, '×', { atMost: 1.5 })
})

test('looks in the browser', async () => {
  const looks = Object.fromEntries(STRATA.map((name, n) => [name, { texture: textureOf(n) }]))
  looks.soil.topping = { color: 'lime' }
  const runs = []
  for (const props of [{ looks }, {}, { art: textureOf(0) }]) {
    const ref = createRef()
    const app = await mount(<DestructibleTerrain ref={ref} src={stripes(2048, 1024)} {...props} />)
    runs.push({ app, land: ref.current, costs: [] })
  }
  const random = randomFrom(1)
  for (let i = 0; i < 200; i++) {
    const shape = blastOn(runs[0].land.terrain, random)
    for (const { app, land, costs } of runs.map((_, k) => runs[(i + k) % runs.length])) {
      costs.push(time(() => land.flush(land.terrain.carve(shape))))
      // Waits for the GPU, so that its work is not counted in the next blast.
      app.shot()
    }
  }
  const [looked, plain, withArt] = runs.map(({ costs }) => middleMean(costs.slice(50)))
  report('A blast with eight looks and a topping, against plain colours', looked / plain, '×', { atMost: 1.3 })
  report('  against art', looked / withArt, '×', { atMost: 1.3 })
})
