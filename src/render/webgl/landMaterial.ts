import {
  MeshDepthMaterial,
  MeshDistanceMaterial,
  MeshStandardMaterial,
  RGBADepthPacking,
  Vector2,
  type Material,
  type Mesh,
} from 'three'
import type { MeshKind, PolygonOffset, Uniforms } from '../Backend.js'
import { SHADOW_ALPHA } from '../land/shading.js'
import type { Form } from '../land/style.js'
import { colorBody, depthBody, fragmentHead, normalBody, vertexBody, vertexHead } from './landShader.js'
import { spliced, unlitMaterial, type Splices } from './splice.js'

const DEFINES = { flat: [], land: ['NO_BACKDROP'], backdrop: ['BACKDROP'], slab: ['SLAB', 'NO_BACKDROP'] }

export function landMaterial(part: MeshKind, uniforms: Uniforms, form: Form): Material {
  const { lit, fog, toneMapped } = form
  if (!lit) return unlitMaterial(splicesOf(part), uniforms, form)
  return withLand(new MeshStandardMaterial({ fog, toneMapped }), part, uniforms)
}

export function castShadows(mesh: Mesh, uniforms: Uniforms, offset: PolygonOffset): void {
  const solid = { ...uniforms, alphaRange: { value: new Vector2(SHADOW_ALPHA, 2) } }
  const depth = new MeshDepthMaterial({ depthPacking: RGBADepthPacking, ...offset })
  mesh.customDepthMaterial = withLand(depth, 'land', solid)
  mesh.customDistanceMaterial = withLand(new MeshDistanceMaterial(), 'land', solid)
}

function withLand<Kind extends Material>(material: Kind, part: MeshKind, uniforms: Uniforms): Kind {
  return spliced(material, `terrain ${part}`, splicesOf(part), uniforms)
}

function splicesOf(part: MeshKind): Splices {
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
