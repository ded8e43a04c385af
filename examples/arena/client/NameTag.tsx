import { useEffect, useMemo } from 'react'
import { CanvasTexture, SRGBColorSpace } from 'three'

function draw(name: string) {
  const pen = Object.assign(document.createElement('canvas'), { width: 320, height: 56 }).getContext('2d')!
  Object.assign(pen, { font: 'bold 38px system-ui', textAlign: 'center', lineJoin: 'round', lineWidth: 9 })
  Object.assign(pen, { strokeStyle: '#232946', fillStyle: '#fff' })
  pen.strokeText(name, 160, 40, 308)
  pen.fillText(name, 160, 40, 308)
  return Object.assign(new CanvasTexture(pen.canvas), { colorSpace: SRGBColorSpace })
}

export function NameTag({ name }: { name: string }) {
  const map = useMemo(() => draw(name), [name])
  useEffect(() => () => map.dispose(), [map])
  return (
    <mesh position={[0, 1.35, 0.05]}>
      <planeGeometry args={[4.8, 0.84]} />
      <meshBasicMaterial map={map} transparent depthWrite={false} />
    </mesh>
  )
}
