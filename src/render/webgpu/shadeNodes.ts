import { float, int, max, mix, pow, step, vec2, vec3, vec4 } from 'three/tsl'
import type { Node } from 'three/webgpu'
import { TerrainError } from '../../core/errors.js'
import { MAX_OUTLINE_WIDTH } from '../../core/limits.js'
import type { Form } from '../land/style.js'
import { fromSrgb, type Float, type Vec2, type Vec4 } from './colorNodes.js'
import { floatOf } from './uniformNodes.js'

/** What is drawn at one point of the land. */
export interface SurfaceNodes {
  /** Linear, with straight alpha, before lighting. */
  color: Node<'vec4'>
  /** Added after lighting, also on unlit land. */
  emissive: Node<'vec3'>
  roughness: Node<'float'>
  metalness: Node<'float'>
}

/** What is known of that point. */
export interface LandNodes {
  /** In map pixels. On debris, it is where that came from. */
  position: Node<'vec2'>
  /** How far the air is, up to 16 map pixels. */
  edge: Node<'float'>
  /** How far the nearest edge that a carve made is, up to 16 map pixels. */
  scar: Node<'float'>
  /** From 0 to 1. */
  wear: Node<'float'>
  /** Its index in `terrain.materialNames`. */
  material: Node<'int'>
}

/** Your own shader code, for land, debris and walls, on a `WebGPURenderer`. */
export interface NodeShade {
  /** Returns what it changes. Another function builds the shaders again, so keep it the same, and use TSL's `uniform`. */
  node: (surface: SurfaceNodes, land: LandNodes) => Partial<SurfaceNodes>
}

/** The colour is premultiplied sRGB, and the glow premultiplied and as it is given off. The finish is roughness and metalness. */
export interface Shading {
  color: Vec4
  glow: Node<'vec3'>
  finish: Vec2
}

/** `cover` is how much of the pixel is land. */
export function shaded(
  node: NodeShade['node'],
  { color, glow, finish }: Shading,
  cover: Float,
  land: LandNodes,
): Shading {
  const share = max(cover, color.a)
  const given = {
    color: vec4(fromSrgb(color).rgb, color.a.div(share.max(1e-6))),
    emissive: glow.div(share.max(1e-6)),
    roughness: finish.x,
    metalness: finish.y,
  }
  const [edge, scar] = [land.edge, land.scar].map((distance) => distance.clamp(0, MAX_OUTLINE_WIDTH))
  const surface = { ...given, ...call(node, { ...given }, { ...land, edge, scar }) }
  const linear = vec4(surface.color).saturate()
  const srgb = mix(
    pow(linear.rgb, vec3(1 / 2.4))
      .mul(1.055)
      .sub(0.055),
    linear.rgb.mul(12.92),
    step(linear.rgb, vec3(0.0031308)),
  )
  const alpha = linear.a.mul(share)
  return {
    color: vec4(mix(linear.rgb, srgb, floatOf('managed')), 1).mul(alpha),
    glow: vec3(surface.emissive).mul(alpha),
    finish: mix(finish, vec2(surface.roughness, surface.metalness), share),
  }
}

/** Tries the user's function, so that a mistake shows before anything has been built on it. */
export function checkNode({ shade }: Form): void {
  if (!shade!.node) throw mistake('has no node, which a WebGPURenderer needs.')
  const surface = { color: vec4(0), emissive: vec3(0), roughness: float(0), metalness: float(0) }
  call(shade!.node as NodeShade['node'], surface, {
    position: vec2(0),
    edge: float(0),
    scar: float(0),
    wear: float(0),
    material: int(0),
  })
}

function call(node: NodeShade['node'], surface: SurfaceNodes, land: LandNodes): Partial<SurfaceNodes> {
  const fields = Object.keys(surface)
  let result: unknown
  try {
    result = node(surface, land)
  } catch (cause) {
    throw mistake(`has a node function that threw: ${cause instanceof Error ? cause.message : String(cause)}`, cause)
  }
  const isPlain = typeof result === 'object' && result !== null && !('isNode' in result)
  const entries = isPlain ? Object.entries(result as object).filter(([, value]) => value !== undefined) : []
  const wrong = entries.find(
    ([name, value]) => !fields.includes(name) || !(typeof value === 'number' || (value as Node | null)?.isNode),
  )
  if (isPlain && !wrong) return Object.fromEntries(entries)
  throw mistake(
    `has a node function that must return an object of nodes for any of ${fields.join(', ')}${wrong ? `. Its "${wrong[0]}" is not one` : ''}.`,
  )
}

const mistake = (what: string, cause?: unknown) => new TerrainError('invalid-argument', `shade ${what}`, { cause })
