import { Physics } from '@react-three/rapier'
import { useMemo } from 'react'
import { DestructibleTerrain, ExplosionEffects, fieldTerrain, noise, useExplosion } from 'react-destructible-terrain'
import { Stage } from '../stage/Stage.js'
import { strata } from '../stage/strata.js'

interface Props {
  seed: number
  hills: number
  overhangs: number
  caves: number
  ore: number
}

function makeLand({ seed, hills, overhangs, caves, ore }: Props) {
  const [height, warp, holes, veins] = [1, 2, 3, 4].map((i) => noise(`${seed}/${i}`, { octaves: 2 }))
  const depth = (x: number, y: number) => y - 270 - hills * height(x / 640) - overhangs * warp(x / 260, y / 150)
  return fieldTerrain(depth, {
    width: 1536,
    height: 864,
    // Caves thin out towards the surface.
    caves: (x, y) => holes(x / 420, y / 200) + caves - 1 - Math.max(0, 1 - depth(x, y) / 130),
    veins: {
      sandstone: (x, y) => depth(x, y) - 110 - 25 * veins(x / 120),
      stone: (x, y) => y - 520 - 50 * height(x / 260, 5),
      basalt: (x, y) => y - 760 - 40 * height(x / 160, 9),
      gold: (x, y) => Math.min(veins(x / 150, y / 100) + ore - 1, (y - 420) / 200),
    },
    materials: { sandstone: {}, stone: {}, basalt: {}, gold: {} },
    islands: 'detach',
  })
}

function Land({ seed, hills, overhangs, caves, ore }: Props) {
  const terrain = useMemo(() => makeLand({ seed, hills, overhangs, caves, ore }), [seed, hills, overhangs, caves, ore])
  const explode = useExplosion({ radius: 1.2 })
  return (
    <DestructibleTerrain
      src={terrain}
      width={32}
      looks={strata()}
      backdrop="#221922"
      outlineWidth={3}
      onClick={({ point }) => explode(point)}
    />
  )
}

export function FromAFunction({ seed = 4, hills = 130, overhangs = 50, caves = 0.75, ore = 0.5 }) {
  return (
    <Stage hint="Move the sliders to reshape the land, and click to dig.">
      <Physics>
        <Land {...{ seed, hills, overhangs, caves, ore }} />
        <ExplosionEffects />
      </Physics>
    </Stage>
  )
}
