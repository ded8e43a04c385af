import type { Object3D } from 'three'

/** How a picture's meshes stand for the next render, with what they take from the terrain's group. Lengths are in map pixels. */
export interface Arrangement extends Pick<Object3D, 'layers' | 'renderOrder' | 'castShadow' | 'receiveShadow'> {
  /** Whether the camera looks at the land's plane at an angle. */
  tilted: boolean
  thickness: number
  backdropZ: number
  hasBackdrop: boolean
}

/** A part of a tile that is drawn. */
export interface TileMesh {
  arrange(arrangement: Arrangement): void
  dispose(): void
}
