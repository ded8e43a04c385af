import {
  invalid,
  list,
  object,
  oneOf,
  positive,
  shortName,
  upperBound,
  wholeCharacters,
  wholeNumber,
} from '../arguments.js'
import { isUnusableColor, USABLE_COLOR } from '../color.js'
import { TerrainError } from '../errors.js'
import { scaleBounds, type Bounds } from '../geometry/bounds.js'
import { MOVED } from '../land/paints.js'
import { checkCount, MAX_COORDINATE, MAX_MATERIALS, MAX_SHAPE_VERTICES } from '../limits.js'
import { materialIndex, materialTest, type Rules } from '../rules.js'
import type { Space } from '../space.js'
import { UNITS } from '../units.js'
import { figureOf, type Figure, type Round } from './figure.js'
import { figureBounds } from './figureRegion.js'
import type { Shape } from './shapes.js'

/** The latest. An edit has the oldest version that says what it does: 1 for a plain fill, 2 for a `paint` and 3 for all else. */
export const EDIT_VERSION = 3
export const OVER = ['air', 'land', 'all'] as const

export interface CarveOptions {
  /** Materials whose `hardness` is at most this are removed. @default 1 */
  power?: number
  /** What it deals to materials with `health`, evenly over its shape. Others go at once. @default 1 */
  damage?: number
  /** The names of the materials that it may touch. @default all */
  only?: readonly string[]
}

export interface FillOptions {
  /** The name of the new land's material. @default "soil" */
  material?: string
  /** A CSS colour, or the name of a picture in the component's `paints`. @default the material's own colour */
  paint?: string
  /** What the shape replaces: only air, only land (an ore vein), both, or the materials of these names. @default "air" */
  over?: 'air' | 'land' | 'all' | readonly string[]
}

/** A carve or a fill that can be stored, sent and applied again. It survives `JSON.stringify`; other fields are opaque. */
export interface Edit {
  readonly version: number
  readonly kind: 'carve' | 'fill'
  /** Around the shape, in map pixels. */
  readonly bounds: Bounds
  /** Only on a carve. */
  readonly power?: number
  /** Only on a carve whose damage is not 1. */
  readonly damage?: number
  /** Only on a fill that `paint` made. */
  readonly paintOnly?: true
  /** Only on a fill that `heal` made. */
  readonly heals?: true
}

export interface CarveEdit extends Edit {
  readonly kind: 'carve'
  readonly power: number
  readonly only?: readonly string[]
  readonly figure: Figure
}

export interface FillEdit extends Edit {
  readonly kind: 'fill'
  readonly material: string
  readonly paint: string | null
  readonly over: NonNullable<FillOptions['over']>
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

export function healEdit(shape: Shape, space: Space): FillEdit {
  return healOf(figureOf(shape, space))
}

/** Throws for an edit that names a material which a terrain does not have. */
export function checkMaterialsOf(edit: CheckedEdit, rules: Rules): void {
  if (edit.kind === 'carve') return void materialTest(rules, 'only', edit.only ?? [])
  materialIndex(rules, edit.material)
  if (typeof edit.over !== 'string') materialTest(rules, 'over', edit.over)
}

/** Checks an edit from outside, and returns a copy. Its `bounds` are worked out afresh, not trusted. */
export function checkEdit(edit: unknown): CheckedEdit {
  const given = object('edit', edit) as CheckedEdit
  if (wholeNumber('edit.version', given.version, 1, Number.MAX_SAFE_INTEGER) > EDIT_VERSION) {
    throw tooNew('edit', given.version, EDIT_VERSION)
  }
  oneOf('edit.kind', given.kind, ['carve', 'fill'])
  const figure = checkFigure(given.figure)
  if (given.kind === 'carve')
    return given.version < 3 ? carveOf(figure, { power: given.power }, 1) : carveOf(figure, given, 3)
  if (given.version >= 3 && oneOf('edit.heals', given.heals, [true, undefined])) return healOf(figure)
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

function carveOf(figure: Figure, options: CarveOptions, version: 1 | 3): CarveEdit {
  return { version, kind: 'carve', bounds: pixelBounds(figure), ...checkCarve(options), figure }
}

/** The options as an edit stores them. JSON cannot hold Infinity. */
export function checkCarve({ power = 1, damage = 1, only }: CarveOptions): Pick<CarveEdit, keyof CarveOptions> {
  return {
    power: Math.min(upperBound('power', power), Number.MAX_VALUE),
    ...(damage !== 1 && { damage: damage === Infinity ? Number.MAX_VALUE : positive('damage', damage) }),
    ...(only !== undefined && { only: namesIn('only', only) }),
  }
}

function namesIn(option: string, names: readonly string[]): string[] {
  const unique = new Set(Array.from(list(option, names), (name) => shortName(`Each of ${option}`, name)))
  checkCount(`materials in ${option}`, unique.size, MAX_MATERIALS, 'Name only those that the terrain has.')
  return [...unique]
}

function healOf(figure: Figure): FillEdit {
  return { ...fillOf(figure, { over: 'land' }), version: 3, heals: true }
}

function fillOf(figure: Figure, { material = 'soil', paint, over = 'air' }: FillOptions): FillEdit {
  return {
    version: Array.isArray(over) ? 3 : 1,
    kind: 'fill',
    bounds: pixelBounds(figure),
    material: shortName('material', material),
    paint: paint === undefined ? null : paintName(paint),
    over: Array.isArray(over) ? namesIn('over', over) : oneOf('over', over, OVER),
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
