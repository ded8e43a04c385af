import type { ThreeElements } from '@react-three/fiber'
import { useEffect, useMemo } from 'react'
import { SRGBColorSpace, Texture } from 'three'

/** A flat picture, `width` world units wide. */
export function Sprite({ image, width, ...mesh }: { image: ImageData; width: number } & ThreeElements['mesh']) {
  const texture = useMemo(
    () => Object.assign(new Texture(image), { colorSpace: SRGBColorSpace, needsUpdate: true }),
    [image],
  )
  useEffect(() => () => texture.dispose(), [texture])
  return (
    <mesh position={[0, 0, 0.1]} {...mesh}>
      <planeGeometry args={[width, (width * image.height) / image.width]} />
      <meshBasicMaterial map={texture} transparent depthWrite={false} />
    </mesh>
  )
}
