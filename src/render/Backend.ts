import type { IUniform, Material, Mesh } from 'three'
import { TerrainError } from '../core/errors.js'
import type { Form } from './land/style.js'
import type { Stamper } from './stamp/Stamper.js'

/** Plain values, which a material reads whenever it is drawn. A texture may be `null`, and then reads as clear. */
export type Uniforms = Record<string, IUniform>

/** What a material draws: flat land with its backdrop, flat land alone, the backdrop alone, or extruded land. */
export type MeshKind = 'flat' | 'land' | 'backdrop' | 'slab'

export type PolygonOffset = Pick<Material, 'polygonOffset' | 'polygonOffsetFactor' | 'polygonOffsetUnits'>

/** All that drawing land needs of one kind of renderer. */
export interface Backend {
  readonly renderer: { domElement: EventTarget; outputColorSpace: string }
  /** Draws art, less holes, plus paint, outlines and backdrop. Lit land is a standard material with that as its colour. */
  landMaterial(part: MeshKind, uniforms: Uniforms, form: Form): Material
  /** Lets flat land cast a shadow with its holes in it. */
  castShadows(mesh: Mesh, uniforms: Uniforms, form: Form): void
  /** What pushes a material's depth away from the camera, whichever way the depth buffer runs. */
  polygonOffset(factor: number, units: number): PolygonOffset
  stamper(): Stamper
  /** Throws if the user's `shade` is for the other renderer, or has a mistake. */
  checkShade(form: Form): void
}

// These two stand apart from a `Backend`, so that a bundle holds them only if it has fluids or effects.

/** Draws the face of one kind of fluid in a tile, or its surface in a slab. */
export type FluidMaterial = (part: 'face' | 'walls', uniforms: Uniforms, form: Form) => Material

/** A particle's whole flight is a formula of its age, so nothing is updated or uploaded while it flies. */
export type ParticleMaterial = (uniforms: Uniforms) => Material

/** Each kind of renderer draws the other's materials as black, and says nothing. */
export function checkRenderer(component: string, renderer: object, expected: 'WebGL' | 'WebGPU', base = ''): void {
  const kind = 'isWebGPURenderer' in renderer ? 'WebGPU' : 'WebGL'
  if (kind === expected) return
  const entry = `react-destructible-terrain${base}${kind === 'WebGPU' ? '/webgpu' : ''}`
  const name = base ? component : `<${component}>`
  throw new TerrainError('invalid-argument', `This canvas has a ${kind}Renderer, so import ${name} from '${entry}'.`)
}
