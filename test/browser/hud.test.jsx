import { createRef } from 'react'
import { box, circle, DestructibleTerrain, TerrainMinimap, useTerrainState } from 'react-destructible-terrain'
import { flushSync } from 'react-dom'
import { expect, test, vi } from 'vitest'
import { page, userEvent } from 'vitest/browser'
import { domRoot, eventually, flatLand, mount, watchCalls } from '../support/mount.jsx'

function dom(children) {
  const { root, element } = domRoot(400, 300)
  flushSync(() => root.render(children))
  return element
}

test('useTerrainState renders only when its selection changes, and follows a handle across levels', async () => {
  const land = createRef()
  const app = await mount(<DestructibleTerrain ref={land} src={flatLand()} />)
  const seen = []
  function Meter({ source }) {
    seen.push(
      useTerrainState(source, (terrain) => ({ tenths: Math.round((10 * terrain.area) / terrain.initialArea) }))?.tenths,
    )
  }
  dom([<Meter key="loading" source={null} />, <Meter key="land" source={land.current} />])
  flushSync(() => land.current.explode([0, 0], { radius: 0.5 }))
  flushSync(() => land.current.carve(box([-10, 0], 20, 20)))
  await app.render(<DestructibleTerrain ref={land} src={flatLand()} />)
  await eventually(() => seen).toEqual([undefined, 10, 5, 10])
})

test('the minimap repaints what changed, places markers and reports picks in world units', async () => {
  const [land, onPick] = [createRef(), vi.fn()]
  await mount(<DestructibleTerrain ref={land} src={flatLand()} position={[100, 0, 0]} />)
  const markers = [{ position: [105, 0], label: 'Player' }]
  const element = dom(
    <TerrainMinimap
      source={land.current}
      markers={markers}
      colors={{ soil: 'red', ice: 'blue' }}
      resolution={320}
      style={{ width: 320 }}
      onPick={onPick}
    />,
  )
  const context = element.querySelector('canvas').getContext('2d')
  const pixel = (x, y) => [...context.getImageData(x, y, 1, 1).data].join()
  await eventually(() => pixel(160, 100)).toBe('255,0,0,255')

  context.clearRect(300, 150, 1, 1)
  const repaints = []
  watchCalls(context, 'clip', () => repaints.push(1))
  land.current.explode([100, -1])
  land.current.fill(circle([100, 2], 0.5), { material: 'ice' })
  await eventually(() => [pixel(160, 100), pixel(160, 48), pixel(300, 150), pixel(127, 120)]).toEqual([
    '0,0,0,0',
    '0,0,255,255',
    '0,0,0,0',
    '255,0,0,255',
  ])
  expect(repaints).toHaveLength(1)

  const dot = page.getByRole('img', { name: 'Player' }).element().getBoundingClientRect()
  expect([dot.x + dot.width / 2, dot.y + dot.height / 2]).toEqual([240, 80])
  await userEvent.click(page.getByRole('button'), { position: { x: 80, y: 40 } })
  await userEvent.keyboard('{ArrowRight}{Enter}')
  expect(onPick.mock.calls.map(([{ x, y }]) => [Math.round(x), Math.round(2 * y)])).toEqual([
    [95, 5],
    [96, 5],
  ])
})
