import { callable, invalid, list, nonNegative, object, oneOf, positive, shortName, wholeNumber } from '../arguments.js'
import { isColor, USABLE_COLOR } from '../color.js'
import { TerrainError } from '../errors.js'
import type { Point } from '../geometry/point.js'
import { isEqual } from '../isEqual.js'
import { SIDES } from '../land/borders.js'
import { checkCount, MAX_KINDS } from '../limits.js'
import type { Anchor } from '../rules.js'

/** What two kinds become: land, another kind, or with `null` nothing. */
export type ReactionProduct = { material: string } | { kind: string } | null

/** Two kinds have met. From a `Fluids` it is in map pixels, and from a level in world units. */
export interface Reaction {
  point: Point
  /** The denser first. */
  kinds: [string, string]
  /** How much of both together has reacted. */
  area: number
}

/** What a liquid, or a kind of grains, is like. */
export interface FluidKind {
  /** The denser sinks. It compares with a collider's density. @default 1, and 1.6 for grains */
  density?: number
  /** From 0, which runs like water, to 1, which creeps. @default 0 */
  viscosity?: number
  /** A CSS colour. One that has an alpha is drawn with that. @default that of water, or of sand */
  color?: string
  /** Grains pile up, and become land when they rest. @default false */
  grains?: boolean
  /** The terrain's material that grains become, and that turns back into them. @default the kind's name */
  material?: string
  /** By the kind that it touches: what equal parts of both become. Either of the two may say it. */
  reacts?: Record<string, ReactionProduct>
  /** By material: the map pixels a second that it eats, up to 90. Each px² of land spends one of fluid. */
  dissolves?: Record<string, number>
  /** What it does where the level has fire. @default "douses" for water, and else nothing */
  fire?: 'douses' | 'ignites' | 'burns' | null
}

export interface FluidsOptions {
  /** The width of a column of fluid, in whole map pixels from 1 to 32. @default 4 */
  cellSize?: number
  /** The map edges that fluid runs out of. @default none */
  open?: readonly Anchor[]
  /** Kinds by name, merged over `water` and `sand`. */
  kinds?: Record<string, FluidKind>
  /** Hears of kinds that react, a few times a second for each place. */
  onReact?: (reaction: Reaction) => void
}

export interface Kind extends Required<FluidKind> {
  name: string
}

export interface FluidRules {
  readonly cellSize: number
  readonly open: readonly Anchor[]
  /** The densest first, which is how they lie in a pool. Elsewhere a kind is its index here. */
  readonly kinds: readonly Kind[]
}

export const MAX_CELL_SIZE = 32
const FASTEST_BITE = 90

export function checkFluidsOptions(options: FluidsOptions): FluidRules {
  const { cellSize = 4, open = [], kinds = {}, onReact } = object('options', options)
  if (onReact !== undefined) callable('onReact', onReact)
  for (const side of list('open', open)) oneOf('Each of open', side, SIDES)
  const entries = Object.entries({ water: {}, sand: {}, ...object('kinds', kinds) })
  checkCount('kinds of fluid', entries.length, MAX_KINDS, 'Use fewer.')
  const names = entries.map(([name]) => name)
  const checked = entries.map(([name, kind]) => checkKind(name, kind, names))
  checkAgreement(checked)
  return {
    cellSize: wholeNumber('cellSize', cellSize, 1, MAX_CELL_SIZE),
    open: SIDES.filter((side) => open.includes(side)),
    kinds: checked.sort((a, b) => b.density - a.density || (a.name < b.name ? -1 : 1)),
  }
}

function checkKind(name: string, given: FluidKind, names: readonly string[]): Kind {
  const path = `kinds.${shortName("A kind's name", name)}`
  const {
    grains = name === 'sand',
    density = grains ? 1.6 : 1,
    viscosity = 0,
    color = grains ? '#e3c07b' : '#2f9be0',
    material = name,
    reacts = {},
    dissolves = {},
    fire = name === 'water' ? 'douses' : null,
  } = object(path, given)
  if (nonNegative(`${path}.viscosity`, viscosity) > 1) throw invalid(`${path}.viscosity`, 'from 0 to 1', viscosity)
  if (!isColor(shortName(`${path}.color`, color))) throw invalid(`${path}.color`, USABLE_COLOR, color)
  return {
    name,
    viscosity,
    color,
    density: positive(`${path}.density`, density),
    grains: oneOf(`${path}.grains`, grains, [true, false]),
    material: shortName(`${path}.material`, material),
    reacts: checkTable(`${path}.reacts`, reacts, (at, product, other) => {
      oneOf(
        `Each key of ${path}.reacts`,
        other,
        names.filter((each) => each !== name),
      )
      return checkProduct(at, product, names)
    }),
    dissolves: checkTable(`${path}.dissolves`, dissolves, (at, speed) => {
      if (nonNegative(at, speed) > FASTEST_BITE) throw invalid(at, `from 0 to ${FASTEST_BITE}`, speed)
      return speed
    }),
    fire: oneOf(`${path}.fire`, fire, ['douses', 'ignites', 'burns', null] as const),
  }
}

function checkTable<Value>(
  path: string,
  table: Record<string, Value>,
  check: (path: string, value: Value, key: string) => Value,
) {
  const entries = Object.entries(object(path, table))
  return Object.fromEntries(entries.map(([key, value]) => [key, check(`${path}.${key}`, value, key)]))
}

function checkProduct(path: string, product: ReactionProduct, names: readonly string[]): ReactionProduct {
  if (product === null) return null
  const [field, ...others] = typeof product === 'object' ? Object.keys(product) : []
  if (others.length > 0 || (field !== 'material' && field !== 'kind'))
    throw invalid(path, '{ material }, { kind } or null', product)
  return 'kind' in product
    ? { kind: oneOf(`${path}.kind`, product.kind, names) }
    : { material: shortName(`${path}.material`, product.material) }
}

function checkAgreement(kinds: readonly Kind[]): void {
  for (const { name, reacts } of kinds) {
    for (const other of kinds) {
      const bothSay = Object.hasOwn(reacts, other.name) && Object.hasOwn(other.reacts, name)
      if (!bothSay || isEqual(reacts[other.name], other.reacts[name])) continue
      const cause = `kinds.${name}.reacts and kinds.${other.name}.reacts differ on what the two become`
      throw new TerrainError('invalid-argument', `${cause}. Say it in one of them.`)
    }
  }
}

export function kindIndex({ kinds }: FluidRules, name: string): number {
  const names = kinds.map((kind) => kind.name)
  return names.indexOf(oneOf('kind', name, names))
}

/** The options that give these rules. */
export function optionsOf({ cellSize, open, kinds }: FluidRules): FluidsOptions {
  return { cellSize, open, kinds: Object.fromEntries(kinds.map((kind) => [kind.name, kind])) }
}
