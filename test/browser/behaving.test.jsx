import { createRef } from 'react'
import { circle, DestructibleTerrain, TerrainCollapse, TerrainFire, TerrainFluids } from 'react-destructible-terrain'
import { describe, expect, test } from 'vitest'
import { built, inWorld, REACTING } from '../support/behaving.js'
import { block } from '../support/fluidScenes.js'
import { differences, expectPageErrors, mount } from '../support/mount.jsx'
import { AIR, plain, show } from '../support/picture.jsx'

/** A frame of four steps, in seconds. */
const SLOW = 1 / 15

const SIZE = { width: 320, height: 240 }
const GROUND = ['soil', 0, 200, 320, 240]
const LOOKS = { soil: { color: '#808080' }, wood: { color: '#808080' } }

/** How many pixels of a box on the screen pass a test. */
function count(shot, [left, top, right, bottom], passes) {
  let sum = 0
  for (let y = top; y < bottom; y++) for (let x = left; x < right; x++) sum += passes(shot.pixel(x, y))
  return sum
}

/** Particles fly by chance, so they are judged over some frames. */
const film = (app, frames, gap) => Array.from({ length: frames }, () => (app.frame(gap, SLOW), app.shot()))
const most = (shots, box, passes) => Math.max(...shots.map((shot) => count(shot, box, passes)))

const isDark = ([red, , , alpha]) => alpha > 200 && red < 60
const isFiery = ([red, , blue]) => red > 170 && red > blue + 70

test.for([
  ['art', { src: plain, materials: { soil: { health: 10 } } }],
  ['a look', { src: plain, materials: { soil: { health: 10 } }, looks: { soil: { color: '#a0a0a0' } } }],
])('cracks in %s deepen with wear, stay in the shape that was hit, and heal', async ([, props]) => {
  const { app, land } = await show(props)
  const whole = app.shot()
  const cracked = [2, 3, 4].map((damage) => {
    land.carve(circle([-2, -2], 1.2), { damage })
    return count(app.shot(), [56, 144, 136, 224], isDark)
  })
  expect(cracked.toSorted((a, b) => a - b)).toEqual(cracked)
  expect(cracked[2]).toBeGreaterThan(Math.max(200, 2 * cracked[0]))
  expect(count(app.shot(), [140, 124, 320, 240], isDark)).toBe(0)
  land.heal(circle([-2, -2], 2))
  expect(differences(app.shot(), whole)).toBe(0)
})

describe('fire', () => {
  const plank = (options) => built([GROUND, ['wood', 40, 160, 280, 200]], { ...SIZE, ...options })
  const light = (land, x = 100, y = 170) => land.fire.ignite(inWorld(land, circle([x, y], 12)))

  test('glows, has flames and smoke above it, and leaves air', async () => {
    const { app, land } = await show({ src: plank(), looks: LOOKS, children: <TerrainFire /> })
    light(land)
    app.frame(12, SLOW)
    const shot = app.shot()
    expect(count(shot, [60, 162, 140, 198], isFiery)).toBeGreaterThan(500)
    expect(count(shot, [60, 135, 140, 158], isFiery)).toBeGreaterThan(100)
    expect(count(shot, [200, 0, 320, 240], isFiery)).toBe(0)
    const isSmoke = ([red, , , alpha]) => alpha > 8 && red < alpha / 2
    expect(most(film(app, 4, 6), [40, 60, 160, 130], isSmoke)).toBeGreaterThan(100)
    app.frame(126, SLOW)
    expect([land.fire.burning, count(app.shot(), [0, 0, 320, 194], ([, , , alpha]) => alpha > 0)]).toEqual([false, 0])
  })

  test('takes its colour, and can do without smoke', async () => {
    const children = <TerrainFire color="oklch(60% 0.2 260)" smoke={false} />
    const { app, land } = await show({ src: plank(), looks: LOOKS, children })
    light(land)
    app.frame(12, SLOW)
    const shot = app.shot()
    expect(count(shot, [60, 135, 140, 158], ([red, , blue]) => blue > red + 70)).toBeGreaterThan(100)
    expect(count(shot, [0, 0, 320, 130], ([, , blue, alpha]) => alpha > 8 && blue < alpha / 2)).toBe(0)
  })

  test('what is put out stays charred, also after a restore, until a reset', async () => {
    const { app, land } = await show({ src: plank(), looks: LOOKS, children: <TerrainFire smoke={false} /> })
    const whole = app.shot()
    light(land)
    app.frame(10, SLOW)
    land.fire.douse(circle([0, 0], 9))
    app.frame(32, SLOW)
    const [charred, save] = [app.shot(), land.save()]
    expect([count(charred, [80, 162, 120, 190], isDark) > 600, count(charred, [0, 0, 320, 240], isFiery)]).toEqual([
      true,
      0,
    ])
    land.reset()
    expect(differences(app.shot(), whole)).toBe(0)
    land.restore(save)
    expect(differences(app.shot(), charred)).toBe(0)
  })

  test('a piece that falls goes on glowing', async () => {
    const src = built([GROUND, ['soil', 156, 0, 164, 60], ['wood', 120, 60, 200, 90]], { ...SIZE, islands: 'detach' })
    const { app, land } = await show({ src, looks: LOOKS, children: <TerrainFire burnTime={20} /> }, { physics: {} })
    land.fire.ignite(inWorld(land, block(120, 60, 200, 90)))
    src.carve(block(150, 20, 170, 60))
    app.frame(18, SLOW)
    expect([land.debris.length, count(app.shot(), [120, 185, 200, 198], isFiery) > 300]).toEqual([1, true])
  })

  test('it comes and goes with its component', async () => {
    const [land, src] = [createRef(), plank()]
    const scene = (fire) => (
      <DestructibleTerrain ref={land} src={src} looks={LOOKS} children={fire && <TerrainFire />} />
    )
    const app = await mount(scene(false), { physics: false })
    const whole = app.shot()
    expect(land.current.fire).toBeNull()
    await app.render(scene(true))
    light(land.current)
    app.frame(5, SLOW)
    await app.render(scene(false))
    expect([land.current.fire, differences(app.shot(), whole)]).toEqual([null, 0])
  })
})

test('lava shows its colour in the dark, and water does not', async () => {
  const src = built([GROUND, ['soil', 150, 100, 170, 200]], SIZE)
  const reactions = []
  const kinds = { lava: { ...REACTING.lava, color: '#ff4000' } }
  const children = <TerrainFluids kinds={kinds} onReact={(reaction) => reactions.push(reaction)} />
  const { app, land } = await show({ src, lit: true, children })
  land.fluids.pour(inWorld(land, block(0, 150, 150, 200)), 'lava')
  land.fluids.pour(inWorld(land, block(170, 150, 320, 200)))
  const shot = app.shot()
  expect([isFiery(shot.pixel(75, 170)), shot.pixel(245, 170)[2] < 30]).toEqual([true, true])
  land.fluids.pour(inWorld(land, block(0, 130, 150, 148)))
  app.frame(15, SLOW)
  expect(reactions[0]).toMatchObject({ kinds: ['lava', 'water'], point: { y: expect.closeTo(-0.95, 0) } })
})

describe('collapse', () => {
  const lamp = (islands = 'detach') =>
    built([['soil', 0, 0, 320, 20], ['soil', 140, 20, 180, 80], ['soil', 110, 80, 210, 150]], { ...SIZE, islands, materials: { soil: { maxLoad: 300 } } }) // prettier-ignore

  test('a neck shows a crack and sheds dust, and then the part falls', async () => {
    const [src, cracks] = [lamp(), []]
    const children = <TerrainCollapse delay={2} onCrack={(crack) => cracks.push(crack)} />
    const { app, land } = await show({ src, looks: { soil: LOOKS.soil }, outlineWidth: 0, children }, { physics: {} })
    src.carve(block(160, 40, 190, 50))
    app.frame(4, SLOW)
    // Pale dust veils the crack, which is still darker than the land.
    const [neck, isCrack] = [[138, 30, 162, 60], ([red, , , alpha]) => alpha > 200 && red < 100]
    const early = count(app.shot(), neck, isCrack)
    const late = film(app, 7, 3)
    expect([early > 5, most(late, neck, isCrack) > early, cracks.length]).toEqual([true, true, 1])
    expect(most(late, [110, 30, 136, 78], ([, , , alpha]) => alpha > 10)).toBeGreaterThan(10)
    expect(land.debris).toEqual([])
    app.frame(22, SLOW)
    expect([app.shot().pixel(160, 110), count(app.shot(), [0, 0, 320, 240], isDark)]).toEqual([AIR, 0])
  })

  test.for([
    [() => <TerrainCollapse />, /must be a child/],
    [() => <DestructibleTerrain src={lamp('stay')} children={<TerrainCollapse />} />, /islands.*detach/],
    [
      () => <DestructibleTerrain src={lamp()} children={[<TerrainFire key="a" />, <TerrainFire key="b" />]} />,
      /only one <TerrainFire>/,
    ],
    [() => <DestructibleTerrain src={lamp()} children={<TerrainFire color="hot" />} />, /color/],
  ])('mistake %# is named', async ([scene, message]) => {
    expectPageErrors()
    await expect(mount(scene()).then(() => new Promise((resolve) => setTimeout(resolve)))).rejects.toThrow(message)
  })
})
