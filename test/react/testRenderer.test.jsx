import renderer from '@react-three/test-renderer'
import { createRef } from 'react'
import { DestructibleTerrain } from 'react-destructible-terrain'
import { expect, test } from 'vitest'
import { silhouette } from '../support/scenes.js'

globalThis.IS_REACT_ACT_ENVIRONMENT = true

test('a terrain from Pixels mounts and is dug with no DOM, under @react-three/test-renderer', async () => {
  const land = createRef()
  const app = await renderer.create(<DestructibleTerrain ref={land} src={silhouette(128, 128, (x, y) => y >= 64)} />)
  expect(land.current.isSolid([0, -1])).toBe(true)
  land.current.explode([0, -1], { radius: 0.5 })
  await app.advanceFrames(2, 1 / 60)
  expect(land.current.isSolid([0, -1])).toBe(false)
  await app.unmount()
})
