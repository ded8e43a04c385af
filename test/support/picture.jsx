import { createRef } from 'react'
import { DestructibleTerrain } from 'react-destructible-terrain'
import { mount } from './mount.jsx'
import { silhouette } from './scenes.js'

export const plain = silhouette(320, 240, (x, y) => y >= 120)
export const SOIL = [150, 100, 50, 255]
export const RED = [255, 0, 0, 255]
export const AIR = [0, 0, 0, 0]

/** Mounts one terrain with no physics. */
export async function show(props, options) {
  const ref = createRef()
  const app = await mount(<DestructibleTerrain ref={ref} {...props} />, { physics: false, ...options })
  return { app, land: ref.current, ref }
}
