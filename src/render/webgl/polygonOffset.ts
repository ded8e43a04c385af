import { REVISION, type WebGLRenderer } from 'three'
import type { PolygonOffset } from '../Backend.js'

/** With a reversed depth buffer, three turns an offset's factor round only from 0.183, and its units from 0.187. */
export function polygonOffset({ capabilities }: WebGLRenderer, factor: number, units: number): PolygonOffset {
  // The second is its name up to 0.178.
  const { reversedDepthBuffer, reverseDepthBuffer } = capabilities as unknown as Record<string, boolean | undefined>
  const signUntil = (revision: number) =>
    (reversedDepthBuffer ?? reverseDepthBuffer) && parseInt(REVISION) < revision ? -1 : 1
  return {
    polygonOffset: true,
    polygonOffsetFactor: signUntil(183) * factor,
    polygonOffsetUnits: signUntil(187) * units,
  }
}
