import { attribute, clamp, mix, normalGeometry, positionGeometry, step, varying, vec4 } from 'three/tsl'
import type { MeshKind } from '../Backend.js'
import { INSET } from '../land/shading.js'
import type { Float, Vec2 } from './colorNodes.js'
import { floatOf, samplerOf, vec2Of, vec4Of } from './uniformNodes.js'

/** A slab's vertices count from its tile's corner. */
const slabPoint = () => positionGeometry.xy.add(vec2Of('corner'))

/** What the colour and the normal both read. */
export function placeOf(part: MeshKind) {
  const mapPoint = varying(part === 'slab' ? slabPoint().sub(normalGeometry.xy.mul(INSET)) : positionGeometry.xy)
  const [artRect, targetRect, mapEnds] = [vec4Of('artRect'), vec4Of('targetRect'), vec4Of('mapEnds')]
  const [distances, hasDistances, edgeRange] = [samplerOf('distances'), floatOf('hasDistances'), floatOf('edgeRange')]
  const targetUv = (point: Vec2) => point.sub(targetRect.xy).div(targetRect.zw)
  const onMap = (point: Vec2) => clamp(point, mapEnds.xy, mapEnds.zw)
  return {
    part,
    mapPoint,
    /** What `mapPoint` counts from. */
    origin: vec2Of('tileOrigin'),
    onMap,
    edgeRange,
    targetUv,
    artUv: mapPoint.sub(artRect.xy).div(artRect.zw),
    storedAt: (point: Vec2) => mix(vec4(1, 0, 1, 0), distances.sample(targetUv(onMap(point))), hasDistances),
    inPixels: (stored: Float) => stored.sub(0.5).mul(2).mul(edgeRange),
  }
}

export type PlaceNodes = ReturnType<typeof placeOf>

/** 0 on a face, 1 on a wall, and 2 on a wall that a carve made. */
export const wallKind = () => attribute<'float'>('wall', 'float')

export const isWall = () => step(0.5, wallKind())

/** The place in map pixels, z too, and how upright a wall is there. */
export const onWall = () => varying(vec4(slabPoint(), positionGeometry.z, normalGeometry.x.pow2()))
