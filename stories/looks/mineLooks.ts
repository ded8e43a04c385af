import type { Look } from 'react-destructible-terrain'
import { basalt, gold, grass, REPEAT as size, sandstone, soil, stone } from './textures.js'

/** Grass on soil, with three kinds of rock and gold under it. `topping` is how deep the grass is. */
export function mineLooks(topping = 14): Record<string, Look> {
  return {
    soil: { texture: soil(), size, topping: { texture: grass(), width: topping }, outlineColor: '#4a2a17' },
    sandstone: { texture: sandstone(), size, outlineColor: '#8c4a2b' },
    stone: { texture: stone(), size, outlineColor: '#333849' },
    basalt: { texture: basalt(), size, outlineColor: '#16131f' },
    gold: { texture: gold(), size, outlineColor: '#8a5208', emissive: '#3a2400' },
  }
}
