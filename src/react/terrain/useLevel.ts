import { Texture } from 'three'
import { object, oneOf } from '../../core/arguments.js'
import { TerrainError } from '../../core/errors.js'
import type { Pixels } from '../../core/image/pixels.js'
import { checkCount } from '../../core/limits.js'
import { Terrain } from '../../core/Terrain.js'
import type { Images } from '../../render/land/Appearance.js'
import type { Style } from '../../render/land/style.js'
import { lookSources } from '../../scene/terrain/looks.js'
import { pictureOf } from '../../scene/terrain/settings.js'
import type { ImageSource } from '../../scene/loading/decodeImage.js'
import { imageResource } from '../../scene/loading/imageCache.js'
import { levelResource } from '../../scene/loading/levelCache.js'
import type { Resource } from '../../scene/loading/Resource.js'
import { useHeld, useHeldCopy } from '../useHeld.js'
import type { AnyTerrainProps } from './props.js'
import { TRACING_PROPS } from './readProps.js'
import { isPlaceholder, useFollowed } from './useFollowed.js'

/** Paints and sides are not tiled, and every WebGL2 device takes a texture of this side. */
const MAX_PAINT_SIDE = 2048

/** Each of the looks' pictures takes as much memory as the largest. */
const MAX_LOOK_SIDE = 1024

/** Loads what the props name, suspending until it is there. A new terrain starts only when the level changes. */
export function useLevel(props: AnyTerrainProps, { looks }: Style): { terrain: Terrain; images: Images } {
  const { mask } = props
  const followed = useFollowed(props)
  const src = followed ?? props.src
  const filter = oneOf('filter', props.filter ?? 'linear', ['linear', 'nearest'] as const)
  const owned = src instanceof Terrain
  const misplaced = owned && TRACING_PROPS.find((name) => props[name] !== undefined)
  if (misplaced) {
    throw new TerrainError(
      'invalid-argument',
      `${misplaced} cannot be set ${followed ? 'with follow' : 'when src is a Terrain'}. Pass it when you make that Terrain.`,
    )
  }

  // Everything starts loading before anything is read.
  const plain = useHeldCopy(TRACING_PROPS.map((name) => name !== 'mask' && props[name]))
  const level = useHeld([src, mask, plain], () => (owned ? null : levelResource(src, props)))
  const sources = {
    art: props.art,
    backdrop: pictureOf(props.backdrop),
    sides: pictureOf(props.sides),
    normalMap: normalMapOf(props),
  }
  const load = (name: keyof typeof sources) => (sources[name] === undefined ? null : imageResource(name, sources[name]))
  const paintSources = Object.entries(object('paints', props.paints ?? {}))
  const textures = lookSources(looks)
  const pictures = useHeld([...Object.values(sources), ...paintSources.flat(), ...textures.flat()], () => ({
    looks: textures.map(([name, source]) => [name, source, imageResource(name, source)] as const),
    art: load('art'),
    backdrop: load('backdrop'),
    sides: load('sides'),
    normalMap: load('normalMap'),
    paints: paintSources.map(([name, source]) => [name, imageResource(`paints.${name}`, source)] as const),
  }))

  const pristine = level?.read()
  const fresh = useHeld([pristine], () => pristine && Terrain.fromState(pristine.state))
  const images = useHeld([pristine, pictures, filter], (): Images => {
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
  })
  const terrain = fresh ?? (src as Terrain)
  if (!isPlaceholder(terrain)) {
    for (const [name] of looks ?? []) oneOf('Each key of looks', name, terrain.materialNames, 'unknown-material')
  }
  return { terrain, images }
}

function normalMapOf({ lit }: AnyTerrainProps): ImageSource | undefined {
  const source = typeof lit === 'object' ? lit.normalMap : undefined
  return source instanceof Texture ? (source.image as ImageSource) : source
}

function readRepeating(name: string, resource: Resource<Pixels>, most = MAX_PAINT_SIDE): Pixels {
  const pixels = resource.read()
  checkCount(`pixels along a side of ${name}`, Math.max(pixels.width, pixels.height), most, 'Scale it down.')
  return pixels
}
