import { useMemo, useState } from 'react'
import { box, circle, DestructibleTerrain, Terrain } from 'react-destructible-terrain'
import { girder } from '../stage/art.js'
import { level } from '../stage/maps.js'
import { Stage } from '../stage/Stage.js'

/** Fights a battle and keeps a snapshot of every turn. Snapshots share all that a turn left alone. */
function record(turns: number) {
  const terrain = Terrain.fromImage(level())
  const snapshots = [terrain.snapshot()]
  for (let turn = 1; turn <= turns; turn++) {
    const hit = terrain.raycast([40 + ((turn * 367) % 944), 0], [0, 1])
    if (hit && turn % 7 === 0) terrain.fill(box(hit.point, 150, 18, turn), { paint: 'girder' })
    else if (hit) terrain.carve(circle(hit.point, 22 + ((turn * 13) % 24)))
    snapshots.push(terrain.snapshot())
  }
  return { terrain, snapshots }
}

function Replay({ turns }: { turns: number }) {
  const { terrain, snapshots } = useMemo(() => record(turns), [turns])
  const [turn, setTurn] = useState(turns)
  function scrub(to: number) {
    terrain.restore(snapshots[to])
    setTurn(to)
  }
  return (
    <Stage
      hint="Drag the slider through the battle."
      controls={
        <label>
          Turn {turn}
          <input type="range" max={turns} value={turn} onChange={(event) => scrub(event.target.valueAsNumber)} />
        </label>
      }
    >
      <DestructibleTerrain src={terrain} art={level()} paints={{ girder: girder() }} />
    </Stage>
  )
}

export function Timeline({ turns }: { turns: number }) {
  return <Replay key={turns} turns={turns} />
}
