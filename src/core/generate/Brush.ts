/** Mixes one pixel's colour without allocating. Colours come in as 0xrrggbb. */
export class Brush {
  #red = 0
  #green = 0
  #blue = 0

  /** Moves towards a colour by `share`, which is held within 0 to 1. */
  blend(color: number, share = 1, light = 1): this {
    const t = share < 0 ? 0 : share > 1 ? 1 : share
    this.#red += ((color >> 16) * light - this.#red) * t
    this.#green += (((color >> 8) & 255) * light - this.#green) * t
    this.#blue += ((color & 255) * light - this.#blue) * t
    return this
  }

  /** Shadows keep more of their blue, which looks less muddy. */
  shade(light: number): this {
    this.#red *= light
    this.#green *= light
    this.#blue *= light < 1 ? 0.1 + 0.9 * light : light
    return this
  }

  /** Lays the colour over a pixel with an opacity from 0 to 1. */
  paint(data: Uint8ClampedArray, pixel: number, opacity: number): void {
    const at = 4 * pixel
    const alpha = opacity + (data[at + 3] / 255) * (1 - opacity)
    const share = opacity / alpha
    data[at] += (this.#red - data[at]) * share
    data[at + 1] += (this.#green - data[at + 1]) * share
    data[at + 2] += (this.#blue - data[at + 2]) * share
    data[at + 3] = 255 * alpha
  }
}
