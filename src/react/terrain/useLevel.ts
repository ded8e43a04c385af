import { object, oneOf } from '../../core/arguments.js'
import { TerrainError } from '../../core/errors.js'
import type { Pixels } from '../../core/image/pixels.js'
import { checkCount } from '../../core/limits.js'
import { Terrain } from '../../core/Terrain.js'
import type { Images } from '../../render/land/Appearance.js'
import { backdropPicture } from '../../scene/terrain/settings.js'
import { imageResource } from '../../scene/loading/imageCache.js'
import { levelResource } from '../../scene/loading/levelCache.js'
import type { Resource } from '../../scene/loading/Resource.js'
import { useHeld } from '../useHeld.js'
import type { DestructibleTerrainProps } from './props.js'
import { TRACING_PROPS } from './readProps.js'

/** Paints are not tiled, and every WebGL2 device takes a texture of this side. */
const MAX_PAINT_SIDE = 2048

/** Loads what the props name, suspending until it is there. A new terrain starts only when the level changes. */
export function useLevel(props: DestructibleTerrainProps): { terrain: Terrain; images: Images } {
  const { src, mask } = props
  const filter = oneOf('filter', props.filter ?? 'linear', ['linear', 'nearest'] as const)
  const owned = src instanceof Terrain
  const misplaced = owned && TRACING_PROPS.find((name) => props[name] !== undefined)
  if (misplaced) {
    throw new TerrainError(
      'invalid-argument',
      `${misplaced} cannot be set when src is a Terrain. Pass it when you make that Terrain.`,
    )
  }

  // Everything starts loading before anything is read.
  const plain = JSON.stringify(TRACING_PROPS.map((name) => name !== 'mask' && props[name]))
  const level = useHeld([src, mask, plain], () => (owned ? null : levelResource(src, props)))
  const backdropSource = backdropPicture(props.backdrop)
  const paintSources = Object.entries(object('paints', props.paints ?? {}))
  const pictures = useHeld([props.art, backdropSource, ...paintSources.flat()], () => ({
    art: props.art === undefined ? null : imageResource('art', props.art),
    backdrop: backdropSource === undefined ? null : imageResource('backdrop', backdropSource),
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
      paints: Object.fromEntries(pictures.paints.map(([name, resource]) => [name, readPaint(name, resource)])),
      filter,
    }
  })
  return { terrain: fresh ?? (src as Terrain), images }
}

function readPaint(name: string, resource: Resource<Pixels>): Pixels {
  const pixels = resource.read()
  checkCount(
    `pixels along a side of paints.${name}`,
    Math.max(pixels.width, pixels.height),
    MAX_PAINT_SIDE,
    'Scale it down.',
  )
  return pixels
}
