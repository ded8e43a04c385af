import { LOD, type Camera } from 'three'

/** A node that hears of each render before its children are culled and sorted. three tells that to a `LOD` alone. */
export class BeforeRender extends LOD {
  constructor(private readonly listener: (camera: Camera) => void) {
    super()
  }

  override update(camera: Camera): void {
    this.listener(camera)
  }
}
