import { AIR, pristineChunk, type Chunk, type Layer } from '../land/chunk.js'
import type { ChunkSource } from '../land/source.js'
import { CHUNK_UNITS } from '../units.js'
import { SampleGrid, type Field } from './SampleGrid.js'
import { traceSamples } from './traceSamples.js'

export interface Fields {
  field: Field
  caves?: Field
  veins: readonly { name: string; material: number; field: Field }[]
  lakes: readonly { name: string; field: Field }[]
}

/** `cell` is in clip units. A field is asked only in the chunks where it can matter. */
export function fieldSource({ field, caves, veins, lakes }: Fields, cell: number): ChunkSource {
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

  function lakesOn(grid: SampleGrid): Chunk[] {
    return lakes.map(({ name, field }) => pristineChunk(traceSamples(grid, grid.sample(`lakes.${name}`, field, first))))
  }

  return (bounds) => {
    const grid = new SampleGrid(bounds, cell)
    const solid = grid.sample('field', field, first)
    const whole = traceSamples(grid, solid)
    if (whole.length === 0) return { chunk: AIR, lakes: lakesOn(grid) }
    const hollow = caves && grid.sample('caves', caves, second)
    const land = hollow?.above ? traceSamples(grid, solid, hollow) : whole
    const layers = layersOn(grid)
    return {
      chunk: pristineChunk(land, layers),
      uncut: land === whole ? undefined : pristineChunk(whole, layers),
      lakes: lakesOn(grid),
    }
  }
}
