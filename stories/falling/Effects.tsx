import { Canvas } from '@react-three/fiber'
import { Physics } from '@react-three/rapier'
import {
  DestructibleTerrain,
  ExplosionEffects,
  generateMap,
  useExplosion,
  type ExplosionEffectsProps,
} from 'react-destructible-terrain'

const map = generateMap({ seed: 8, width: 1024, height: 576, style: 'hills' })

function Land() {
  const explode = useExplosion({ radius: 2 })
  return (
    <DestructibleTerrain src={map} islands="detach" anchors={['bottom']} onClick={(event) => explode(event.point)} />
  )
}

const CAMERA = { left: -16, right: 16, top: 9, bottom: -9 }
const FRAME = { aspectRatio: 16 / 9, height: 'auto', maxWidth: 'max(480px, (100vh - 44px) * 16 / 9)', margin: 'auto' }
const BAR = { padding: '13px 12px', font: '14px/18px system-ui', color: '#fff', background: '#1d2740' }

export function Effects(props: ExplosionEffectsProps) {
  return (
    <div style={{ background: 'linear-gradient(#5d6fc0, #ffd2a0)' }}>
      <div style={BAR}>Click the grass, the soil or a tree. The dirt takes their colours.</div>
      <Canvas orthographic flat camera={CAMERA} style={FRAME}>
        <Physics>
          <Land />
        </Physics>
        <ExplosionEffects {...props} />
      </Canvas>
    </div>
  )
}
