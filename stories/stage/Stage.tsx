// The frame that the stories share, and their input. In your app, any <Canvas> takes its place.
import { Canvas, useFrame, useThree, type CanvasProps, type ThreeElements } from '@react-three/fiber'
import { useEffect, useLayoutEffect, useRef, type ReactNode } from 'react'
import type { Vector3 } from 'three'

const SKIES = {
  day: ['#58aef0', '#dff3ff', '#a5d2e6', '#f4faff'],
  dusk: ['#5d6fc0', '#ffd2a0', '#dba59e', '#f3cfd0'],
  night: ['#121735', '#33407a', '#252f60', 'transparent'],
  space: ['#0b0e24', '#2a1f52', 'transparent', 'transparent'],
}

/** Clouds and far hills. */
function skyOf([high, low, far, cloud]: string[]) {
  const puffs = ['7% 4% at 16% 24%', '4% 5% at 15% 21%', '9% 4% at 78% 17%', '5% 5% at 80% 13.5%']
  return [
    ...puffs.map((oval) => `radial-gradient(${oval}, ${cloud} 96%, transparent)`),
    ...['38% 42% at 22% 108%', '44% 52% at 80% 112%'].map(
      (oval) => `radial-gradient(${oval}, ${far} 99.4%, transparent)`,
    ),
    `linear-gradient(${high}, ${low})`,
  ].join()
}

const CSS = `
.stage { position: relative; display: flex; flex: 1 1 280px; flex-direction: column; min-width: 0; height: min(100vh, max(56.25vw + 44px, 420px)); font: 14px/1.3 system-ui; user-select: none }
.stage canvas { touch-action: none; cursor: crosshair }
.stage .bar { display: flex; flex-wrap: wrap; gap: 6px 8px; align-items: center; min-height: 32px; padding: 6px 12px; color: #fff; background: #1d2740 }
.stage .bar:has([role=alert]) { background: #a3202f }
.stage .bar > p { flex: 1 1 16em; margin: 0 }
.stage label { display: flex; gap: 6px; align-items: center }
.stage :is(button, select, .button) { position: relative; padding: 5px 10px; border: 0; border-radius: 6px; font: inherit; color: #1d2740; background: #ffd65a; cursor: pointer }
.stage :is([aria-pressed=false], :disabled) { color: #dfe5f5; background: #3b4766 }
.stage .button:focus-within { outline: 2px solid #fff }
.stage .button input { position: absolute; inset: 0; width: 100%; opacity: 0; cursor: pointer }
.stage .pad { display: none; gap: 6px; padding: 6px; background: #1d2740 }
.stage .pad button { flex: 1; height: 44px; touch-action: none }
@media (pointer: coarse) { .stage .pad { display: flex } }`

export interface StageProps {
  children: ReactNode
  /** What to try. */
  hint: string
  /** What went wrong. It takes the hint's place. */
  problem?: string
  controls?: ReactNode
  sky?: keyof typeof SKIES
  /** The part of the world to keep in view, in world units. */
  view?: [width: number, height: number]
  /** A perspective camera in place of the flat view. It turns shadows on. */
  camera?: CanvasProps['camera']
  /** Shows arrow buttons on a touch screen. */
  pad?: boolean
}

export function Stage({ children, hint, problem, controls, sky = 'day', view = [32, 18], camera, pad }: StageProps) {
  const lens = camera ? { camera, shadows: 'percentage' as const } : { orthographic: true, camera: { rotation: FLAT } }
  return (
    <div className="stage">
      <style>{CSS}</style>
      <div className="bar">
        <p role={problem ? 'alert' : 'status'}>{problem ?? hint}</p>
        {controls}
      </div>
      <Canvas flat {...lens} style={{ flex: 1, minHeight: 0, background: skyOf(SKIES[sky]) }}>
        <Fit width={view[0]} height={view[1]} />
        {children}
      </Canvas>
      {pad && <Pad />}
    </div>
  )
}

const FLAT = [0, 0, 0] as const

/** Fits a rectangle around the origin into the canvas, and stands it on the bottom edge. */
function Fit({ width, height }: { width: number; height: number }) {
  const { size, get } = useThree()
  useLayoutEffect(() => {
    const { camera } = get()
    if ('fov' in camera) camera.zoom = Math.min(1, (size.width / size.height) * (height / width))
    else {
      camera.zoom = Math.min(size.width / width, size.height / height)
      camera.position.set(0, (size.height / camera.zoom - height) / 2, 20)
    }
    camera.updateProjectionMatrix()
  }, [size, get, width, height])
  return null
}

/** A button for each tool, of which one is chosen. */
export function Tools<Name extends string>(props: { names: Name[]; tool: Name; onChoose: (name: Name) => void }) {
  return props.names.map((name) => (
    <button key={name} aria-pressed={name === props.tool} onClick={() => props.onChoose(name)}>
      {name}
    </button>
  ))
}

/** Catches pointer events in the air too, which a terrain lets through. */
export function Anywhere(props: ThreeElements['mesh']) {
  return (
    <mesh visible={false} {...props}>
      <planeGeometry args={[1000, 1000]} />
    </mesh>
  )
}

/** In each frame while a pointer is down, reports where it has gone, in world units. At the press, `seconds` is 0. */
export function Drag({ onStroke }: { onStroke: (from: Vector3, to: Vector3, seconds: number) => void }) {
  const stroke = useRef<{ from: Vector3; to: Vector3 }>(null)
  function report(seconds: number) {
    if (!stroke.current) return
    const { from, to } = stroke.current
    stroke.current.from = to
    onStroke(from, to, Math.min(seconds, 0.1))
  }
  function lift() {
    report(1 / 60)
    stroke.current = null
  }
  useFrame((_, seconds) => report(seconds))
  return (
    <Anywhere
      onPointerDown={({ point, target, pointerId }) => {
        ;(target as Element).setPointerCapture(pointerId)
        stroke.current = { from: point, to: point }
        report(0)
      }}
      onPointerMove={({ point, buttons }) => (buttons === 0 ? lift() : stroke.current && (stroke.current.to = point))}
      onPointerUp={lift}
    />
  )
}

const held = new Set<string>()
const isHeld = (arrow: string, letter: string) => held.has(`Arrow${arrow}`) || held.has(`Key${letter}`)
const arrows = { way: () => Number(isHeld('Right', 'D')) - Number(isHeld('Left', 'A')), up: () => isHeld('Up', 'W') }

/** The arrow keys, or W, A and D. Reading them causes no render. */
export function useArrows() {
  useEffect(() => {
    const listening = new AbortController()
    const { signal } = listening
    function press(event: KeyboardEvent) {
      if (!/^(Arrow|Key[WASD]$)/.test(event.code) || event.ctrlKey || event.metaKey) return
      event.preventDefault()
      // Storybook listens on the window, and has shortcuts on letters.
      event.stopPropagation()
      held.add(event.code)
    }
    document.addEventListener('keydown', press, { signal })
    window.addEventListener('keyup', (event) => held.delete(event.code), { signal })
    window.addEventListener('blur', () => held.clear(), { signal })
    // In a frame, keys would be dead until a click.
    window.focus()
    return () => listening.abort()
  }, [])
  return arrows
}

function Pad() {
  return (
    <div className="pad">
      {Object.entries({ Left: '◀', Right: '▶', Up: '▲' }).map(([name, sign]) => (
        <button
          key={name}
          aria-label={name}
          onPointerDown={() => held.add(`Arrow${name}`)}
          onPointerLeave={() => held.delete(`Arrow${name}`)}
          onContextMenu={(event) => event.preventDefault()}
        >
          {sign}
        </button>
      ))}
    </div>
  )
}
