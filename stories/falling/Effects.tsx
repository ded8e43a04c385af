import {
  DestructibleTerrain,
  ExplosionEffects,
  useExplosion,
  type ExplosionEffectsProps,
} from 'react-destructible-terrain'
import { level } from '../stage/maps.js'
import { Stage } from '../stage/Stage.js'

function Land() {
  const explode = useExplosion({ radius: 2 })
  return <DestructibleTerrain src={level()} onClick={(event) => explode(event.point)} />
}

export function Effects(props: ExplosionEffectsProps) {
  return (
    <Stage hint="Click the grass, the soil or the tree. The dirt takes their colours." sky="dusk">
      <Land />
      <ExplosionEffects {...props} />
    </Stage>
  )
}
