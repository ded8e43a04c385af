import { MeshDepthMaterial, MeshDistanceMaterial, MeshStandardMaterial, RGBADepthPacking, type Material } from 'three'
import type { Form } from '../land/style.js'
import { colorBody, depthBody, fragmentHead, normalBody, vertexBody, vertexHead } from './landShader.js'
import { spliced, unlitMaterial, type Splices, type Uniforms } from './splice.js'

/** What a material draws: flat land with its backdrop, flat land alone, the backdrop alone, or extruded land. */
export type Part = 'flat' | 'land' | 'backdrop' | 'slab'

const DEFINES = { flat: [], land: ['NO_BACKDROP'], backdrop: ['BACKDROP'], slab: ['SLAB', 'NO_BACKDROP'] }

/** Draws art, less holes, plus paint, outlines and backdrop. Lit land is a `MeshStandardMaterial` with that as its colour. */
export function landMaterial(part: Part, uniforms: Uniforms, form: Form): Material {
  const { lit, fog, toneMapped } = form
  if (!lit) return unlitMaterial(splicesOf(part), uniforms, form)
  return withLand(new MeshStandardMaterial({ fog, toneMapped }), part, uniforms)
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
  return spliced(material, `terrain ${part}`, splicesOf(part), uniforms)
}

function splicesOf(part: Part): Splices {
  const defines = DEFINES[part].map((name) => `#define ${name}\n`).join('')
  return {
    vertexShader: { common: defines + vertexHead(), begin_vertex: vertexBody() },
    fragmentShader: {
      common: defines + fragmentHead(),
      logdepthbuf_fragment: depthBody(),
      map_fragment: colorBody(),
      metalnessmap_fragment: 'roughnessFactor = finish.x; metalnessFactor = finish.y;',
      normal_fragment_maps: normalBody(),
    },
  }
}
