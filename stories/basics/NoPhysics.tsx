import { useRef, useState } from 'react'
import { DestructibleTerrain, type TerrainHandle } from 'react-destructible-terrain'
import { Vector3 } from 'three'
import { Anywhere } from '../stage/Anywhere.js'
import { bomb } from '../stage/art.js'
import { level } from '../stage/maps.js'
import { Sprite } from '../stage/Sprite.js'
import { Stage } from '../stage/Stage.js'

const TURRET = new Vector3(-9, 6, 0)

/** There is no `<Physics>` here. The laser is a query on the land itself. */
export function NoPhysics({ radius }: { radius: number }) {
  const land = useRef<TerrainHandle>(null)
  const [end, setEnd] = useState(TURRET)

  function aimAt(target: Vector3) {
    const direction = target.clone().sub(TURRET)
    const hit = direction.lengthSq() > 0 ? land.current?.raycast(TURRET, direction)?.point : undefined
    setEnd(hit ?? direction.setLength(60).add(TURRET))
    return hit
  }

  return (
    <Stage hint="Point to aim the laser, and click to burn." sky="night">
      <DestructibleTerrain
        ref={land}
        src={level({ seed: 5, theme: 'alien' })}
        outlineColor="#ff7ad9"
        onReady={() => aimAt(new Vector3(0, -2, 0))}
      />
      <Anywhere
        onPointerMove={({ point }) => aimAt(point)}
        onClick={({ point }) => {
          // A finger does not point before it taps.
          const hit = aimAt(point)
          if (hit) land.current?.explode(hit, { radius })
          aimAt(point)
        }}
      />
      <mesh
        position={TURRET.clone().lerp(end, 0.5)}
        rotation-z={Math.atan2(end.y - TURRET.y, end.x - TURRET.x)}
        scale-x={TURRET.distanceTo(end)}
      >
        <planeGeometry args={[1, 0.09]} />
        <meshBasicMaterial color="#ff5fc8" />
      </mesh>
      <Sprite image={bomb()} width={1} position={TURRET} />
    </Stage>
  )
}
