import type { Camera, Group, Object3D } from 'three'
import { finite, invalid, object } from '../core/arguments.js'
import { Emitter } from '../core/Emitter.js'
import { TerrainError } from '../core/errors.js'
import { memoize } from '../core/memoize.js'
import { centredMap } from '../core/space.js'
import { SHARE, type Shareable } from '../core/sync/host/source.js'
import { createSceneHandle } from '../scene/handle/createSceneHandle.js'
import { debrisOf } from '../scene/handle/debrisOf.js'
import { assemble, type Assembly } from '../scene/loading/assemble.js'
import { isPlaceholder } from '../scene/terrain/followed.js'
import { settingsOf } from '../scene/terrain/readProps.js'
import { SceneTerrain } from '../scene/terrain/SceneTerrain.js'
import { TerrainScene } from '../scene/TerrainScene.js'
import { extend } from '../sim/handle/createLandHandle.js'
import { listener } from '../sim/level/options.js'
import { SharedLevel } from '../sim/sharing/SharedLevel.js'
import type { GameEngine } from '../sim/world/GameEngine.js'
import { positionOf } from '../sim/world/positionOf.js'
import type { TerrainWorld } from '../sim/world/TerrainWorld.js'
import { Attachments, attachmentSettingsOf, checkAttachments } from './Attachments.js'
import { GameLinks } from './GameLinks.js'
import { prepareGroup } from './groupProps.js'
import type { RendererKit } from './RendererKit.js'
import type { ObjectHandle, TerrainObjectProps } from './types.js'

type PlainProps = TerrainObjectProps<object>

/** Frames keep coming without being asked for. */
const never = () => {}

const sharedIn = /* @__PURE__ */ memoize((game: GameEngine) => ({
  scene: new TerrainScene(never, game.simulation),
  objects: new Map<number, Object3D>(),
}))

/** Does for a `TerrainObject` what React's effects do for the component. */
export class PlainTerrain {
  readonly owner: SceneTerrain
  readonly handle: ObjectHandle
  /** Emits once. */
  readonly ends = new Emitter<void>()
  /** That of the last `update`. */
  camera?: Camera
  isDisposed = false
  readonly #game?: GameEngine
  readonly #attachments: Attachments
  /** The props that hold, and those that will once they have loaded. */
  #props: PlainProps = {}
  #wanted: PlainProps = {}
  #assembly?: Assembly
  #close?: () => void
  #unfollow?: () => void
  #lastFrame?: number

  constructor(
    group: Group,
    game: TerrainWorld | undefined,
    private readonly kit: RendererKit,
  ) {
    if (game !== undefined && !game?.engine) throw invalid('game', 'a TerrainWorld', game)
    const engine = (this.#game = game?.engine)
    if (engine?.isDisposed) throw new TerrainError('invalid-argument', 'This TerrainWorld is disposed. Make another.')
    const shared = engine && sharedIn(engine)
    const links = shared ? new GameLinks(engine, shared.objects) : null
    const owner = new SceneTerrain(shared?.scene ?? new TerrainScene(never), group, engine?.physics ?? null, links)
    this.owner = owner
    this.#attachments = new Attachments(owner, kit)
    this.handle = this.#makeHandle()
    owner.births.subscribe((piece) => this.#props.onDebris?.(debrisOf(piece, owner.level)))
    for (const stop of [links?.dispose, engine?.ends.subscribe(() => this.dispose())])
      if (stop) this.ends.subscribe(stop)
  }

  /** Throws at once for what it can see to be wrong, and takes effect at once if nothing has to be loaded. */
  set(changes: PlainProps): Promise<void> {
    if (this.isDisposed) throw new TerrainError('invalid-argument', 'This TerrainObject is disposed. Load another.')
    const place = prepareGroup(object('props', changes))
    const props = { ...this.#wanted, ...changes }
    const next = this.#prepare(props)
    this.#wanted = props
    place(this.owner.object)
    if (next instanceof Promise) return this.#applyWhenLoaded(props, next)
    next()
    return Promise.resolve()
  }

  update(renderer: object, camera: Camera): void {
    if (this.isDisposed) return
    const { owner } = this
    if (!object('camera', camera).isCamera) throw invalid('camera', 'a Camera', camera)
    if (renderer !== owner.backend?.renderer) {
      owner.backend = this.kit.backendOf(object('renderer', renderer))
      this.#attachments.hide()
    }
    if (owner.view?.backend !== owner.backend) owner.start()
    const now = performance.now()
    const seconds = (now - (this.#lastFrame ?? now)) / 1000
    this.#lastFrame = now
    this.camera = camera
    owner.frame(camera, seconds)
    this.#attachments.frame(seconds)
  }

  dispose(): void {
    if (this.isDisposed) return
    this.isDisposed = true
    const { level, object: group } = this.owner
    this.#unfollow?.()
    this.#attachments.dispose()
    this.#close?.()
    if (level) this.owner.leave(level, true)
    group.removeFromParent()
    this.ends.emit()
  }

  /** Checks and loads. Returns a function that applies the props, or a promise for when it is worth trying again. */
  #prepare(props: PlainProps): (() => void) | Promise<unknown> {
    const [settings, attachments] = [settingsOf(props), attachmentSettingsOf(props)]
    for (const name of ['onReady', 'onDebris'] as const) listener<(typeof props)[typeof name]>(name)(props[name])
    let assembly: Assembly
    try {
      assembly = assemble(props, settings.style, this.#assembly)
    } catch (thrown) {
      if (thrown instanceof Promise) return thrown
      throw thrown
    }
    const { terrain, images } = assembly
    centredMap(terrain, settings.level)
    checkAttachments(attachments, terrain)
    return () => {
      const { owner } = this
      const former = owner.level
      this.#follow(props)
      this.#assembly = assembly
      owner.configure(terrain, settings, images.value)
      const isNew = owner.level !== former
      if (isNew) this.#open()
      owner.join()
      this.#attachments.configure(attachments)
      if (isNew && former) owner.leave(former)
      owner.start()
      if (isNew && !isPlaceholder(terrain)) props.onReady?.(this.handle)
    }
  }

  /** Later props take the place of these, and include them. */
  async #applyWhenLoaded(props: PlainProps, loading: Promise<unknown>): Promise<void> {
    try {
      for (let next: Promise<unknown> | (() => void) = loading; ; next = this.#prepare(props)) {
        if (!(next instanceof Promise)) return this.#wanted === props ? next() : undefined
        await next
        if (this.isDisposed) return
      }
    } catch (error) {
      if (this.#wanted === props) this.#wanted = this.#props
      throw error
    }
  }

  #follow(props: PlainProps): void {
    const isSame = props.follow === this.#props.follow
    this.#props = props
    if (isSame) return
    this.#unfollow?.()
    this.#unfollow = props.follow?.engine.levels.subscribe(() => void this.set({}))
  }

  #open(): void {
    const { level } = this.owner
    this.#close?.()
    this.#close = isPlaceholder(level.terrain) ? undefined : this.owner.open()
    this.#game?.enroll(level, this.handle)
    this.#game?.drawn.add(level)
  }

  #makeHandle(): ObjectHandle {
    const { owner } = this
    const own: Pick<ObjectHandle, 'moveTo' | 'remove'> & Shareable = {
      [SHARE]: (outlet) => new SharedLevel(owner.scene.simulation, owner.level, outlet),
      moveTo(position, angle = owner.object.rotation.z) {
        const at = positionOf(position, owner.object.position.z)
        owner.object.rotation.z = finite('angle', angle)
        owner.object.position.copy(at)
      },
      remove: () => this.dispose(),
    }
    return extend(createSceneHandle(owner), own)
  }
}
