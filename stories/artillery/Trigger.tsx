import { useFrame, useThree, type ThreeEvent } from '@react-three/fiber'
import { useEffect, useRef } from 'react'
import { Anywhere } from '../stage/Stage.js'
import type { Match } from './Match.js'

/** A pointer must stay within so many pixels for so many seconds before it starts to charge. */
const REST = { pixels: 10, seconds: 0.25 }

/** One long frame is no rest: the pointer's events may only be late. */
const LONGEST_FRAME = 1 / 20

/** A press aims, and only one that is held still fires. So a tap, a swipe or a click into the window costs nothing. */
export function Trigger({ match }: { match: Match }) {
  const press = useRef<{ id: number; x: number; y: number; rest: number; isCharging: boolean }>(null)
  const canvas = useThree(({ gl }) => gl.domElement)

  function aim({ point, pointerId, clientX: x, clientY: y }: ThreeEvent<PointerEvent>) {
    const held = press.current
    if (held?.id !== pointerId || !match.isHumanTurn) return
    if (Math.hypot(x - held.x, y - held.y) > REST.pixels) Object.assign(held, { x, y, rest: 0 })
    match.aimAt(point)
  }

  function start(event: ThreeEvent<PointerEvent>) {
    const { button, pointerId: id, clientX: x, clientY: y } = event
    if (button !== 0 || press.current || !match.isHumanTurn) return
    ;(event.target as Element).setPointerCapture(id)
    press.current = { id, x, y, rest: 0, isCharging: false }
    aim(event)
  }

  useFrame((_, seconds) => {
    const held = press.current
    if (!held || held.isCharging || !match.isHumanTurn) return
    if ((held.rest += Math.min(seconds, LONGEST_FRAME)) < REST.seconds) return
    held.isCharging = true
    match.press('fire')
  })

  useEffect(() => {
    function end({ type, pointerId }: PointerEvent) {
      const held = press.current
      if (held?.id !== pointerId) return
      press.current = null
      if (!match.isHumanTurn) return
      if (type === 'pointercancel') match.cancel()
      else if (held.isCharging) match.release('fire')
      else match.refuse('too weak')
    }
    const listening = new AbortController()
    const { signal } = listening
    for (const type of ['pointerup', 'pointercancel'] as const) window.addEventListener(type, end, { signal })
    // A long touch would open it.
    canvas.addEventListener('contextmenu', (event) => event.preventDefault(), { signal })
    return () => listening.abort()
  }, [match, canvas])

  return <Anywhere onPointerDown={start} onPointerMove={aim} />
}
