import type { Object3D } from 'three'
import type { Bounds } from '../../core/geometry/bounds.js'
import type { State } from '../../core/state/state.js'
import type { Backend } from '../Backend.js'
import { Appearance, type Images } from './Appearance.js'
import { Picture } from './Picture.js'
import { primeStamps } from './primeStamps.js'
import type { Stamper } from '../stamp/Stamper.js'
import type { Style } from './style.js'

/** What the pictures of one level are drawn with. */
export class PictureFactory {
  readonly appearance: Appearance
  readonly #stamper: Stamper

  /** `owner` is the terrain's group. */
  constructor(
    backend: Backend,
    private readonly owner: Object3D,
    images: Images,
    { land, rules }: State,
    style: Style,
  ) {
    this.appearance = new Appearance(backend, images, land, rules, style)
    this.#stamper = backend.stamper()
  }

  prime(): void {
    primeStamps(this.#stamper)
  }

  picture(crop?: Bounds): Picture {
    return new Picture(this.#stamper, this.appearance, this.owner, crop)
  }

  dispose(): void {
    this.appearance.dispose()
    this.#stamper.dispose()
  }
}
