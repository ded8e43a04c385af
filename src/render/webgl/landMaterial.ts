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
  if (!lit) return unlitMaterial(splicesOf(part, form), uniforms, form)
  return withLand(new MeshStandardMaterial({ fog, toneMapped }), part, uniforms, form)
}

export function castShadows(mesh: Mesh, uniforms: Uniforms, form: Form, offset: PolygonOffset): void {
  const solid = { ...uniforms, alphaRange: { value: new Vector2(SHADOW_ALPHA, 2) } }
  const depth = new MeshDepthMaterial({ depthPacking: RGBADepthPacking, ...offset })
  mesh.customDepthMaterial = withLand(depth, 'land', solid, form)
  mesh.customDistanceMaterial = withLand(new MeshDistanceMaterial(), 'land', solid, form)
}

function withLand<Kind extends Material>(material: Kind, part: MeshKind, uniforms: Uniforms, form: Form): Kind {
  const name = `terrain ${part} ${form.looks !== null} ${form.marked} ${form.shade?.glsl}`
  return spliced(material, name, splicesOf(part, form), uniforms)
}

function splicesOf(part: MeshKind, form: Form): Splices {
  const defines = DEFINES[part].map((name) => `#define ${name}\n`).join('')
  return {
    vertexShader: { common: defines + vertexHead(), begin_vertex: vertexBody() },
    fragmentShader: {
      common: defines + fragmentHead(form),
      logdepthbuf_fragment: depthBody(),
      map_fragment: colorBody(),
      metalnessmap_fragment: 'roughnessFactor = landFinish.x; metalnessFactor = landFinish.y;',
      normal_fragment_maps: normalBody(),
    },
  }
}
