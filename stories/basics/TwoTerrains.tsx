import { Physics } from '@react-three/rapier'
import { DestructibleTerrain, useExplosion } from 'react-destructible-terrain'
import { Anywhere } from '../stage/Anywhere.js'
import { level } from '../stage/maps.js'
import { Stage } from '../stage/Stage.js'
import { Toys } from '../stage/toys.js'

interface Props {
  target: 'both' | 'meadow' | 'snow'
}

function Trigger({ target }: Props) {
  const explode = useExplosion({ radius: 2, terrain: target === 'both' ? undefined : target })
  return <Anywhere onClick={(event) => explode(event.point)} />
}

export function TwoTerrains({ target }: Props) {
  return (
    <Stage
      hint={`Click where the islands meet: the blast digs into ${target === 'both' ? 'both' : `the ${target} alone`}.`}
    >
      <Physics>
        <DestructibleTerrain name="meadow" src={level({ seed: 1, width: 560, style: 'islands' })} position-x={-7.6} />
        <DestructibleTerrain
          name="snow"
          src={level({ seed: 7, width: 560, style: 'islands', theme: 'snow' })}
          position-x={7.6}
          outlineColor="#2b3350"
        />
        <Trigger target={target} />
        <Toys count={8} />
      </Physics>
    </Stage>
  )
}
