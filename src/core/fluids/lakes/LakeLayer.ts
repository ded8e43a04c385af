/** A stretch of one column that a lake at rest fills. */
export interface LakeLayer {
  readonly kind: number
  readonly low: number
  readonly high: number
}
