import { useEffect, useRef } from 'react'
import { start } from './plainThree.js'

const FRAME = { aspectRatio: 16 / 9, maxWidth: 'max(480px, (100vh - 44px) * 16 / 9)', margin: 'auto' }
const BAR = { padding: '13px 12px', font: '14px/18px system-ui', color: '#fff', background: '#1d2740' }

/** Storybook shows React components. The example itself needs none. */
export function PlainHost() {
  const parent = useRef<HTMLDivElement>(null)
  useEffect(() => {
    const started = start(parent.current!)
    return () => void started.then((end) => end())
  }, [])
  return (
    <div style={{ background: 'linear-gradient(#58aef0, #dff3ff)' }}>
      <div style={BAR}>Click the land. There is no React in this canvas.</div>
      <div ref={parent} style={FRAME} />
    </div>
  )
}
