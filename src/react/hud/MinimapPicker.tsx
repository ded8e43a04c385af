import { useState, type CSSProperties, type KeyboardEvent, type MouseEvent } from 'react'
import { clamp, type Point } from '../../core/geometry/point.js'

const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
}
const KEY_STEP = 0.05

/** White between two black lines, so that it shows on any land. */
const RING: CSSProperties = {
  position: 'absolute',
  boxSizing: 'border-box',
  width: 16,
  height: 16,
  margin: -8,
  border: '2px solid #fff',
  borderRadius: '50%',
  boxShadow: '0 0 0 1.5px #000, inset 0 0 0 1.5px #000',
}

/** Lies over a minimap, and reports places from 0 to 1 across it, chosen by pointer or by keyboard. */
export function MinimapPicker({ onPick }: { onPick: (share: Point) => void }) {
  const [cursor, setCursor] = useState({ x: 0.5, y: 0.5 })
  const [isShown, setShown] = useState(false)
  const onClick = ({ currentTarget, clientX, clientY, detail }: MouseEvent) => {
    const { left, top, width, height } = currentTarget.getBoundingClientRect()
    const byKeyboard = detail === 0 && clientX === 0 && clientY === 0
    const place = byKeyboard ? cursor : { x: (clientX - left) / width, y: (clientY - top) / height }
    setCursor(place)
    onPick(place)
  }
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key === 'Enter' || event.key === ' ') setShown(true)
    if (!Object.hasOwn(ARROWS, event.key)) return
    event.preventDefault()
    const [dx, dy] = ARROWS[event.key]
    setShown(true)
    setCursor({
      x: clamp(cursor.x + dx * KEY_STEP, 0, 1),
      y: clamp(cursor.y + dy * KEY_STEP, 0, 1),
    })
  }

  return (
    <>
      {isShown && <span style={{ ...RING, left: `${100 * cursor.x}%`, top: `${100 * cursor.y}%` }} />}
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
        onFocus={({ target }) => setShown(target.matches(':focus-visible'))}
        onBlur={() => setShown(false)}
      />
    </>
  )
}
