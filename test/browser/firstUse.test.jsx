import { circle, ExplosionEffects, TerrainCollapse, TerrainFire, TerrainFluids } from 'react-destructible-terrain'
import { expect, test } from 'vitest'
import { dropPillar } from '../support/debris.js'
import { watchCalls } from '../support/mount.jsx'
import { plain, show } from '../support/picture.jsx'

/** Counts the shaders that a renderer has had compiled from now on. */
function watchCompiling(gl) {
  const compiled = []
  const device = gl.backend?.device
  watchCalls(device ?? gl.getContext(), device ? 'createShaderModule' : 'compileShader', () =>
    compiled.push('a shader'),
  )
  return compiled
}

test.for([
  ['flat land', {}],
  ['looks', { looks: { soil: { color: '#963', topping: { color: '#0f0' } } }, backdrop: true }],
  ['a lit slab', { lit: { bevel: 3 }, extrude: 2, backdrop: true }],
])('on %s, no shader is compiled at the first blast, debris, water, fire or crack', async ([, props]) => {
  const children = [ExplosionEffects, TerrainFluids, TerrainFire, TerrainCollapse].map((Child, i) => <Child key={i} />)
  const materials = { soil: { burnSpeed: 20, maxLoad: 100 } }
  const { app, land } = await show(
    { src: plain, islands: 'detach', anchors: ['bottom'], materials, children, ...props },
    { physics: {} },
  )
  app.frame(3)
  const compiled = watchCompiling(app.get().gl)
  const firsts = {
    blast: () => land.explode([-3, 0], { radius: 1 }),
    debris: () => dropPillar(land, 0),
    water: () => land.fluids.pour(circle([-3, 0], 0.6)),
    fire: () => land.fire.ignite(circle([3, 0], 0.3)),
    crack: () => land.carve(circle([3, -1.1], 1)),
  }
  const counts = Object.entries(firsts).map(([name, act]) => {
    act()
    app.frame(3, 1 / 15)
    return [name, compiled.splice(0)]
  })
  expect(counts).toEqual(Object.keys(firsts).map((name) => [name, []]))
})
