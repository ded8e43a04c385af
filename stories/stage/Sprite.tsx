import type { ThreeElements } from '@react-three/fiber'
import { SRGBColorSpace, Texture } from 'three'

const textures = new WeakMap<ImageData, Texture>()

function textureOf(image: ImageData): Texture {
  if (!textures.has(image))
    textures.set(image, Object.assign(new Texture(image), { colorSpace: SRGBColorSpace, needsUpdate: true }))
  return textures.get(image)!
}

/** A flat picture, `width` world units wide. */
export function Sprite({ image, width, ...mesh }: { image: ImageData; width: number } & ThreeElements['mesh']) {
  return (
    <mesh position-z={0.1} {...mesh}>
      <planeGeometry args={[width, (width * image.height) / image.width]} />
      <meshBasicMaterial map={textureOf(image)} transparent depthWrite={false} />
    </mesh>
  )
}
