import { useState, type KeyboardEvent, type MouseEvent } from 'react'
import { clamp, type Point } from '../../core/geometry/point.js'
import { MinimapDot } from './MinimapDot.js'

const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
}
const KEY_STEP = 0.05

/** Lies over a minimap, and reports places from 0 to 1 across it, chosen by pointer or by keyboard. */
export function MinimapPicker({ onPick }: { onPick: (share: Point) => void }) {
  const [cursor, setCursor] = useState<Point | null>(null)
  const onClick = ({ currentTarget, clientX, clientY, detail }: MouseEvent) => {
    const { left, top, width, height } = currentTarget.getBoundingClientRect()
    const byKeyboard = detail === 0 && clientX === 0 && clientY === 0
    onPick(byKeyboard ? (cursor ?? { x: 0.5, y: 0.5 }) : { x: (clientX - left) / width, y: (clientY - top) / height })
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
    <>
      {cursor && <MinimapDot share={cursor} color="transparent" size={12} />}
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
    </>
  )
}
