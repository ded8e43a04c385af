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
import { Drag, Stage } from '../stage/Stage.js'
import { bricks, earth, ice, level } from '../stage/art.js'

const BRUSHES = {
  'Add soil': (land, shape) => land.fill(shape, { paint: 'earth' }),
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

export function LevelEditor({ radius = 0.6 }) {
  const land = useRef<TerrainHandle>(null)
  const [files, setFiles] = useState<{ src: Terrain; art: Pixels }>()
  const [brush, setBrush] = useState<keyof typeof BRUSHES>('Add soil')
  const [color, setColor] = useState('#ff5fa2')
  const [history, setHistory] = useState<Snapshot[]>([])
  const [problem, setProblem] = useState<string>()
  const [message, setMessage] = useState('Drag to draw. Export saves two PNG files; choose both to load them.')

  function draw(from: Vector3, to: Vector3, seconds: number) {
    if (!land.current) return
    if (seconds === 0) setHistory([...history, land.current.snapshot()])
    if (seconds === 0) setProblem(undefined)
    if (seconds === 0 || from !== to) BRUSHES[brush](land.current, capsule(from, to, radius), color)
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
    const chosen = [...input.files!]
    input.value = ''
    const read = async (file?: File) => file && decodePng(await file.arrayBuffer())
    const [picture, mask] = [false, true].map((isMask) => chosen.find(({ name }) => name.includes('mask') === isMask))
    try {
      // A mask that comes alone belongs to the picture that came before it.
      const art = (await read(picture)) ?? files?.art
      if (!art) return setProblem('This is only the mask. Load level.png with it.')
      setFiles({ src: Terrain.fromImage(art, { mask: await read(mask) }), art })
      setHistory([])
      setMessage(`Loaded ${chosen.map(({ name }) => name).join(' and ')}.`)
      setProblem(mask ? undefined : 'Without its mask, all this land is soil. Load level.mask.png too, if you have it.')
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
        width={files ? Math.min(32, (18 * files.art.width) / files.art.height) : 32}
        looks={{ ice: ice() }}
        paints={{ bricks: bricks(), earth: earth() }}
        outlineWidth={2}
      />
      <Drag onStroke={draw} />
    </Stage>
  )
}
