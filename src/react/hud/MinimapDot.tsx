import { clamp, type Point, type PointLike } from '../../core/geometry/point.js'

export interface MinimapMarker {
  /** In the source's units: world units for a handle, map pixels for a `Terrain`. */
  position: PointLike
  /** A CSS colour. @default "#fff" */
  color?: string
  /** In CSS pixels. @default 7 */
  size?: number
  /** Read out by screen readers, and shown as a tooltip. */
  label?: string
}

/** `share` runs from 0 to 1 across the map. @internal */
export function MinimapDot({
  share,
  color = '#fff',
  size = 7,
  label,
}: Omit<MinimapMarker, 'position'> & { share: Point }) {
  const place = { left: `${100 * clamp(share.x, 0, 1)}%`, top: `${100 * clamp(share.y, 0, 1)}%`, margin: -size / 2 }
  const look = {
    width: size,
    height: size,
    borderRadius: '50%',
    background: color,
    boxShadow: '0 0 0 1px #000a, 0 0 0 2px #fff9',
  }
  return (
    <span
      {...(label && { role: 'img', 'aria-label': label, title: label })}
      style={{ position: 'absolute', ...place, ...look }}
    />
  )
}
