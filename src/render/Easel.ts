import type { WebGLRenderer } from 'three'
import type { Bounds } from '../core/geometry/bounds.js'
import type { Land } from '../core/land/land.js'
import { Look, type Images } from './Look.js'
import { Picture } from './Picture.js'
import { Stamper } from './Stamper.js'

/** What the pictures of one level are drawn with. */
export class Easel {
  readonly look: Look
  readonly #stamper: Stamper

  constructor(renderer: WebGLRenderer, images: Images, map: Land) {
    this.look = new Look(images, map)
    this.#stamper = new Stamper(renderer)
  }

  picture(crop?: Bounds): Picture {
    return new Picture(this.#stamper, this.look, crop)
  }

  dispose(): void {
    this.look.dispose()
    this.#stamper.dispose()
  }
}
