import type { WebGLRenderer } from 'three'
import type { Bounds } from '../../core/geometry/bounds.js'
import type { Land } from '../../core/land/land.js'
import { Appearance, type Images } from './Appearance.js'
import { Picture } from './Picture.js'
import { Stamper } from '../stamp/Stamper.js'

/** What the pictures of one level are drawn with. */
export class PictureFactory {
  readonly appearance: Appearance
  readonly #stamper: Stamper

  constructor(renderer: WebGLRenderer, images: Images, map: Land) {
    this.appearance = new Appearance(images, map)
    this.#stamper = new Stamper(renderer)
  }

  picture(crop?: Bounds): Picture {
    return new Picture(this.#stamper, this.appearance, crop)
  }

  dispose(): void {
    this.appearance.dispose()
    this.#stamper.dispose()
  }
}
