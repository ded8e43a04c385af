import { Physics } from '@react-three/rapier'
import { useRef, useState } from 'react'
import { DestructibleTerrain, type TerrainHandle } from 'react-destructible-terrain'
import { Anywhere, Stage } from '../stage/Stage.js'
import { level } from '../stage/art.js'

const HINT = 'Click a trunk to fell a tree. Then save, reset, and load the file again.'

export function SaveAndLoad({ radius = 0.8 }) {
  const land = useRef<TerrainHandle>(null)
  const [message, setMessage] = useState(HINT)
  const [problem, setProblem] = useState<string>()

  function save() {
    setProblem(undefined)
    const bytes = land.current!.save()
    const href = URL.createObjectURL(new Blob([bytes]))
    Object.assign(document.createElement('a'), { href, download: 'hills.terrain' }).click()
    URL.revokeObjectURL(href)
    setMessage(`Saved ${bytes.length} bytes.`)
  }

  function reset() {
    land.current?.reset()
    setProblem(undefined)
    setMessage(HINT)
  }

  async function load(input: HTMLInputElement) {
    const file = input.files?.[0]
    if (!file) return
    // Or choosing the same file again would be no change.
    input.value = ''
    try {
      land.current!.restore(await file.arrayBuffer())
      setProblem(undefined)
      setMessage(`Loaded ${file.name}.`)
    } catch (error) {
      setProblem((error as Error).message)
    }
  }

  return (
    <Stage
      hint={message}
      problem={problem}
      controls={
        <>
          <button onClick={save}>Save</button>
          <button onClick={reset}>Reset</button>
          <label className="button">
            Load
            <input type="file" onChange={(event) => load(event.target)} />
          </label>
        </>
      }
    >
      <Physics>
        <DestructibleTerrain ref={land} src={level({ seed: 8 })} islands="detach" />
        <Anywhere onClick={({ point }) => land.current?.explode(point, { radius, knockback: 4 })} />
      </Physics>
    </Stage>
  )
}
