import { createRef } from 'react'
import { test } from 'vitest'
import * as webgl from '../../src/index.ts'
import * as webgpu from '../../src/webgpu/index.ts'
import { mount, watchCalls } from '../support/mount.jsx'
import { RENDERERS } from '../support/renderers.js'
import { blastOn, randomFrom } from '../support/scenes.js'
import { caveFile } from './caveFile.js'
import { middleMean, report, time } from './measure.js'

test('a blast on each renderer', { timeout: 600_000 }, async (context) => {
  const src = await caveFile(context)
  const runs = []
  for (const renderer of RENDERERS) {
    const { DestructibleTerrain } = renderer === 'webgl' ? webgl : webgpu
    const land = createRef()
    const app = await mount(<DestructibleTerrain ref={land} src={src} />, { renderer, width: 32, height: 16 })
    const run = { renderer, app, land: land.current, costs: [], passes: 0 }
    runs.push(run)
    watchCalls(app.get().gl, 'render', () => run.passes++)
  }
  const random = randomFrom(1)
  for (let i = 0; i < 1000; i++) {
    const shape = blastOn(runs[0].land.terrain, random)
    for (const { land } of runs) land.terrain.carve(shape)
  }
  for (const run of runs) run.app.shot()

  for (let i = 0; i < 300; i++) {
    const shape = blastOn(runs[0].land.terrain, random)
    for (const run of runs.map((_, k) => runs[(i + k) % runs.length])) {
      const { passes } = run
      run.costs.push({ ms: time(() => run.land.flush(run.land.terrain.carve(shape))), passes: run.passes - passes })
      // Waits for the GPU, so that its work is not counted in the next blast.
      run.app.shot()
    }
  }
  const costOf = ({ costs }) => middleMean(costs.map(({ ms }) => ms))
  for (const run of runs) {
    report(`A blast on the CPU, ${run.renderer}`, costOf(run), 'ms')
    if (run !== runs[0]) report('  against webgl', costOf(run) / costOf(runs[0]), '×')
    report('  its calls of render', middleMean(run.costs.map(({ passes }) => passes)), '')
  }
})
