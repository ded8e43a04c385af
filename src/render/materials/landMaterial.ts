import {
  MeshDepthMaterial,
  MeshDistanceMaterial,
  MeshStandardMaterial,
  RGBADepthPacking,
  ShaderMaterial,
  UniformsLib,
  UniformsUtils,
  type IUniform,
  type Material,
} from 'three'
import type { Form } from '../land/style.js'
import { colorBody, depthBody, fragmentHead, normalBody, UNLIT, vertexBody, vertexHead } from './landShader.js'

export type Uniforms = Record<string, IUniform>

/** What a material draws: flat land with its backdrop, flat land alone, the backdrop alone, or extruded land. */
export type Part = 'flat' | 'land' | 'backdrop' | 'slab'

const DEFINES = { flat: [], land: ['NO_BACKDROP'], backdrop: ['BACKDROP'], slab: ['SLAB', 'NO_BACKDROP'] }

/** Draws art, less holes, plus paint, outlines and backdrop. Lit land is a `MeshStandardMaterial` with that as its colour. */
export function landMaterial(part: Part, uniforms: Uniforms, { lit, fog, toneMapped }: Form): Material {
  if (lit) return withLand(new MeshStandardMaterial({ fog, toneMapped }), part, uniforms)
  const all = { ...UniformsUtils.clone(UniformsLib.fog), ...uniforms }
  return new ShaderMaterial({ ...splice(UNLIT, part), uniforms: all, fog, toneMapped, clipping: true })
}

/** The materials by which flat land casts a shadow with its holes in it. */
export function shadowMaterials(uniforms: Uniforms) {
  // The offset keeps a sheet, which has no far side, from shading itself.
  const depth = { depthPacking: RGBADepthPacking, polygonOffset: true, polygonOffsetFactor: 3, polygonOffsetUnits: 4 }
  return {
    customDepthMaterial: withLand(new MeshDepthMaterial(depth), 'land', uniforms),
    customDistanceMaterial: withLand(new MeshDistanceMaterial(), 'land', uniforms),
  }
}

function withLand<Kind extends Material>(material: Kind, part: Part, uniforms: Uniforms): Kind {
  material.customProgramCacheKey = () => `terrain ${part}`
  material.onBeforeCompile = (shader) => {
    Object.assign(shader.uniforms, uniforms)
    Object.assign(shader, splice(shader, part))
  }
  return material
}

function splice({ vertexShader, fragmentShader }: typeof UNLIT, part: Part): typeof UNLIT {
  const defines = DEFINES[part].map((name) => `#define ${name}\n`).join('')
  const after = (source: string, chunk: string, code: string) => source.replace(`#include <${chunk}>`, `$&\n${code}`)
  const fragmentParts = {
    common: defines + fragmentHead(),
    logdepthbuf_fragment: depthBody(),
    map_fragment: colorBody(),
    metalnessmap_fragment: 'roughnessFactor = finish.x; metalnessFactor = finish.y;',
    normal_fragment_maps: normalBody(),
  }
  return {
    vertexShader: after(after(vertexShader, 'common', defines + vertexHead()), 'begin_vertex', vertexBody()),
    fragmentShader: Object.entries(fragmentParts).reduce((source, entry) => after(source, ...entry), fragmentShader),
  }
}
