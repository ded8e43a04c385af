import { useEffect, useRef, type HTMLAttributes, type ReactElement } from 'react'
import { object, point, positive, wholeNumber } from '../../core/arguments.js'
import { TerrainError } from '../../core/errors.js'
import { scaleBounds } from '../../core/geometry/bounds.js'
import { length, type Point, type PointLike } from '../../core/geometry/point.js'
import { isEndless } from '../../core/land/land.js'
import { checkAtOnce } from '../../core/limits.js'
import { UNITS } from '../../core/units.js'
import { pixelsOf, type MapSize } from '../../render/images/tiling.js'
import { frameOf, VIEW_SHAPE } from '../../render/minimap/frame.js'
import { MinimapPainter } from '../../render/minimap/MinimapPainter.js'
import { MinimapFluids } from '../../render/minimap/MinimapFluids.js'
import { useHeldCopy } from './useHeldCopy.js'
import { useLatest } from '../useLatest.js'
import { MinimapDot, type MinimapMarker } from './MinimapDot.js'
import { MinimapPicker } from './MinimapPicker.js'
import { debrisOn, fluidsOn, lookColorsOn, terrainOf, watchAll, type TerrainSource } from './source.js'
import { useTerrainState } from './useTerrainState.js'

/** A part of a map, in the source's units. It is 9/16 as high as it is wide. */
export interface MinimapView {
  center: PointLike
  width: number
}

export interface TerrainMinimapProps extends Omit<HTMLAttributes<HTMLDivElement>, 'children'> {
  /** A handle held in state (`ref={setLand}`), a core `Terrain`, or `null` while loading. A handle's debris and fluids show too. */
  source: TerrainSource
  /** The part to show. An endless map needs one. @default the whole map */
  view?: MinimapView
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
  view,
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

  const handle = source && 'toMap' in source ? source : null
  const onMap = (name: string, at: PointLike) => (handle ? handle.toMap(point(name, at)) : point(name, at))
  const shown = size && viewOf(size, view, onMap)
  const frame = useHeldCopy(size && frameOf(size, resolution, shown ?? undefined))
  const frameRef = useLatest(frame)
  const repaintRef = useRef(() => {})

  useEffect(() => {
    const element = canvas.current!
    const painter = new MinimapPainter(element)
    const fluids = new MinimapFluids(element, palette)
    let request = 0
    const paintSoon = () => (request ||= requestAnimationFrame(paint))
    function paint() {
      cancelAnimationFrame(request)
      request = 0
      const [terrain, frame, model] = [terrainOf(source), frameRef.current, fluidsOn(source)]
      if (!terrain || !frame) return element.getContext('2d')?.clearRect(0, 0, element.width, element.height)
      const colors = { ...lookColorsOn(source), ...palette }
      if (painter.show(terrain.model.state, frame, debrisOn(source), colors, model?.contents)) paintSoon()
      fluids.show(model, frame)
    }
    repaintRef.current = paint
    const stop = watchAll(source, paintSoon)
    return () => {
      stop()
      fluids.dispose()
      cancelAnimationFrame(request)
    }
  }, [source, palette, frameRef])
  useEffect(() => repaintRef.current(), [source, palette, frame])

  // In map pixels.
  const box = size && (shown ? scaleBounds(frame!.pixels, 1 / UNITS / frame!.scale) : pixelsOf(size))
  /** `share` runs from 0 to 1 across what is shown. */
  const pick = (share: Point) => {
    if (!box) return
    const at = { x: box.minX + share.x * (box.maxX - box.minX), y: box.minY + share.y * (box.maxY - box.minY) }
    onPick?.(handle ? handle.toWorld(at) : at)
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
        {box &&
          markers.map(({ position, ...marker }, i) => {
            const { x, y } = onMap(`markers[${i}].position`, position)
            const share = { x: (x - box.minX) / (box.maxX - box.minX), y: (y - box.minY) / (box.maxY - box.minY) }
            return <MinimapDot key={i} share={share} {...marker} />
          })}
        {onPick && <MinimapPicker onPick={pick} />}
      </div>
    </div>
  )
}

/** The `view` prop in map pixels. */
function viewOf(map: MapSize, view: MinimapView | undefined, onMap: (name: string, at: PointLike) => Point) {
  if (view === undefined && !isEndless(map)) return null
  if (view === undefined)
    throw new TerrainError(
      'invalid-argument',
      'This map is endless, so <TerrainMinimap> needs a view: { center, width }.',
    )
  const center = onMap('view.center', object('view', view).center)
  const [from, to] = [0, positive('view.width', view.width)].map((x) => onMap('view.width', [x, 0]))
  const width = Math.max(1, Math.round(length(to.x - from.x, to.y - from.y)))
  if (isEndless(map)) checkAtOnce('view', width, width * VIEW_SHAPE)
  return { center, width }
}
