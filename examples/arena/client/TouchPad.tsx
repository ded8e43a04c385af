import { controls } from './controls.js'

const BUTTONS = { left: '◀', right: '▶', jump: '▲' }

/** It shows only on a touch screen. */
export function TouchPad() {
  return (
    <div className="pad">
      {Object.entries(BUTTONS).map(([action, sign]) => (
        <button
          key={action}
          aria-label={action}
          onPointerDown={() => controls.set(action, true)}
          onPointerLeave={() => controls.set(action, false)}
          onContextMenu={(event) => event.preventDefault()}
        >
          {sign}
        </button>
      ))}
    </div>
  )
}
