import { Texture } from 'three'
import { object, oneOf } from '../../core/arguments.js'
import { TerrainError } from '../../core/errors.js'
import type { Pixels } from '../../core/image/pixels.js'
import { copyOf, isEqual } from '../../core/isEqual.js'
import { checkCount } from '../../core/limits.js'
import { Terrain } from '../../core/Terrain.js'
import type { Filter } from '../../render/images/textures.js'
import type { Images } from '../../render/land/Appearance.js'
import type { Style } from '../../render/land/style.js'
import { followedBy, isPlaceholder } from '../terrain/followed.js'
import { lookSources } from '../terrain/looks.js'
import { TRACING_PROPS } from '../terrain/readProps.js'
import type { AnySceneOptions } from '../terrain/SceneOptions.js'
import { pictureOf } from '../terrain/settings.js'
import type { ImageSource } from './decodeImage.js'
import { imageResource } from './imageCache.js'
import { levelResource, type Pristine } from './levelCache.js'
import type { Resource } from './Resource.js'

/** Paints and sides are not tiled, and every WebGL2 device takes a texture of this side. */
const MAX_PAINT_SIDE = 2048

/** Each of the looks' pictures takes as much memory as the largest. */
const MAX_LOOK_SIDE = 1024

/** A value, and what it was made from. */
interface Held<Value> {
  keys: readonly unknown[]
  value: Value
}

/** A level and its pictures. It holds on to what it has loaded, so that clearing the cache restarts no level. */
export interface Assembly {
  terrain: Terrain
  images: Held<Images>
  tracing: unknown[]
  level: Held<Resource<Pristine> | null>
  pictures: Held<ReturnType<typeof loadPictures>>
}

/**
 * Loads what the options name, and throws a promise until it is there. What they have in common with those of a `former`
 * assembly is kept, and if that is all, so is the assembly. So a new terrain starts only when the level changes.
 */
export function assemble(options: AnySceneOptions, { looks }: Style, former?: Assembly): Assembly {
  const followed = followedBy(options)
  const src = followed ?? options.src
  const filter = oneOf('filter', options.filter ?? 'linear', ['linear', 'nearest'] as const)
  const owned = src instanceof Terrain
  const misplaced = owned && TRACING_PROPS.find((name) => options[name] !== undefined)
  if (misplaced) {
    throw new TerrainError(
      'invalid-argument',
      `${misplaced} cannot be set ${followed ? 'with follow' : 'when src is a Terrain'}. Pass it when you make that Terrain.`,
    )
  }

  // Everything starts loading before anything is read.
  const given = TRACING_PROPS.map((name) => name !== 'mask' && options[name])
  const tracing = former && isEqual(former.tracing, given) ? former.tracing : copyOf(given)
  const level = hold(former?.level, [src, options.mask, tracing], () => (owned ? null : levelResource(src, options)))
  const sources = sourcesOf(options, looks)
  const pictures = hold(former?.pictures, Object.values(sources).flat(2), () => loadPictures(sources))

  const pristine = level.value?.read()
  const images = hold(former?.images, [pristine, pictures, filter], () => imagesOf(pictures.value, filter, pristine))
  const isSameLand = pristine === former?.level.value?.read()
  const terrain = owned ? src : isSameLand ? former!.terrain : Terrain.fromState(pristine!.state)
  if (!isPlaceholder(terrain))
    for (const [name] of looks ?? []) oneOf('Each key of looks', name, terrain.materialNames, 'unknown-material')
  return level === former?.level && images === former.images ? former : { terrain, images, tracing, level, pictures }
}

function hold<Value>(former: Held<Value> | undefined, keys: readonly unknown[], make: () => Value): Held<Value> {
  const isSame = keys.length === former?.keys.length && keys.every((key, i) => Object.is(key, former.keys[i]))
  return isSame ? former : { keys, value: make() }
}

function sourcesOf({ art, backdrop, sides, lit, paints }: AnySceneOptions, looks: Style['looks']) {
  const normalMap = typeof lit === 'object' ? lit.normalMap : undefined
  return {
    single: [art, pictureOf(backdrop), pictureOf(sides), normalMap instanceof Texture ? normalMap.image : normalMap],
    paints: Object.entries(object('paints', paints ?? {})),
    looks: lookSources(looks),
  }
}

function loadPictures({ single, paints, looks }: ReturnType<typeof sourcesOf>) {
  const [art, backdrop, sides, normalMap] = ['art', 'backdrop', 'sides', 'normalMap'].map((name, i) =>
    single[i] === undefined ? null : imageResource(name, single[i] as ImageSource),
  )
  return {
    art,
    backdrop,
    sides,
    normalMap,
    looks: looks.map(([name, source]) => [name, source, imageResource(name, source)] as const),
    paints: paints.map(([name, source]) => [name, imageResource(`paints.${name}`, source)] as const),
  }
}

function imagesOf(pictures: ReturnType<typeof loadPictures>, filter: Filter, pristine?: Pristine): Images {
  const art = pictures.art?.read() ?? pristine?.art ?? null
  return {
    art,
    traced: art && art === pristine?.art ? pristine.state.land : null,
    backdrop: pictures.backdrop?.read() ?? null,
    sides: pictures.sides && readRepeating('sides', pictures.sides),
    normalMap: pictures.normalMap?.read() ?? null,
    paints: Object.fromEntries(
      pictures.paints.map(([name, resource]) => [name, readRepeating(`paints.${name}`, resource)]),
    ),
    looks: new Map(
      pictures.looks.map(([name, source, resource]) => [source, readRepeating(name, resource, MAX_LOOK_SIDE)]),
    ),
    filter,
  }
}

function readRepeating(name: string, resource: Resource<Pixels>, most = MAX_PAINT_SIDE): Pixels {
  const pixels = resource.read()
  checkCount(`pixels along a side of ${name}`, Math.max(pixels.width, pixels.height), most, 'Scale it down.')
  return pixels
}
