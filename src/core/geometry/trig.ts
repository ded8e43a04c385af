/** Cosine and sine from arithmetic alone. `Math.cos` and `Math.sin` may differ between engines in the last bit. */
export function cosSin(angle: number): [cos: number, sin: number] {
  const turned = angle % (2 * Math.PI)
  const quarters = Math.round(turned / (Math.PI / 2))
  const rest = turned - quarters * (Math.PI / 2)
  let cos = 1
  let sin = 1
  for (let n = 16; n > 0; n -= 2) {
    cos = 1 - (cos * rest * rest) / (n * (n - 1))
    sin = 1 - (sin * rest * rest) / (n * (n + 1))
  }
  sin *= rest
  const quadrant = quarters & 3
  return quadrant === 0 ? [cos, sin] : quadrant === 1 ? [-sin, cos] : quadrant === 2 ? [-cos, -sin] : [sin, -cos]
}
