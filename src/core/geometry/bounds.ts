/** An axis-aligned rectangle. */
export interface Bounds {
  minX: number
  minY: number
  maxX: number
  maxY: number
}

/** The bounds of nothing, ready for `include`. */
export function noBounds(): Bounds {
  return { minX: Infinity, minY: Infinity, maxX: -Infinity, maxY: -Infinity }
}

/** Grows `bounds` in place to hold a point. */
export function include(bounds: Bounds, x: number, y: number): void {
  if (x < bounds.minX) bounds.minX = x
  if (x > bounds.maxX) bounds.maxX = x
  if (y < bounds.minY) bounds.minY = y
  if (y > bounds.maxY) bounds.maxY = y
}

export function joinBounds(a: Bounds, b: Bounds): Bounds {
  return {
    minX: Math.min(a.minX, b.minX),
    minY: Math.min(a.minY, b.minY),
    maxX: Math.max(a.maxX, b.maxX),
    maxY: Math.max(a.maxY, b.maxY),
  }
}

/** What two rectangles share. Only meaningful where `boundsTouch`. */
export function sharedBounds(a: Bounds, b: Bounds): Bounds {
  return {
    minX: Math.max(a.minX, b.minX),
    minY: Math.max(a.minY, b.minY),
    maxX: Math.min(a.maxX, b.maxX),
    maxY: Math.min(a.maxY, b.maxY),
  }
}

export function boundsTouch(a: Bounds, b: Bounds): boolean {
  return a.minX <= b.maxX && b.minX <= a.maxX && a.minY <= b.maxY && b.minY <= a.maxY
}

export function boundsHold(bounds: Bounds, { x, y }: { x: number; y: number }): boolean {
  return x >= bounds.minX && x <= bounds.maxX && y >= bounds.minY && y <= bounds.maxY
}

export function padBounds({ minX, minY, maxX, maxY }: Bounds, margin: number): Bounds {
  return { minX: minX - margin, minY: minY - margin, maxX: maxX + margin, maxY: maxY + margin }
}

export function scaleBounds({ minX, minY, maxX, maxY }: Bounds, factor: number): Bounds {
  return { minX: minX * factor, minY: minY * factor, maxX: maxX * factor, maxY: maxY * factor }
}

/** Whether the bounds of the segment a→b touch `bounds`. */
export function segmentNear(bounds: Bounds, ax: number, ay: number, bx: number, by: number): boolean {
  return (
    (ax >= bounds.minX || bx >= bounds.minX) &&
    (ax <= bounds.maxX || bx <= bounds.maxX) &&
    (ay >= bounds.minY || by >= bounds.minY) &&
    (ay <= bounds.maxY || by <= bounds.maxY)
  )
}
