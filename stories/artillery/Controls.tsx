import { useEffect, useRef, type ReactNode } from 'react'
import { girder } from '../stage/art.js'
import type { Button, Match } from './Match.js'
import { WEAPON_NAMES, WEAPONS } from './rules.js'
import { shots } from './sprites.js'

/** The bottom of the screen. Each button shows its key, and works by mouse and by touch. */
export function Controls({ match }: { match: Match }) {
  const hold = (button: Button, face: ReactNode, label?: string) => (
    <button
      className={button}
      aria-label={label}
      onPointerDown={(event) => {
        if (event.button !== 0) return
        event.currentTarget.setPointerCapture(event.pointerId)
        match.press(button)
      }}
      onPointerCancel={() => match.isHumanTurn && match.cancel()}
      onLostPointerCapture={() => match.isHumanTurn && match.release(button)}
      onKeyDown={({ key, repeat }) => key === 'Enter' && !repeat && match.press(button)}
      onKeyUp={({ key }) => key === 'Enter' && match.isHumanTurn && match.release(button)}
      onContextMenu={(event) => event.preventDefault()}
    >
      {face}
    </button>
  )
  return (
    <fieldset className="buttons" aria-label="Controls" disabled={!match.isHumanTurn}>
      <div className="group">
        {hold('left', '←', 'Walk left')}
        {hold('right', '→', 'Walk right')}
        {hold(
          'jump',
          <>
            Jump<kbd>J</kbd>
          </>,
        )}
      </div>
      <div className="group weapons">
        {WEAPON_NAMES.map((weapon, i) => (
          <button key={weapon} aria-pressed={match.weapon === weapon} onClick={() => match.choose(weapon)}>
            <Icon image={weapon === 'girder' ? girder() : shots[weapon]()} />
            <span>{WEAPONS[weapon].label}</span>
            <kbd>{i + 1}</kbd>
          </button>
        ))}
      </div>
      <div className="group">
        {hold('up', '↑', 'Aim up')}
        {hold('down', '↓', 'Aim down')}
        {hold(
          'fire',
          <>
            <Charge match={match} />
            Fire
            <small>
              Hold <kbd>Space</kbd>
            </small>
          </>,
        )}
      </div>
    </fieldset>
  )
}

function Icon({ image }: { image: ImageData }) {
  return (
    <canvas
      aria-hidden
      width={image.width}
      height={image.height}
      ref={(canvas) => canvas?.getContext('2d')?.putImageData(image, 0, 0)}
    />
  )
}

/** It changes every frame, so it is drawn without React. */
function Charge({ match }: { match: Match }) {
  const bar = useRef<HTMLElement>(null)
  useEffect(() => {
    let frame = requestAnimationFrame(function draw() {
      bar.current?.style.setProperty('width', `${100 * (match.charge ?? 0)}%`)
      frame = requestAnimationFrame(draw)
    })
    return () => cancelAnimationFrame(frame)
  }, [match])
  return <i ref={bar} className="charge" />
}
