import { useEffect, useRef, type HTMLAttributes, type ReactElement } from 'react'
import { point, wholeNumber } from '../../core/arguments.js'
import type { Point } from '../../core/geometry/point.js'
import { MinimapPainter } from '../../render/minimap/MinimapPainter.js'
import { MinimapFluids } from '../../render/minimap/MinimapFluids.js'
import { useHeldCopy } from '../useHeld.js'
import { MinimapDot, type MinimapMarker } from './MinimapDot.js'
import { MinimapPicker } from './MinimapPicker.js'
import { debrisOn, fluidsOn, lookColorsOn, terrainOf, watchAll, type TerrainSource } from './source.js'
import { useTerrainState } from './useTerrainState.js'

export interface TerrainMinimapProps extends Omit<HTMLAttributes<HTMLDivElement>, 'children'> {
  /** A handle held in state (`ref={setLand}`), a core `Terrain`, or `null` while loading. A handle's debris and fluids show too. */
  source: TerrainSource
  markers?: readonly MinimapMarker[]
  /** CSS colours by the name of a material or of a kind of fluid. Paint is not shown. @default a colour for each built-in material, and else its `maskColor` or grey */
  colors?: Readonly<Record<string, string>>
  /** The canvas's longer side in pixels. Its size on the page is up to your CSS, and is 240 px wide without any. @default 480 */
  resolution?: number
  /** A place was chosen, by pointer or with the arrow keys and Enter. It is in the source's units, as markers are. */
  onPick?: (point: Point) => void
}

/**
 * A live map for the DOM outside the canvas. It draws in 2D, so it needs no WebGL context.
 *
 * @example
 * const [land, setLand] = useState<TerrainHandle | null>(null)
 * return <TerrainMinimap source={land} markers={[{ position: [0, 3], label: 'You' }]} />
 */
export function TerrainMinimap({
  source,
  markers = [],
  colors,
  resolution = 480,
  onPick,
  style,
  ...rest
}: TerrainMinimapProps): ReactElement {
  wholeNumber('resolution', resolution, 1, 8192)
  const canvas = useRef<HTMLCanvasElement>(null)
  const size = useTerrainState(source, ({ width, height }) => ({ width, height }))
  const palette = useHeldCopy(colors ?? {})

  useEffect(() => {
    const element = canvas.current!
    const painter = new MinimapPainter(element, resolution)
    const fluids = new MinimapFluids(element, palette)
    let frame = 0
    const paint = () => {
      frame = 0
      const terrain = terrainOf(source)
      if (terrain) painter.show(terrain.model.state, debrisOn(source), { ...lookColorsOn(source), ...palette })
      else element.getContext('2d')?.clearRect(0, 0, element.width, element.height)
      fluids.show(fluidsOn(source))
    }
    paint()
    const stop = watchAll(source, () => (frame ||= requestAnimationFrame(paint)))
    return () => {
      stop()
      fluids.dispose()
      cancelAnimationFrame(frame)
    }
  }, [source, resolution, palette])

  const handle = source && 'toMap' in source ? source : null
  /** `share` runs from 0 to 1 across the map. */
  const pick = (share: Point) => {
    if (!size) return
    const onMap = { x: share.x * size.width, y: share.y * size.height }
    onPick?.(handle ? handle.toWorld(onMap) : onMap)
  }

  return (
    <div
      role="group"
      aria-label="Map of the terrain"
      {...rest}
      style={{ ...(!rest.className && { width: 240 }), ...style }}
    >
      <div style={{ position: 'relative' }}>
        <canvas ref={canvas} aria-hidden style={{ display: 'block', width: '100%' }} />
        {size &&
          markers.map(({ position, ...marker }, i) => {
            const { x, y } = handle ? handle.toMap(position) : point(`markers[${i}].position`, position)
            return <MinimapDot key={i} share={{ x: x / size.width, y: y / size.height }} {...marker} />
          })}
        {onPick && <MinimapPicker onPick={pick} />}
      </div>
    </div>
  )
}
