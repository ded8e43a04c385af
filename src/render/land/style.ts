import type { ColorRepresentation } from 'three'
import { MAX_OUTLINE_WIDTH } from '../../core/limits.js'
import { toppingReach } from '../looks/layout.js'
import { looksForm, type CheckedLooks, type CheckedShade } from '../looks/look.js'
import { EDGE_RANGE, SCAR_RANGE } from './distances.js'

/** A terrain's options for its picture, checked. Lengths are in the terrain's own units, but for those in map pixels. */
export interface Style {
  outlineColor: ColorRepresentation
  outlineWidth: number
  backdrop: 'none' | 'art' | 'picture' | { color: ColorRepresentation }
  backdropZ: number | undefined
  extrude: number
  sides: 'art' | 'picture' | { color: ColorRepresentation }
  lit: { roughness: number; metalness: number; bevel: number } | null
  looks: CheckedLooks | undefined
  shade: CheckedShade | undefined
  fog: boolean | undefined
  toneMapped: boolean | undefined
  depthWrite: boolean | undefined
  /** `true` is for lines, which the land's material does not draw. */
  debug: boolean | 'art' | 'holes' | 'outlines'
}

/** What tiles and materials are built for. The rest of a style can change from frame to frame at no cost. */
export type Form = ReturnType<typeof formOf>

export function formOf(
  { extrude, lit, backdrop, backdropZ, fog, toneMapped, depthWrite, shade, ...style }: Style,
  marked = false,
) {
  // The user's code is told the material.
  const looks = style.looks || shade ? looksForm(style.looks ?? []) : null
  const extruded = extrude > 0
  return {
    extruded,
    lit: lit !== null,
    bevelled: Boolean(lit?.bevel),
    /** How far from an edge its distance is kept, in map pixels. */
    edgeRange: EDGE_RANGE * Math.max(1, Math.ceil((shade ? MAX_OUTLINE_WIDTH : (lit?.bevel ?? 0)) / EDGE_RANGE)),
    /** How far from a wall that has changed the picture may change, in map pixels. */
    reach: 1 + Math.max(SCAR_RANGE, toppingReach(looks?.toppingWidth ?? 0)),
    looks,
    /** Whether land can wear or burn. */
    marked,
    shade: shade ? { glsl: shade.glsl, uniforms: Object.keys(shade.uniforms), node: shade.node } : null,
    /** Whether the backdrop is a layer of its own, or is drawn with the land. */
    backdropLayer: backdrop !== 'none' && (extruded || backdropZ !== undefined),
    fog: fog ?? lit !== null,
    toneMapped: toneMapped ?? lit !== null,
    /** With `'tilted'`, only where the camera's angle defeats sorting. */
    depthWrite: depthWrite ?? (extruded || lit !== null || ('tilted' as const)),
  }
}

export const VIEWS = ['result', 'art', 'holes', 'outlines'] as const

/** What fills a backdrop or a wall. */
export const FILLS = ['none', 'color', 'picture', 'art'] as const
