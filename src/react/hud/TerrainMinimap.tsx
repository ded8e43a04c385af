import {
  useEffect,
  useRef,
  useState,
  type HTMLAttributes,
  type KeyboardEvent,
  type MouseEvent,
  type ReactElement,
} from 'react'
import { point, wholeNumber } from '../../core/arguments.js'
import { clamp, type Point, type PointLike } from '../../core/geometry/point.js'
import { MinimapPainter } from './MinimapPainter.js'
import { terrainOf, watch, type TerrainSource } from './source.js'
import { useTerrainState } from './useTerrainState.js'

export interface MinimapMarker {
  /** In the source's units: world units for a handle, map pixels for a `Terrain`. */
  position: PointLike
  /** A CSS colour. @default '#fff' */
  color?: string
  /** In CSS pixels. @default 7 */
  size?: number
  /** Read out by screen readers, and shown as a tooltip. */
  label?: string
}

export interface TerrainMinimapProps extends Omit<HTMLAttributes<HTMLDivElement>, 'children'> {
  /** A handle held in state (`ref={setLand}`), a core `Terrain`, or `null` while loading. */
  source: TerrainSource
  markers?: readonly MinimapMarker[]
  /** CSS colours by material name. Paint is not shown. @default a colour for each built-in material, and else grey */
  colors?: Readonly<Record<string, string>>
  /** The canvas's longer side in pixels. Its size on the page is up to your CSS, and is 240 px wide without any. @default 480 */
  resolution?: number
  /** A place was chosen, by pointer or with the arrow keys and Enter. It is in the source's units, as markers are. */
  onPick?: (point: Point) => void
}

const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
}
const KEY_STEP = 0.05

/** A live map for the DOM outside the canvas. It draws in 2D, so it needs no WebGL context. */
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
  const [cursor, setCursor] = useState<Point | null>(null)
  const palette = JSON.stringify(colors ?? {})

  useEffect(() => {
    const element = canvas.current!
    const painter = new MinimapPainter(element, resolution, JSON.parse(palette))
    let frame = 0
    const paint = () => {
      frame = 0
      const terrain = terrainOf(source)
      if (terrain) painter.show(terrain.model.state)
      else element.getContext('2d')?.clearRect(0, 0, element.width, element.height)
    }
    paint()
    const stop = watch(source, () => (frame ||= requestAnimationFrame(paint)))
    return () => {
      stop()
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
  const onClick = ({ currentTarget, clientX, clientY, detail }: MouseEvent) => {
    const { left, top, width, height } = currentTarget.getBoundingClientRect()
    const byKeyboard = detail === 0 && clientX === 0 && clientY === 0
    pick(byKeyboard ? (cursor ?? { x: 0.5, y: 0.5 }) : { x: (clientX - left) / width, y: (clientY - top) / height })
  }
  const onKeyDown = (event: KeyboardEvent) => {
    if (!Object.hasOwn(ARROWS, event.key)) return
    event.preventDefault()
    const [dx, dy] = ARROWS[event.key]
    setCursor({
      x: clamp((cursor?.x ?? 0.5) + dx * KEY_STEP, 0, 1),
      y: clamp((cursor?.y ?? 0.5) + dy * KEY_STEP, 0, 1),
    })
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
            return <Dot key={i} share={{ x: x / size.width, y: y / size.height }} {...marker} />
          })}
        {cursor && <Dot share={cursor} color="transparent" size={12} />}
        {onPick && (
          <button
            type="button"
            aria-label="Choose a place on the map. The arrow keys move the cursor."
            style={{
              position: 'absolute',
              inset: 0,
              width: '100%',
              padding: 0,
              border: 0,
              background: 'none',
              cursor: 'crosshair',
            }}
            onClick={onClick}
            onKeyDown={onKeyDown}
            onBlur={() => setCursor(null)}
          />
        )}
      </div>
    </div>
  )
}

function Dot({ share, color = '#fff', size = 7, label }: Omit<MinimapMarker, 'position'> & { share: Point }) {
  const place = { left: `${100 * clamp(share.x, 0, 1)}%`, top: `${100 * clamp(share.y, 0, 1)}%`, margin: -size / 2 }
  const look = {
    width: size,
    height: size,
    borderRadius: '50%',
    background: color,
    boxShadow: '0 0 0 1px #000a, 0 0 0 2px #fff9',
  }
  return (
    <span
      {...(label && { role: 'img', 'aria-label': label, title: label })}
      style={{ position: 'absolute', ...place, ...look }}
    />
  )
}
