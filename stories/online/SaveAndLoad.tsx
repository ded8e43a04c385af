import { useRef, useState } from 'react'
import { DestructibleTerrain, type TerrainHandle } from 'react-destructible-terrain'
import { level } from '../stage/maps.js'
import { Stage } from '../stage/Stage.js'

export function SaveAndLoad({ radius }: { radius: number }) {
  const land = useRef<TerrainHandle>(null)
  const [message, setMessage] = useState('Blast, save, reset, and load the file again.')

  function save() {
    const bytes = land.current!.terrain.save()
    const href = URL.createObjectURL(new Blob([bytes]))
    Object.assign(document.createElement('a'), { href, download: 'hills.terrain' }).click()
    URL.revokeObjectURL(href)
    setMessage(`Saved ${bytes.length} bytes.`)
  }

  async function load(file?: File) {
    if (!file) return
    try {
      land.current!.terrain.restore(await file.arrayBuffer())
      setMessage(`Loaded ${file.name}.`)
    } catch (error) {
      setMessage((error as Error).message)
    }
  }

  return (
    <Stage
      hint={message}
      controls={
        <>
          <button onClick={save}>Save</button>
          <button onClick={() => land.current?.reset()}>Reset</button>
          <input type="file" aria-label="Load a save" onChange={(event) => load(event.target.files?.[0])} />
        </>
      }
    >
      <DestructibleTerrain ref={land} src={level()} onClick={({ point }) => land.current?.explode(point, { radius })} />
    </Stage>
  )
}
