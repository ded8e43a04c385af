import { Canvas } from '@react-three/fiber'
import { useRef, useState } from 'react'
import { DestructibleTerrain, generateMap, type TerrainHandle } from 'react-destructible-terrain'
import { Vector3 } from 'three'

const map = generateMap({ seed: 5, theme: 'alien', width: 1024, height: 576, style: 'hills', plants: false })

const TURRET = new Vector3(-9, 6, 0)

const CAMERA = { left: -16, right: 16, top: 9, bottom: -9 }
const FRAME = { aspectRatio: 16 / 9, height: 'auto', maxWidth: 'max(480px, (100vh - 44px) * 16 / 9)', margin: 'auto' }
const BAR = { padding: '13px 12px', font: '14px/18px system-ui', color: '#fff', background: '#1d2740' }

/** There is no `<Physics>` here. The laser is a query on the land itself. */
export function NoPhysics({ radius = 1 }) {
  const land = useRef<TerrainHandle>(null)
  const [end, setEnd] = useState(TURRET)

  function aimAt(target: Vector3) {
    const direction = target.clone().sub(TURRET)
    const hit = direction.lengthSq() > 0 ? land.current?.raycast(TURRET, direction)?.point : undefined
    setEnd(hit ?? direction.setLength(60).add(TURRET))
    return hit
  }
  function burn(target: Vector3) {
    // A finger does not point before it taps.
    const hit = aimAt(target)
    if (hit) land.current?.explode(hit, { radius })
    aimAt(target)
  }

  return (
    <div style={{ background: 'linear-gradient(#121735, #33407a)' }}>
      <div style={BAR}>Point to aim the laser, and click to burn.</div>
      <Canvas orthographic flat camera={CAMERA} style={FRAME}>
        <DestructibleTerrain
          ref={land}
          src={map}
          outlineColor="#ff7ad9"
          backdrop
          onReady={() => aimAt(new Vector3(0, -2, 0))}
        />
        {/* A terrain lets the pointer through in the air, and this catches it. */}
        <mesh visible={false} onPointerMove={({ point }) => aimAt(point)} onClick={({ point }) => burn(point)}>
          <planeGeometry args={[32, 18]} />
        </mesh>
        <mesh
          position={TURRET.clone().lerp(end, 0.5).setZ(0.1)}
          rotation-z={Math.atan2(end.y - TURRET.y, end.x - TURRET.x)}
          scale-x={TURRET.distanceTo(end)}
        >
          <planeGeometry args={[1, 0.09]} />
          <meshBasicMaterial color="#ff5fc8" />
        </mesh>
        <mesh position={[TURRET.x, TURRET.y, 0.2]}>
          <ringGeometry args={[0.15, 0.5, 6]} />
          <meshBasicMaterial color="#aab3cc" />
        </mesh>
      </Canvas>
    </div>
  )
}
