import { Canvas } from '@react-three/fiber'
import { Physics } from '@react-three/rapier'
import { DestructibleTerrain, generateMap, useExplosion } from 'react-destructible-terrain'

const meadow = generateMap({ seed: 1, width: 560, height: 576, style: 'islands' })
const snow = generateMap({ seed: 7, width: 560, height: 576, style: 'islands', theme: 'snow' })

type Target = 'both' | 'meadow' | 'snow'

/** Catches clicks anywhere. */
function Trigger({ target }: { target: Target }) {
  const explode = useExplosion({ radius: 2, terrain: target === 'both' ? undefined : target })
  return (
    <mesh visible={false} onClick={(event) => explode(event.point)}>
      <planeGeometry args={[32, 18]} />
    </mesh>
  )
}

const CAMERA = { left: -16, right: 16, top: 9, bottom: -9 }
const FRAME = { aspectRatio: 16 / 9, height: 'auto', maxWidth: 'max(480px, (100vh - 44px) * 16 / 9)', margin: 'auto' }
const BAR = { padding: '13px 12px', font: '14px/18px system-ui', color: '#fff', background: '#1d2740' }

export function TwoTerrains({ target = 'both' }: { target?: Target }) {
  return (
    <div style={{ background: 'linear-gradient(#58aef0, #dff3ff)' }}>
      <div style={BAR}>
        Click where the islands meet: the blast digs into {target === 'both' ? 'both' : `the ${target} alone`}.
      </div>
      <Canvas orthographic flat camera={CAMERA} style={FRAME}>
        <Physics>
          <DestructibleTerrain name="meadow" src={meadow} islands="detach" position-x={-7.2} />
          <DestructibleTerrain name="snow" src={snow} islands="detach" position-x={7.2} outlineColor="#2b3350" />
          <Trigger target={target} />
        </Physics>
      </Canvas>
    </div>
  )
}
