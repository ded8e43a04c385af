import { hexColor, invalid, list, nonNegative, object, oneOf, shortName } from './arguments.js'
import { SIDES } from './land/borders.js'
import { checkCount, MAX_MATERIALS } from './limits.js'
import { memoize } from './memoize.js'

/** What a kind of land is like. */
export interface Material {
  /** A carve removes this material when its `power` is at least this. @default 1 */
  hardness?: number
  /** No carve removes it, and it holds up the land it touches. @default false */
  indestructible?: boolean
  /** The damage that it takes before it goes, from 1/256 to 50,000. @default it goes at once */
  health?: number
  /** The map pixels a second that fire travels through it, up to 2,000. @default 0, which does not burn */
  burnSpeed?: number
  /** With collapse: the px² of land that each pixel of a neck's width holds straight above or below it. @default no limit */
  maxLoad?: number
  /** Rapier's friction, in place of the component's. */
  friction?: number
  /** Rapier's restitution, in place of the component's. */
  restitution?: number
  /** The colour that stands for this material in a mask, as `#rrggbb`. */
  maskColor?: string
}

/** An edge of the map. */
export type Anchor = 'top' | 'right' | 'bottom' | 'left'

/** The options that every way of making a terrain takes. */
export interface TerrainOptions {
  /** Materials by name, merged over `soil`, `object`, `ice`, `rubber` and `rock`. */
  materials?: Record<string, Material>
  /** Whether land that a carve cuts loose stays in the air or leaves the model. @default stay */
  islands?: 'stay' | 'detach'
  /** The map edges that hold land up when `islands` is `'detach'`. @default all four */
  anchors?: readonly Anchor[]
}

export interface NamedMaterial extends Material {
  name: string
  hardness: number
  indestructible: boolean
}

/** A terrain's checked options. */
export interface Rules {
  /** Soil is first. */
  readonly materials: readonly NamedMaterial[]
  readonly detach: boolean
  /** Parallel to `SIDES`. */
  readonly anchors: readonly boolean[]
}

const BUILT_IN: Record<string, Material> = {
  soil: { maskColor: '#000000' },
  object: { maskColor: '#ffffff' },
  ice: { maskColor: '#0000ff', friction: 0.02 },
  rubber: { maskColor: '#00ff00', restitution: 0.9 },
  rock: { maskColor: '#ff0000', indestructible: true },
}

export function checkRules(options: TerrainOptions): Rules {
  const { materials = {}, islands = 'stay', anchors = SIDES } = object('options', options)
  // Sorted, so that peers who list the same materials in another order still agree.
  const names = [...new Set([...Object.keys(BUILT_IN), ...Object.keys(object('materials', materials)).sort()])]
  checkCount('materials', names.length, MAX_MATERIALS, 'Use paint for differences that are only in the look.')
  for (const anchor of list('anchors', anchors)) oneOf('Each of anchors', anchor, SIDES)
  return {
    materials: names.map((name) => checkMaterial(name, Object.hasOwn(materials, name) ? materials[name] : {})),
    detach: oneOf('islands', islands, ['stay', 'detach']) === 'detach',
    anchors: SIDES.map((side) => anchors.includes(side)),
  }
}

function checkMaterial(name: string, given: Material): NamedMaterial {
  const path = `materials.${shortName("A material's name", name)}`
  const base = Object.hasOwn(BUILT_IN, name) ? BUILT_IN[name] : {}
  const {
    hardness = 1,
    indestructible = base.indestructible ?? false,
    friction = base.friction,
    restitution = base.restitution,
    maskColor = base.maskColor,
    health,
    burnSpeed = 0,
    maxLoad = Infinity,
  } = object(path, given)
  const within = (option: string, value: number, min: number, max: number) => {
    if (nonNegative(`${path}.${option}`, value) >= min && value <= max) return value
    throw invalid(`${path}.${option}`, `from ${min} to ${max}`, value)
  }
  return {
    name,
    hardness: nonNegative(`${path}.hardness`, hardness),
    indestructible: oneOf(`${path}.indestructible`, indestructible, [true, false]),
    friction: friction === undefined ? undefined : nonNegative(`${path}.friction`, friction),
    restitution: restitution === undefined ? undefined : nonNegative(`${path}.restitution`, restitution),
    maskColor: maskColor === undefined ? undefined : hexColor(`${path}.maskColor`, maskColor),
    health: health === undefined ? undefined : within('health', health, 1 / 256, 50_000),
    burnSpeed: burnSpeed === 0 ? undefined : within('burnSpeed', burnSpeed, 0.01, 2000),
    maxLoad: maxLoad === Infinity ? undefined : within('maxLoad', maxLoad, 0.01, 1e9),
  }
}

export function materialIndex(rules: Rules, name: string, option = 'material'): number {
  const names = rules.materials.map((material) => material.name)
  return names.indexOf(oneOf(option, name, names, 'unknown-material'))
}

/** Returns the test of whether a material, by its index, is in the list that an option gives. */
export function materialTest(rules: Rules, option: string, names: readonly string[]): (material: number) => boolean {
  const indices = new Set(names.map((name) => materialIndex(rules, name, `Each of ${option}`)))
  return (material) => indices.has(material)
}

/** Returns the test of whether a material, by its index, is left by a carve of this power. */
export function resistsAt({ materials }: Rules, power: number): (material: number) => boolean {
  return (material) => materials[material].indestructible || materials[material].hardness > power
}

/** A record with every material's name, from areas by index. */
export function byMaterialName(rules: Rules, areas: readonly number[] = []): Record<string, number> {
  const named = { ...zeros(rules) }
  areas.forEach((area, index) => (named[rules.materials[index].name] = area))
  return named
}

const zeros = /* @__PURE__ */ memoize(({ materials }: Rules) =>
  Object.fromEntries(materials.map(({ name }) => [name, 0])),
)
