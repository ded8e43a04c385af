import { Physics } from '@react-three/rapier'
import { DestructibleTerrain, useExplosion, type DestructibleTerrainProps } from 'react-destructible-terrain'
import { level } from '../stage/maps.js'
import { Stage } from '../stage/Stage.js'
import { Toys } from '../stage/toys.js'

type Props = DestructibleTerrainProps & { radius: number; knockback: number }

function Land({ radius, knockback, ...terrain }: Props) {
  const explode = useExplosion({ radius, knockback })
  return <DestructibleTerrain src={level()} onClick={(event) => explode(event.point)} {...terrain} />
}

export function ClickToBlast(props: Props) {
  return (
    <Stage hint="Click the land.">
      <Physics>
        <Land {...props} />
        <Toys />
      </Physics>
    </Stage>
  )
}
