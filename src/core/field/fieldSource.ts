import { AIR, pristineChunk, type Layer } from '../land/chunk.js'
import type { Source } from '../land/source.js'
import { CHUNK_UNITS } from '../units.js'
import { SampleGrid, type Field } from './SampleGrid.js'
import { traceSamples } from './traceSamples.js'

export interface Vein {
  name: string
  material: number
  field: Field
}

/** `cell` is in clip units. A field is asked only in the chunks where it can matter. */
export function fieldSource(field: Field, caves: Field | undefined, veins: readonly Vein[], cell: number): Source {
  const side = Math.ceil(CHUNK_UNITS / cell) + 2
  const [first, second] = [new Float64Array(side * side), new Float64Array(side * side)]

  function layersOn(grid: SampleGrid): Layer<number>[] {
    const layers: Layer<number>[] = []
    for (const { name, material, field } of veins.toReversed()) {
      const samples = grid.sample(`veins.${name}`, field, first)
      const region = traceSamples(grid, samples)
      if (region.length > 0)
        layers.unshift(layers.length > 0 ? { label: material, region, isVein: true } : { label: material, region })
      if (samples.above === grid.count) break
    }
    return layers
  }

  return (bounds) => {
    const grid = new SampleGrid(bounds, cell)
    const solid = grid.sample('field', field, first)
    const whole = traceSamples(grid, solid)
    if (whole.length === 0) return { chunk: AIR }
    const hollow = caves && grid.sample('caves', caves, second)
    const land = hollow?.above ? traceSamples(grid, solid, hollow) : whole
    const layers = layersOn(grid)
    return { chunk: pristineChunk(land, layers), uncut: land === whole ? undefined : pristineChunk(whole, layers) }
  }
}
