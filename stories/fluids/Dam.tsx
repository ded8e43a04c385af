import { useThree } from '@react-three/fiber'
import { CuboidCollider, Physics, RigidBody } from '@react-three/rapier'
import { useLayoutEffect, useState } from 'react'
import {
  box,
  DestructibleTerrain,
  ExplosionEffects,
  planar,
  TerrainFluids,
  useExplosion,
  type TerrainHandle,
} from 'react-destructible-terrain'
import { Shape } from 'three'
import { Anywhere, Stage } from '../stage/Stage.js'

/** A valley with a stone dam across it, 1024 by 576 px. */
function drawValley() {
  const pen = Object.assign(document.createElement('canvas'), { width: 1024, height: 576 }).getContext('2d')!
  const dam = new Path2D('M424 196h52v14h-6q6 170 56 280H414q14 -140 16 -280h-6z')
  pen.fillStyle = '#8d8f9c'
  pen.fill(dam)
  pen.globalCompositeOperation = 'source-atop'
  for (let row = 0; row < 20; row++) {
    for (let x = 400 - (row % 2) * 14; x < 540; x += 28) {
      pen.fillStyle = ['#c9c8cc', '#bcbcc4', '#d3d0cf'][(x + row) % 3]
      pen.fillRect(x, 196 + 15 * row, 26, 13)
    }
  }
  const surface =
    'M-200 170H0C60 170 70 250 110 340S260 440 420 440S600 500 720 500S880 480 930 400S1000 330 1033 330H1200'
  const ground = new Path2D(`${surface}V600H-200z`)
  pen.globalCompositeOperation = 'source-over'
  pen.fillStyle = '#7b5233'
  pen.fill(ground)
  pen.clip(ground)
  for (const [color, width] of [
    ['#86593a', 260],
    ['#966540', 130],
    ['#3f7d32', 26],
    ['#69b843', 18],
  ] as const) {
    Object.assign(pen, { strokeStyle: color, lineWidth: width })
    pen.stroke(new Path2D(surface))
  }
  return pen.getImageData(0, 0, 1024, 576)
}

const valley = drawValley()

function fillLake(land: TerrainHandle) {
  land.fluids?.pour(box([-9, -3], 14, 10))
}

function Land({ radius, extrude }: { radius: number; extrude: number }) {
  const explode = useExplosion({ radius, knockback: 5 })
  return (
    <>
      <DestructibleTerrain src={valley} islands="detach" extrude={extrude} lit={extrude > 0} onReady={fillLake}>
        <TerrainFluids />
      </DestructibleTerrain>
      {/* On the slab's face, which is where the crater is seen. */}
      <Anywhere position-z={extrude / 2} onClick={({ point }) => explode(point)} />
    </>
  )
}

const outline = (...points: number[][]) => {
  const shape = new Shape().moveTo(points[0][0], points[0][1])
  for (const [x, y] of points) shape.lineTo(x, y)
  return shape
}
const hull = outline([-1.3, 0.3], [-0.9, -0.3], [0.8, -0.3], [1.4, 0.3])
const sails = [outline([0.08, 0.5], [1.1, 0.5], [0.08, 2]), outline([-0.08, 0.5], [-0.08, 1.7], [-0.8, 0.5])]

/** It floats because its collider's density is less than the water's, which is 1. */
function Boat({ x, color }: { x: number; color: string }) {
  return (
    <RigidBody {...planar} colliders={false} position={[x, 2.2, 0]}>
      <CuboidCollider args={[1.1, 0.3, 0.4]} density={0.35} />
      <mesh position-z={-0.4}>
        <extrudeGeometry args={[hull, { depth: 0.8, bevelEnabled: false }]} />
        <meshLambertMaterial color={color} />
      </mesh>
      <mesh position-y={1.15}>
        <boxGeometry args={[0.08, 1.8, 0.08]} />
        <meshLambertMaterial color="#5d3a17" />
      </mesh>
      <mesh>
        <shapeGeometry args={[sails]} />
        <meshLambertMaterial color="#fffaf0" />
      </mesh>
    </RigidBody>
  )
}

function Crate({ x, y, density }: { x: number; y: number; density: number }) {
  const [frame, boards] = density > 1 ? ['#3d4354', '#737b91'] : ['#7a4d20', '#d09a52']
  return (
    <RigidBody {...planar} colliders={false} position={[x, y, 0]} ccd>
      <CuboidCollider args={[0.5, 0.4, 0.4]} density={density} />
      <mesh>
        <boxGeometry args={[1, 0.8, 0.8]} />
        <meshLambertMaterial color={frame} />
      </mesh>
      <mesh>
        <boxGeometry args={[0.8, 0.6, 0.84]} />
        <meshLambertMaterial color={boards} />
      </mesh>
    </RigidBody>
  )
}

/** Keeps the valley in view: straight on when it is flat, and from above when it has thickness. */
function View({ tilted }: { tilted: boolean }) {
  const { size, get } = useThree()
  useLayoutEffect(() => {
    const { camera } = get()
    camera.zoom = Math.min(size.width / 32, size.height / 18) * (tilted ? 0.94 : 1)
    const y = tilted ? -1 : (size.height / camera.zoom - 18) / 2
    camera.position.set(tilted ? 7 : 0, tilted ? 10 : y, 30)
    camera.lookAt(0, y, 0)
    camera.updateProjectionMatrix()
  }, [size, get, tilted])
  return null
}

export function Dam({ radius = 1.4, extrude = 0 }) {
  const [round, setRound] = useState(0)
  return (
    <Stage
      hint="Click the dam to blast a hole in it, or the lake to make a splash."
      controls={<button onClick={() => setRound(round + 1)}>Rebuild</button>}
    >
      <View tilted={extrude > 0} />
      <ambientLight intensity={1.7} />
      <directionalLight position={[-4, 10, 9]} intensity={2} />
      <Physics key={round}>
        <Land radius={radius} extrude={extrude} />
        <Boat x={-10.5} color="#d9483b" />
        <Boat x={-5} color="#f2b632" />
        <Crate x={-8} y={5} density={0.5} />
        <Crate x={-7} y={7} density={2.5} />
        {[4, 5.1, 9].map((x) => (
          <Crate key={x} x={x} y={-5.5} density={0.4} />
        ))}
        <ExplosionEffects />
      </Physics>
    </Stage>
  )
}
