// three builds a shader for each graph of nodes, which takes many milliseconds. So all materials of a kind share one
// graph, and its inputs read the plain uniforms of the mesh that is being drawn.
import { texture, uniform } from 'three/tsl'
import {
  DataTexture,
  LinearFilter,
  Matrix3,
  Vector2,
  Vector3,
  Vector4,
  type Material,
  type Mesh,
  type NodeFrame,
} from 'three/webgpu'
import type { Uniforms } from '../Backend.js'
import { floatTable } from '../looks/LookTable.js'
import { pictureStack } from '../looks/pictureStack.js'

const known = new WeakMap<object, Uniforms>()

export function withUniforms<Kind extends Material>(material: Kind, uniforms: Uniforms): Kind {
  known.set(material, uniforms)
  return material
}

/** In a shadow's pass, the frame's own material is the light's. */
const read = (name: string) => (frame: NodeFrame) => known.get((frame.object as Mesh).material)![name].value

/** `true` is 1. */
export const floatOf = (name: string) => uniform(0).onObjectUpdate((frame) => Number(read(name)(frame)))
export const vec2Of = (name: string) => uniform(new Vector2()).onObjectUpdate(read(name))
export const vec3Of = (name: string) => uniform(new Vector3()).onObjectUpdate(read(name))
export const vec4Of = (name: string) => uniform(new Vector4()).onObjectUpdate(read(name))
export const mat3Of = (name: string) => uniform(new Matrix3()).onObjectUpdate(read(name))

export function samplerOf(name: string) {
  // Each needs its own: three joins nodes that have the same texture when the shader is built.
  const clear = new DataTexture(new Uint8Array(4))
  Object.assign(clear, { minFilter: LinearFilter, magFilter: LinearFilter, needsUpdate: true })
  return texture(clear).onObjectUpdate((frame) => read(name)(frame) ?? clear)
}

/** A table of floats, which cannot be filtered. */
export function tableOf(name: string) {
  const zeros = floatTable(1)
  return texture(zeros).onObjectUpdate((frame) => read(name)(frame) ?? zeros)
}

export function stackOf(name: string) {
  return texture(pictureStack([], 'linear')).onObjectUpdate(read(name))
}

/** Builds each graph once, when it is first needed. */
export function shared<Key extends (string | boolean)[], Graph>(build: (...key: Key) => Graph): (...key: Key) => Graph {
  const graphs = new Map<string, Graph>()
  return (...key) => {
    if (!graphs.has(key.join())) graphs.set(key.join(), build(...key))
    return graphs.get(key.join())!
  }
}
