import { useRef, useState } from 'react'
import {
  capsule,
  decodePng,
  DestructibleTerrain,
  Terrain,
  type Pixels,
  type Shape,
  type Snapshot,
  type TerrainHandle,
} from 'react-destructible-terrain'
import type { Vector3 } from 'three'
import { Anywhere } from '../stage/Anywhere.js'
import { bricks } from '../stage/art.js'
import { level } from '../stage/maps.js'
import { Stage } from '../stage/Stage.js'

const BRUSHES = {
  'Add soil': (land, shape) => land.fill(shape),
  'Add bricks': (land, shape) => land.fill(shape, { material: 'object', paint: 'bricks', over: 'all' }),
  Erase: (land, shape) => land.carve(shape),
  'Turn to ice': (land, shape) => land.fill(shape, { material: 'ice', over: 'land' }),
  'Turn to rubber': (land, shape) => land.fill(shape, { material: 'rubber', over: 'land' }),
  Paint: (land, shape, color) => land.paint(shape, color),
} satisfies Record<string, (land: TerrainHandle, shape: Shape, color: string) => unknown>

function download({ data, width, height }: Awaited<ReturnType<TerrainHandle['toImage']>>, name: string) {
  const canvas = Object.assign(document.createElement('canvas'), { width, height })
  canvas.getContext('2d')!.putImageData(new ImageData(data, width, height), 0, 0)
  Object.assign(document.createElement('a'), { href: canvas.toDataURL(), download: name }).click()
}

export function LevelEditor({ radius }: { radius: number }) {
  const land = useRef<TerrainHandle>(null)
  const stroke = useRef<Vector3>(null)
  const [files, setFiles] = useState<{ src: Terrain; art: Pixels }>()
  const [brush, setBrush] = useState<keyof typeof BRUSHES>('Add soil')
  const [color, setColor] = useState('#ff5fa2')
  const [history, setHistory] = useState<Snapshot[]>([])
  const [problem, setProblem] = useState<string>()
  const [message, setMessage] = useState('Drag to draw. Export saves two PNG files; choose both to load them.')

  function draw(to: Vector3) {
    if (land.current) BRUSHES[brush](land.current, capsule(stroke.current ?? to, to, radius), color)
    stroke.current = to
  }
  function undo() {
    land.current!.restore(history.at(-1)!)
    setHistory(history.slice(0, -1))
  }
  async function save() {
    download(await land.current!.toImage(), 'level.png')
    download(land.current!.terrain.toMask(), 'level.mask.png')
  }
  async function load(input: HTMLInputElement) {
    const chosen = [...input.files!].sort((a, b) => Number(a.name.includes('mask')) - Number(b.name.includes('mask')))
    input.value = ''
    setProblem(undefined)
    try {
      const [art, mask] = await Promise.all(chosen.map(async (file) => decodePng(await file.arrayBuffer())))
      setFiles({ src: Terrain.fromImage(art, { mask }), art })
      setHistory([])
      setMessage(`Loaded ${chosen.map(({ name }) => name).join(' and ')}.`)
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
          <select aria-label="Brush" value={brush} onChange={(event) => setBrush(event.target.value as typeof brush)}>
            {Object.keys(BRUSHES).map((name) => (
              <option key={name}>{name}</option>
            ))}
          </select>
          {brush === 'Paint' && (
            <input type="color" aria-label="Paint" value={color} onChange={(event) => setColor(event.target.value)} />
          )}
          <button onClick={undo} disabled={history.length === 0}>
            Undo
          </button>
          <button onClick={save}>Export</button>
          <label className="button">
            Load
            <input type="file" accept=".png" multiple onChange={(event) => load(event.target)} />
          </label>
        </>
      }
    >
      <DestructibleTerrain
        ref={land}
        src={level({ seed: 2 })}
        {...files}
        width={32}
        paints={{ bricks: bricks() }}
        outlineWidth={2}
      />
      <Anywhere
        onPointerDown={({ point, target, pointerId }) => {
          ;(target as Element).setPointerCapture(pointerId)
          if (land.current) setHistory([...history, land.current.snapshot()])
          stroke.current = null
          draw(point)
        }}
        onPointerMove={({ point, buttons }) => stroke.current && buttons > 0 && draw(point)}
        onPointerUp={() => (stroke.current = null)}
      />
    </Stage>
  )
}
