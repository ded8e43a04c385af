// A square grid of chunks as a tree of pages, each 4 by 4. What is empty has no page, and a page never changes once it is
// shared. So a change copies only the pages above it, and two trees differ only under pages that are not the very same.
import type { Chunk } from './chunk.js'

const BITS = 2
const MASK = 2 ** BITS - 1
const SLOTS = 4 ** BITS

/** At height 1 its slots are chunks, and above that pages. */
export type Page = readonly (Page | Chunk | undefined)[]

/** The height of a tree that has room for so many columns and rows. */
export function heightFor(side: number): number {
  let height = 1
  while (1 << (BITS * height) < side) height++
  return height
}

/** `x` and `y` count from the tree's corner, and must be within it. */
export function readPages(root: Page | undefined, height: number, x: number, y: number): Chunk | undefined {
  let node: Page[number] = root
  for (let level = height; level > 0 && node; level--) node = (node as Page)[slotOf(level, x, y)]
  return node as Chunk | undefined
}

/** Another tree, with a chunk or nothing at one place. */
export function writePages(
  page: Page | undefined,
  height: number,
  x: number,
  y: number,
  chunk: Chunk | undefined,
): Page | undefined {
  const slot = slotOf(height, x, y)
  const child = height === 1 ? chunk : writePages(page?.[slot] as Page | undefined, height - 1, x, y, chunk)
  if (child === page?.[slot]) return page
  const copy = (page ?? EMPTY).slice()
  copy[slot] = child
  return child || copy.some(Boolean) ? copy : undefined
}

/** Visits each place where two trees of one height differ. */
export function comparePages(
  a: Page | undefined,
  b: Page | undefined,
  height: number,
  visit: (x: number, y: number) => void,
  left = 0,
  top = 0,
): void {
  const [one, other] = [a ?? EMPTY, b ?? EMPTY]
  for (let slot = 0; slot < SLOTS && a !== b; slot++) {
    // `!==` would read every chunk to check its type, and miss the cache.
    if (Object.is(one[slot], other[slot])) continue
    const x = (left << BITS) | (slot & MASK)
    const y = (top << BITS) | (slot >> BITS)
    if (height === 1) visit(x, y)
    else comparePages(one[slot] as Page | undefined, other[slot] as Page | undefined, height - 1, visit, x, y)
  }
}

const EMPTY: Page = /* @__PURE__ */ Array.from({ length: SLOTS })

function slotOf(level: number, x: number, y: number): number {
  const shift = BITS * (level - 1)
  return (((y >> shift) & MASK) << BITS) | ((x >> shift) & MASK)
}
