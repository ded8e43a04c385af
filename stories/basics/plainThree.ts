import RAPIER from '@dimforge/rapier3d-compat'
import { TerrainWorld } from 'react-destructible-terrain/physics'
import { EffectsObject, generateMap, TerrainObject } from 'react-destructible-terrain/three'
import * as THREE from 'three'

function addBall(world: RAPIER.World, scene: THREE.Scene, x: number) {
  const planar = RAPIER.RigidBodyDesc.dynamic()
    .enabledTranslations(true, true, false)
    .enabledRotations(false, false, true)
  const body = world.createRigidBody(planar.setTranslation(x, 8, 0).setCcdEnabled(true))
  world.createCollider(RAPIER.ColliderDesc.ball(0.4).setRestitution(0.4), body)
  const mesh = new THREE.Mesh(new THREE.CircleGeometry(0.41), new THREE.MeshBasicMaterial({ color: '#e8453c' }))
  scene.add(mesh)
  return { body, mesh }
}

/** Fills an element that is 16 by 9 with the game. Gives a function that ends it. */
export async function start(parent: HTMLElement) {
  await RAPIER.init()
  const game = new TerrainWorld(RAPIER, new RAPIER.World({ x: 0, y: -9.81, z: 0 }))
  // In your game this can be the URL of an image with a transparent sky.
  const map = generateMap({ seed: 4, width: 1024, height: 576, style: 'hills' })
  const land = await TerrainObject.load(map, { width: 32, islands: 'detach', game })
  const effects = new EffectsObject({ shake: true })
  effects.watch(land)

  const scene = new THREE.Scene().add(land, effects)
  const balls = [-11, -6, -1, 4, 9].map((x) => addBall(game.world, scene, x))
  const camera = new THREE.OrthographicCamera(-16, 16, 9, -9, 1, 30)
  camera.position.z = 20
  const renderer = new THREE.WebGLRenderer({ alpha: true, antialias: true })
  const canvas = parent.appendChild(renderer.domElement)
  renderer.setSize(parent.clientWidth * devicePixelRatio, (parent.clientWidth * devicePixelRatio * 9) / 16, false)
  canvas.style.cssText = 'display: block; width: 100%'

  const raycaster = new THREE.Raycaster()
  canvas.onclick = ({ offsetX, offsetY }) => {
    const pointer = new THREE.Vector2((2 * offsetX) / canvas.clientWidth - 1, 1 - (2 * offsetY) / canvas.clientHeight)
    raycaster.setFromCamera(pointer, camera)
    const [hit] = raycaster.intersectObject(land)
    if (hit) land.handle.explode(hit.point, { radius: 1.6 })
  }

  let last: number | undefined
  renderer.setAnimationLoop((now) => {
    const seconds = (now - (last ?? now)) / 1000
    last = now
    game.advance(seconds)
    for (const { body, mesh } of balls) mesh.position.copy(body.translation()).setZ(0.1)
    land.update(renderer, camera)
    effects.update(seconds)
    renderer.render(scene, camera)
  })

  return () => {
    renderer.setAnimationLoop(null)
    for (const each of [effects, land, game, renderer]) each.dispose()
    game.world.free()
    canvas.remove()
  }
}
