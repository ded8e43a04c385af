import { Physics } from '@react-three/rapier'
import { useState } from 'react'
import { DestructibleTerrain, Terrain, useExplosion } from 'react-destructible-terrain'
import { bricks, Toys } from '../stage/art.js'
import { Stage } from '../stage/Stage.js'

const battlements = (left: number, top: number, count: number) =>
  Array.from({ length: count }, (_, i) => left + 64 * i).flatMap((x) => [
    [x, top + 32],
    [x, top],
    [x + 32, top],
    [x + 32, top + 32],
  ])

const arch = (x: number, y: number, radius: number, bottom: number) => [
  [x + radius, bottom],
  ...Array.from({ length: 17 }, (_, i) => [
    x + radius * Math.cos((i * Math.PI) / 16),
    y - radius * Math.sin((i * Math.PI) / 16),
  ]),
  [x - radius, bottom],
]

function castle() {
  const walls = [
    [0, 576],
    [0, 512],
    [128, 512],
    ...battlements(128, 160, 3),
    [288, 320],
    ...battlements(336, 288, 6),
    [736, 320],
    ...battlements(736, 160, 3),
    [896, 512],
    [1024, 512],
    [1024, 576],
  ]
  return Terrain.fromPolygons([walls, arch(512, 440, 64, 512), arch(208, 270, 22, 320), arch(816, 270, 22, 320)], {
    width: 1024,
    height: 576,
    islands: 'detach',
  })
}

interface Props {
  backdrop: 'darkened art' | 'colour' | 'none'
}

function Castle({ backdrop }: Props) {
  const [terrain] = useState(castle)
  const explode = useExplosion({ radius: 1.4 })
  return (
    <DestructibleTerrain
      src={terrain}
      art={bricks()}
      backdrop={backdrop === 'colour' ? '#2d2438' : backdrop !== 'none'}
      onClick={(event) => explode(event.point)}
    />
  )
}

export function Polygons({ backdrop = 'darkened art' }: Partial<Props>) {
  return (
    <Stage hint="This castle is four outlines and one small brick picture. Click it." sky="dusk">
      <Physics>
        <Castle backdrop={backdrop} />
        <Toys count={7} span={22} />
      </Physics>
    </Stage>
  )
}
