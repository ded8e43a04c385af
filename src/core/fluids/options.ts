import { invalid, list, nonNegative, object, oneOf, positive, shortName, wholeNumber } from '../arguments.js'
import { isColor, USABLE_COLOR } from '../color.js'
import { SIDES } from '../land/borders.js'
import { checkCount, MAX_KINDS } from '../limits.js'
import type { Anchor } from '../rules.js'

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
}

export interface FluidsOptions {
  /** The width of a column of fluid, in whole map pixels from 1 to 32. @default 4 */
  cellSize?: number
  /** The map edges that fluid runs out of. @default none */
  open?: readonly Anchor[]
  /** Kinds by name, merged over `water` and `sand`. */
  kinds?: Record<string, FluidKind>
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

export function checkFluidsOptions(options: FluidsOptions): FluidRules {
  const { cellSize = 4, open = [], kinds = {} } = object('options', options)
  for (const side of list('open', open)) oneOf('Each of open', side, SIDES)
  const entries = Object.entries({ water: {}, sand: {}, ...object('kinds', kinds) })
  checkCount('kinds of fluid', entries.length, MAX_KINDS, 'Use fewer.')
  return {
    cellSize: wholeNumber('cellSize', cellSize, 1, MAX_CELL_SIZE),
    open: SIDES.filter((side) => open.includes(side)),
    kinds: entries
      .map(([name, kind]) => checkKind(name, kind))
      .sort((a, b) => b.density - a.density || (a.name < b.name ? -1 : 1)),
  }
}

function checkKind(name: string, given: FluidKind): Kind {
  const path = `kinds.${shortName("A kind's name", name)}`
  const {
    grains = name === 'sand',
    density = grains ? 1.6 : 1,
    viscosity = 0,
    color = grains ? '#e3c07b' : '#2f9be0',
    material = name,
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
