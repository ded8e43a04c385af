import { invalid, list, object, oneOf, shortName, upperBound, wholeCharacters, wholeNumber } from '../arguments.js'
import { isUnusableColor, USABLE_COLOR } from '../color.js'
import { TerrainError } from '../errors.js'
import { scaleBounds, type Bounds } from '../geometry/bounds.js'
import { MOVED } from '../land/paints.js'
import { checkCount, MAX_COORDINATE, MAX_SHAPE_VERTICES } from '../limits.js'
import type { Space } from '../space.js'
import { UNITS } from '../units.js'
import { figureOf, type Figure, type Round } from './figure.js'
import { figureBounds } from './figureRegion.js'
import type { Shape } from './shapes.js'

/** The latest. An edit has the oldest version that says what it does: 1 for a fill, 2 for a `paint` and 3 for a carve or a fill with scars. */
export const EDIT_VERSION = 3
export const OVER = ['air', 'land', 'all'] as const

export interface CarveOptions {
  /** Materials whose `hardness` is at most this are removed. @default 1 */
  power?: number
}

export interface FillOptions {
  /** The name of the new land's material. @default "soil" */
  material?: string
  /** A CSS colour, or the name of a picture in the component's `paints`. @default the material's own colour */
  paint?: string
  /** What the shape replaces: only air, only land (an ore vein), or both. @default "air" */
  over?: 'air' | 'land' | 'all'
}

/** A carve or a fill that can be stored, sent and applied again. It survives `JSON.stringify`; other fields are opaque. */
export interface Edit {
  readonly version: number
  readonly kind: 'carve' | 'fill'
  /** Around the shape, in map pixels. */
  readonly bounds: Bounds
  /** Only on a carve. */
  readonly power?: number
  /** Only on a fill that `paint` made. */
  readonly paintOnly?: true
}

export interface CarveEdit extends Edit {
  readonly kind: 'carve'
  readonly power: number
  readonly figure: Figure
}

export interface FillEdit extends Edit {
  readonly kind: 'fill'
  readonly material: string
  readonly paint: string | null
  readonly over: (typeof OVER)[number]
  /** The edges of the figure's rings that a carve made, by their numbers in rising order. Settled debris has them. */
  readonly scars?: readonly number[]
  readonly figure: Figure
}

export type CheckedEdit = CarveEdit | FillEdit

export function carveEdit(shape: Shape, options: CarveOptions, space: Space): CarveEdit {
  return carveOf(figureOf(shape, space), object('options', options), 3)
}

export function fillEdit(shape: Shape, options: FillOptions, space: Space): FillEdit {
  const edit = fillOf(figureOf(shape, space), object('options', options))
  if (edit.paint !== null && isUnusableColor(edit.paint)) {
    throw invalid('paint', `a picture's name, or ${USABLE_COLOR}`, edit.paint, 'unknown-paint')
  }
  return edit
}

export function paintEdit(shape: Shape, paint: string, space: Space): FillEdit {
  return paintOnly(fillEdit(shape, { paint: shortName('paint', paint) }, space))
}

/** Checks an edit from outside, and returns a copy. Its `bounds` are worked out afresh, not trusted. */
export function checkEdit(edit: unknown): CheckedEdit {
  const given = object('edit', edit) as CheckedEdit
  if (wholeNumber('edit.version', given.version, 1, Number.MAX_SAFE_INTEGER) > EDIT_VERSION) {
    throw tooNew('edit', given.version, EDIT_VERSION)
  }
  oneOf('edit.kind', given.kind, ['carve', 'fill'])
  const figure = checkFigure(given.figure)
  if (given.kind === 'carve') return carveOf(figure, given, given.version < 3 ? 1 : 3)
  // An edit that was stored as JSON may hold half an emoji, and must still open.
  const name = (text?: string | null) => (typeof text === 'string' ? wholeCharacters(text) : text)
  const fill = fillOf(figure, {
    over: given.over,
    material: name(given.material)!,
    paint: name(given.paint) ?? undefined,
  })
  if (given.version >= 3 && given.scars !== undefined)
    return { ...fill, version: 3, scars: checkScars(given.scars, figure) }
  if (given.version === 1 || !oneOf('edit.paintOnly', given.paintOnly, [true, undefined])) return fill
  if (fill.paint === null) throw invalid('edit.paint', 'a name', given.paint)
  return paintOnly(fill)
}

/** The error for data that a later release wrote. */
export function tooNew(what: string, version: number, known: number): TerrainError {
  return new TerrainError(
    'unsupported-version',
    `This ${what} has format version ${version}, but this release reads up to ${known}. Update react-destructible-terrain.`,
  )
}

function carveOf(figure: Figure, { power = 1 }: CarveOptions, version: 1 | 3): CarveEdit {
  // JSON cannot hold Infinity.
  const storable = Math.min(upperBound('power', power), Number.MAX_VALUE)
  return { version, kind: 'carve', bounds: pixelBounds(figure), power: storable, figure }
}

function fillOf(figure: Figure, { material = 'soil', paint, over = 'air' }: FillOptions): FillEdit {
  return {
    version: 1,
    kind: 'fill',
    bounds: pixelBounds(figure),
    material: shortName('material', material),
    paint: paint === undefined ? null : paintName(paint),
    over: oneOf('over', over, OVER),
    figure,
  }
}

function paintOnly(edit: FillEdit): FillEdit {
  return { ...edit, version: 2, material: 'soil', over: 'land', paintOnly: true }
}

function checkScars(scars: readonly number[], figure: Figure): number[] {
  const edges = 'rings' in figure ? figure.rings.reduce((sum, ring) => sum + ring.length / 2, 0) : 0
  return Array.from(
    list('edit.scars', scars),
    (edge, i) => wholeNumber('Each of edit.scars', edge, i ? scars[i - 1] + 1 : 0, edges - 1) + 0,
  )
}

function paintName(paint: string): string {
  if (typeof paint !== 'string' || !paint.startsWith(MOVED)) return shortName('paint', paint)
  return paint === MOVED ? paint : MOVED + shortName('paint', paint.slice(MOVED.length))
}

function pixelBounds(figure: Figure): Bounds {
  return scaleBounds(figureBounds(figure), 1 / UNITS)
}

function checkFigure(figure: Figure): Figure {
  const limit = 2 * MAX_COORDINATE * UNITS
  const integers = (values: readonly number[], fits: (count: number) => boolean) => {
    if (!fits(list('edit.figure', values).length)) throw invalid('edit.figure', 'as this library wrote it', values)
    return Array.from(values, (value) => wholeNumber('Each number in edit.figure', value, -limit, limit) + 0)
  }
  if ('round' in object('edit.figure', figure)) {
    const round = integers((figure as { round: Round }).round, (count) => count === 7) as unknown as Round
    for (const size of [round[4], round[6]]) wholeNumber('The radius in edit.figure', size, 0, limit)
    return { round }
  }
  const { rings, frame } = figure as Extract<Figure, { rings: unknown }>
  let vertices = 0
  return {
    rings: Array.from(list('edit.figure', rings), (ring) =>
      integers(ring, (count) => {
        checkCount('vertices in the edit', (vertices += count / 2), 2 * MAX_SHAPE_VERTICES, 'Use several edits.')
        return count >= 6 && count % 2 === 0
      }),
    ),
    frame: integers(frame, (count) => count === 0 || count === 6),
  }
}
