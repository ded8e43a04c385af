// The pictures and toys that the stories share. In your app, image files and your own bodies take their place.
import type { ThreeElements } from '@react-three/fiber'
import {
  BallCollider,
  CuboidCollider,
  RigidBody,
  useAfterPhysicsStep,
  type RapierRigidBody,
  type RigidBodyProps,
} from '@react-three/rapier'
import { useEffect, useMemo, useRef } from 'react'
import { generateMap, planar, type GenerateOptions, type Look } from 'react-destructible-terrain'
import { SRGBColorSpace, Texture } from 'three'

const maps = new Map<string, ReturnType<typeof generateMap>>()

/** A generated map of 32 by 18 world units. The same options give the same object, so it can go straight into `src`. */
export function level(options: Partial<GenerateOptions> = {}) {
  const key = JSON.stringify(options)
  if (!maps.has(key)) maps.set(key, generateMap({ seed: 4, width: 1024, height: 576, style: 'hills', ...options }))
  return maps.get(key)!
}

/** Draws a picture once, the first time it is asked for. */
export function drawing(width: number, height: number, draw: (pen: CanvasRenderingContext2D) => void): () => ImageData {
  let picture: ImageData | undefined
  return () => {
    if (picture) return picture
    const pen = Object.assign(document.createElement('canvas'), { width, height }).getContext('2d')!
    pen.lineJoin = pen.lineCap = 'round'
    draw(pen)
    return (picture = pen.getImageData(0, 0, width, height))
  }
}

/** Fills an SVG path, and outlines it if given a second colour. */
export function shape(pen: CanvasRenderingContext2D, path: string, fill: string, stroke?: string, lineWidth = 3) {
  Object.assign(pen, { fillStyle: fill, strokeStyle: stroke, lineWidth })
  pen.fill(new Path2D(path))
  if (stroke) pen.stroke(new Path2D(path))
}

/** The SVG path of a circle. */
export const disc = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`

export const girder = drawing(48, 24, (pen) => {
  shape(pen, 'M0 0h48v24H0z', '#8f2f24')
  shape(pen, 'M0 21L24 3L48 21', 'transparent', '#e2604a', 5)
  shape(pen, 'M0 0h48v5H0zM0 19h48v5H0z', '#d4503c')
  shape(pen, 'M0 0h48v1.5H0z', '#f59a80')
  shape(pen, 'M0 22.5h48v2H0z', '#5e1d17')
})

export const bricks = drawing(64, 32, (pen) => {
  shape(pen, 'M0 0h64v32H0z', '#5d4a45')
  const colors = ['#c0694b', '#ad5a41', '#b9624a', '#c97655', '#b9624a']
  ;[
    [0, 0],
    [32, 0],
    [-16, 16],
    [16, 16],
    [48, 16],
  ].forEach(([x, y], i) => {
    shape(pen, `M${x + 1} ${y + 1}h30v14h-30z`, colors[i])
    shape(pen, `M${x + 1} ${y + 1}h30v2h-30z`, '#ffffff30')
  })
})

export const stones = drawing(64, 48, (pen) => {
  shape(pen, 'M0 0h64v48H0z', '#454a57')
  const blocks = [
    [0, 0, 36],
    [36, 0, 28],
    [-12, 24, 30],
    [18, 24, 34],
    [52, 24, 30],
  ]
  blocks.forEach(([x, y, width], i) => {
    shape(
      pen,
      `M${x + 4} ${y + 4}h${width - 8}v16h${8 - width}z`,
      i % 2 ? '#7a808f' : '#6b7180',
      i % 2 ? '#7a808f' : '#6b7180',
      5,
    )
    shape(pen, `M${x + 5} ${y + 4}h${width - 12}`, 'transparent', '#ffffff38', 2)
  })
})

export const crate = drawing(64, 64, (pen) => {
  shape(pen, 'M2 2h60v60H2z', '#b9813f', '#5d3a17', 4)
  shape(pen, 'M12 12h40v40H12z', '#9c6831', '#6e461d')
  shape(pen, 'M12 45L45 12h7v7L19 52h-7z', '#cf9850', '#6e461d', 2)
})

export const ball = drawing(64, 64, (pen) => {
  shape(pen, disc(32, 32, 30), '#fff6e8')
  shape(pen, 'M32 32V2a30 30 0 0 1 30 30zM32 32v30A30 30 0 0 1 2 32z', '#ef4f45')
  shape(pen, disc(32, 32, 30), 'transparent', '#5e2320')
})

export const bomb = drawing(64, 64, (pen) => {
  shape(pen, disc(32, 32, 29), '#343a4c', '#151824', 4)
  shape(pen, disc(22, 21, 8), '#7d88a6')
})

/** A round creature that looks to the right. */
export const critter = (body: string, dark: string) =>
  drawing(96, 96, (pen) => {
    shape(pen, 'M22 88a12 7 0 0 1 24 0v3H22zM52 88a12 7 0 0 1 26 0v3H52z', dark, '#20222e')
    shape(pen, disc(48, 48, 38), body, '#20222e', 4)
    shape(pen, 'M22 68q26 -12 52 2q-24 26 -52 -2z', '#ffffff50')
    shape(pen, 'M8 35Q16 4 48 4t40 28q-40 -10 -80 3z', dark, '#20222e', 4)
    shape(pen, disc(50, 45, 11) + disc(72, 44, 9.5), '#fff', '#20222e', 2.5)
    shape(pen, disc(54, 46, 4.5) + disc(75, 45, 4), '#20222e')
    shape(pen, 'M53 64q8 5 15 -1', 'transparent', '#20222e')
  })

export const earth = drawing(128, 128, (pen) => {
  shape(pen, 'M0 0h128v128H0z', '#96653b')
  for (let i = 0; i < 40; i++)
    shape(pen, disc(6 + ((i * 47) % 116), 6 + ((i * i * 13 + i * 7) % 116), 1 + (i % 4)), i % 3 ? '#845632' : '#b07d50')
})

const frost = drawing(64, 64, (pen) => {
  shape(pen, 'M0 0h64v64H0z', '#8fe3f0')
  shape(pen, 'M0 64L64 0h14L14 64zM0 14V0h14zM0 40L40 0h4L0 44zM40 64L64 40v4L44 64z', '#d8fbff')
})

/** It stands out from the sky, and keeps its colour where it is broken. */
export const ice = (): Look => ({ texture: frost(), topping: { color: '#fff', width: 4 }, outlineColor: '#2f8fc0' })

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

/** A body that starts again when it has fallen out of the world. */
function Toy(props: RigidBodyProps) {
  const ref = useRef<RapierRigidBody>(null)
  const start = useRef<{ x: number; y: number; z: number }>(null)
  useAfterPhysicsStep(() => {
    const body = ref.current
    if (!body) return
    start.current ??= body.translation()
    if (body.translation().y > -20) return
    body.setTranslation(start.current, true)
    body.setLinvel({ x: 0, y: 0, z: 0 }, true)
  })
  return <RigidBody ref={ref} {...planar} colliders={false} ccd {...props} />
}

export function Ball(props: RigidBodyProps) {
  return (
    <Toy restitution={0.4} {...props}>
      <BallCollider args={[0.4]} />
      <Sprite image={ball()} width={0.82} />
    </Toy>
  )
}

export function Crate(props: RigidBodyProps) {
  return (
    <Toy {...props}>
      <CuboidCollider args={[0.45, 0.45, 0.45]} />
      <Sprite image={crate()} width={0.92} />
    </Toy>
  )
}

/** A row of balls and crates, dropped from the sky. */
export function Toys({ count = 10, span = 24, y = 8 }) {
  return Array.from({ length: count }, (_, i) => {
    const Kind = i % 2 ? Ball : Crate
    return <Kind key={i} position={[span * ((i + 0.5) / count - 0.5), y + (i % 3) * 0.4, 0]} />
  })
}
