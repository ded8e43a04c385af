import { createRef } from 'react'
import { box, circle, DestructibleTerrain, Terrain } from 'react-destructible-terrain'
import { ExtrudeGeometry, Path, Raycaster, Shape, Vector2, Vector3 } from 'three'
import { expect, test } from 'vitest'
import { mapBlob } from '../support/browserMaps.js'
import { differences, flatLand, mount, watchCalls } from '../support/mount.jsx'
import { areaOf, depthInRings } from '../support/oracle.js'
import { AIR, plain, RED, SOIL } from '../support/picture.jsx'
import { in3D, mismatches } from '../support/scene3D.jsx'
import { isWebGL } from '../support/renderers.js'
import { blastOn, imageOf, randomFrom, rectangle, silhouette } from '../support/scenes.js'

/** The same land as three's own ExtrudeGeometry of its outlines. */
function extrudedOutlines(land, depth) {
  const rings = land.terrain.outlines()
  const points = (ring) => ring.map((point) => new Vector2().copy(land.toWorld(point)))
  const outers = rings.filter((ring) => areaOf([ring]) > 0).sort((a, b) => areaOf([a]) - areaOf([b]))
  const shapes = outers.map((ring) => new Shape(points(ring)))
  for (const hole of rings.filter((ring) => areaOf([ring]) < 0)) {
    const around = (outer) => areaOf([outer]) > -areaOf([hole]) && depthInRings([outer], hole[0]) >= 0
    shapes[outers.findIndex(around)].holes.push(new Path(points(hole)))
  }
  return new ExtrudeGeometry(shapes, { depth, bevelEnabled: false }).translate(0, 0, -depth / 2)
}

test("a lit slab's silhouette and shadow match ExtrudeGeometry from three angles, before and after 200 blasts", async (context) => {
  const src = await mapBlob(context, 'Lonely_Island.map.png')
  const [land, reference] = [createRef(), createRef()]
  const app = await in3D(
    <>
      <DestructibleTerrain ref={land} src={src} width={20} extrude={1.5} lit castShadow />
      <mesh ref={reference} castShadow>
        <meshBasicMaterial color="red" />
      </mesh>
      <directionalLight castShadow position={[3, 4, 12]} intensity={Math.PI} shadow-mapSize={[1024, 1024]}>
        <orthographicCamera attach="shadow-camera" args={[-13, 13, 13, -13, 1, 40]} />
      </directionalLight>
      <mesh name="screen" receiveShadow position-z={-5}>
        <planeGeometry args={[80, 80]} />
        <meshLambertMaterial color="blue" />
      </mesh>
    </>,
    { width: 480, height: 300 },
  )
  const screen = app.get().scene.getObjectByName('screen')
  const random = randomFrom(1)
  for (const blasts of [0, 200]) {
    for (let i = 0; i < blasts; i++) {
      land.current.terrain.carve({ ...blastOn(land.current.terrain, random), radius: random(8, 30) })
      if (i % 20 === 0) land.current.flush()
    }
    reference.current.geometry = extrudedOutlines(land.current, 1.5)
    for (const eye of [
      [0, 0, 18],
      [12, 7, 12],
      [-14, -4, 8],
    ]) {
      app.lookFrom(eye)
      for (const withScreen of [false, true]) {
        screen.visible = withScreen
        const [ours, theirs] = [land.current.object, reference.current].map((shown, i, both) => {
          both.forEach((object) => (object.visible = object === shown))
          return app.shot()
        })
        // With the screen, all that is not sunlit screen is the slab or its shadow.
        const covered = ([red, green, blue, alpha]) => (withScreen ? !(blue > 170 && red + green === 0) : alpha > 0)
        const { wrong, count } = mismatches(ours, theirs, covered, 2)
        expect([wrong, count > 3000], `${blasts} blasts, from ${eye}`).toEqual([[], true])
      }
    }
  }
})

test('no crack shows between the faces and the walls, or along seams, from any side (seed 1)', async () => {
  const terrain = Terrain.fromPolygons([rectangle(0, 0, 640, 640)], { width: 640, height: 640 })
  const random = randomFrom(1)
  for (let i = 0; i < 40; i++) terrain.carve(circle([random(0, 640), random(0, 640)], random(3, 9)))
  const app = await in3D(<DestructibleTerrain src={terrain} extrude={4} />)
  // The holes are too narrow to see through at these angles.
  for (const eye of [
    [3, 2, 5],
    [-2, -3, 4.5],
    [2.5, -2, -5],
  ]) {
    app.lookFrom(eye, 20)
    expect(app.shot().data.filter((value, i) => i % 4 === 3 && value < 255)).toHaveLength(0)
  }
})

test.for([
  ['the art at the edge', {}, [0, 200, 0, 255]],
  ['a colour', { sides: '#00f' }, [0, 0, 255, 255]],
  ['a picture', { sides: imageOf(8, 8, () => [9, 90, 190, 255]) }, [9, 90, 190, 255]],
])('walls show %s, those of a carve outlineColor, and those of debris the same', async ([, props, color]) => {
  const src = imageOf(320, 240, (x, y) => (y < 120 ? AIR : y < 126 ? [0, 200, 0, 255] : SOIL))
  const land = createRef()
  const terrain = (
    <DestructibleTerrain
      ref={land}
      src={src}
      extrude={2}
      islands="detach"
      anchors={['left']}
      outlineColor="red"
      outlineWidth={0}
      {...props}
    />
  )
  const app = await in3D(terrain, { physics: { paused: true } })
  land.current.carve(circle([-2, 0], 1))
  land.current.carve(box([1, 0], 0.3, 20))
  app.lookFrom([0, 7, 7])
  const shot = app.shot()
  expect(
    [
      [-4, 0, 0],
      [-2, -1, 0],
      [-4, -2, 1],
      [3, 0, 0],
      [3, -2, 1],
      [-4, 0, -1.3],
    ].map(shot.seen),
  ).toEqual([color, RED, SOIL, color, SOIL, AIR])
})

test("normals are smooth round a crater, also across a seam, and sharp at a box's corners", async () => {
  const terrain = flatLand()
  terrain.carve(circle([256, 160], 40))
  terrain.carve(box([450, 160], 60, 60))
  const app = await in3D(<DestructibleTerrain src={terrain} extrude={1} />)
  app.frame()
  const seen = { crater: 0, box: 0 }
  app.get().scene.traverse(({ geometry, position: corner }) => {
    const { position, normal } = geometry?.attributes ?? {}
    for (let i = 0; i < (position?.count ?? 0); i++) {
      const [x, y, across, down] = [
        corner.x + position.getX(i),
        corner.y + position.getY(i),
        normal.getX(i),
        normal.getY(i),
      ]
      if (normal.getZ(i) !== 0 || y < 161) continue
      if (Math.hypot(x - 256, y - 160) < 41 && ++seen.crater)
        expect(Math.hypot(across - (256 - x) / 40, down - (160 - y) / 40)).toBeLessThan(0.04)
      if (Math.abs(x - 450) === 30 && y === 190 && ++seen.box) expect(Math.abs(across) + Math.abs(down)).toBe(1)
    }
  })
  expect([seen.crater > 100, seen.box]).toEqual([true, 12])
})

test('pointer rays hit what is seen: faces, walls, and nothing through a hole (seed 1)', async () => {
  const land = createRef()
  const app = await in3D(
    <DestructibleTerrain ref={land} src={plain} extrude={2} rotation-z={0.2} position={[0, 1, 0.5]} />,
  )
  land.current.carve(circle([0, -0.5], 1))
  const random = randomFrom(1)
  const reference = app.get().scene.getObjectByProperty('isMesh', true)
  const raycaster = new Raycaster()
  const kinds = { face: 0, wall: 0, miss: 0 }
  app.frame()
  for (let i = 0; i < 800; i++) {
    const from = new Vector3().setFromSphericalCoords(12, random(0, Math.PI), random(0, 7))
    raycaster.set(from, new Vector3(random(-5, 5), random(-3, 2), 0.5).sub(from).normalize())
    const [[ours], triangles] = [raycaster.intersectObject(land.current.object), []]
    reference.constructor.prototype.raycast.call(reference, raycaster, triangles)
    const [theirs] = triangles.sort((a, b) => a.distance - b.distance)
    expect(ours?.distance).toEqual(theirs && expect.closeTo(theirs.distance, 3))
    kinds[ours ? (ours.normal.z ? 'face' : 'wall') : 'miss']++
  }
  expect(Math.min(...Object.values(kinds))).toBeGreaterThan(30)
})

test.runIf(isWebGL)(
  'a slab costs a draw call a tile, a blast uploads only its chunks, and an idle one does nothing',
  async () => {
    const land = createRef()
    const src = silhouette(1024, 512, (x, y) => y > 40)
    const app = await mount(<DestructibleTerrain ref={land} src={src} extrude={2} lit />, { zoom: 9, physics: false })
    const random = randomFrom(1)
    for (let i = 0; i < 150; i++) land.current.terrain.carve(circle([random(0, 1024), random(0, 512)], 12))
    app.frame()
    const { gl } = app.get()
    const [uploads, passes] = [[], []]
    watchCalls(
      gl.getContext(),
      'bufferSubData',
      (target, offset, data, from, count) => data instanceof Float32Array && uploads.push(count / data.length),
    )
    watchCalls(gl.getContext(), 'bufferData', () => uploads.push(1))
    watchCalls(gl, 'setRenderTarget', (target) => passes.push(target))
    app.frame(3)
    expect([gl.info.render.calls, uploads, passes]).toEqual([2, [], []])
    land.current.terrain.carve(circle([190, 190], 20))
    app.frame()
    expect(uploads).toEqual([expect.toSatisfy((share) => share < 0.15)])
  },
)

test('a slab depends on the land and not on its history, and its thickness can change', async () => {
  const terrain = flatLand()
  const scene = (key, extrude) => (
    <>
      <DestructibleTerrain key={key} src={terrain} extrude={extrude} lit={{ bevel: 6 }} backdrop />
      <directionalLight position={[2, 5, 4]} intensity={3} />
    </>
  )
  const app = await in3D(scene('first', 1))
  app.lookFrom([4, 5, 11])
  const random = randomFrom(2)
  for (let i = 0; i < 40; i++) {
    terrain[i % 4 ? 'carve' : 'fill'](
      i % 3 ? circle([random(100, 540), random(140, 320)], 25) : box([256 + 32 * (i % 9), 224], 64, 64),
    )
    app.frame()
  }
  await app.render(scene('first', 3))
  const edited = app.shot()
  await app.render(scene('second', 3))
  expect(differences(edited, app.shot(), 1)).toBe(0)
})
