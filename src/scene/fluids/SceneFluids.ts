import { LinearSRGBColorSpace } from 'three'
import { TerrainError } from '../../core/errors.js'
import { Fluids } from '../../core/fluids/Fluids.js'
import { optionsOf, type FluidRules } from '../../core/fluids/options.js'
import { isEqual } from '../../core/isEqual.js'
import type { FluidMaterial } from '../../render/Backend.js'
import { FluidLook } from '../../render/fluids/FluidLook.js'
import { FluidPicture } from '../../render/fluids/FluidPicture.js'
import { formOf } from '../../render/land/style.js'
import { LevelFluids } from '../../sim/fluids/LevelFluids.js'
import type { Level } from '../../sim/level/Level.js'
import { LONGEST_FRAME, type Attachment } from '../Attachment.js'
import type { SceneTerrain } from '../terrain/SceneTerrain.js'
import type { FluidsSettings } from './options.js'

/** The fluids of one level, and whether they are ours to dispose. */
interface Bond {
  level: Level
  fluids: Fluids
  part: LevelFluids
  /** What was asked for: the user's fluids, or options. */
  source: Fluids | FluidRules
  stops: (() => void)[]
}

/** Gives each level of a terrain its fluids, and shows them. */
export class SceneFluids implements Attachment<FluidsSettings> {
  #bond?: Bond
  #picture?: FluidPicture
  #isShown = false
  #onReact: FluidsSettings['onReact']

  constructor(
    private readonly owner: SceneTerrain,
    private readonly material: FluidMaterial,
  ) {}

  configure({ source, buoyancy, onReact }: FluidsSettings): void {
    const { level } = this.owner
    this.#onReact = onReact
    if (this.#bond?.level === level && isEqual(this.#bond.source, source)) this.#bond.part.buoyancy = buoyancy
    else this.#bind(level, source, buoyancy)
  }

  show(): () => void {
    this.#isShown = true
    this.#update()
    return () => {
      this.#isShown = false
      this.#dropPicture()
    }
  }

  /** Without a Rapier world, frames are the clock. */
  frame(seconds: number): void {
    const bond = this.#bond
    if (this.#picture?.isBehind) this.owner.scene.invalidate()
    if (!bond || bond.fluids.asleep || bond.level.physics?.paused) return
    if (!bond.level.physics) bond.part.advance(Math.min(seconds, LONGEST_FRAME))
    this.owner.scene.invalidate()
  }

  release(): void {
    const bond = this.#bond
    if (!bond) return
    this.#bond = undefined
    this.#dropPicture()
    for (const stop of bond.stops) stop()
    if (bond.source !== bond.fluids) bond.fluids.dispose()
  }

  #bind(level: Level, source: Fluids | FluidRules, buoyancy: boolean): void {
    const former = this.#bond?.level === level ? this.#bond.fluids : undefined
    if (level.parts.get('fluids') && !former)
      throw new TerrainError('invalid-argument', 'A terrain can have only one <TerrainFluids>.')
    const fluids = source instanceof Fluids ? source : madeFrom(source, level, former)
    const part = new LevelFluids(fluids, level, buoyancy)
    this.release()
    const remove = level.parts.add(part)
    const moved = () => {
      if (this.#isStale()) this.#update()
      this.owner.scene.invalidate()
      this.owner.moved.emit()
    }
    const stops = [
      remove,
      part.onReact((reaction) => this.#onReact?.(reaction)),
      fluids.model.changes.subscribe(moved),
      level.signals.subscribe((signal) => signal === 'updated' && this.#update()),
      moved,
    ]
    this.#bond = { level, fluids, part, source, stops }
    this.#update()
    moved()
  }

  #update(): void {
    if (!this.#bond || !this.#isShown) return
    const { level, fluids } = this.#bond
    const { object, settings, backend } = this.owner
    const form = formOf(settings.style)
    if (!isEqual(form, this.#picture?.look.form) || this.#isStale()) {
      this.#dropPicture()
      const managed = backend!.renderer.outputColorSpace !== LinearSRGBColorSpace
      const look = new FluidLook(this.material, fluids.model.rules, form, managed)
      this.#picture = new FluidPicture(fluids.model, look, object, () => this.owner.view?.lookout.sights)
      object.add(this.#picture.object)
    }
    this.#picture!.show(level.locate().local, settings.style.extrude || settings.level.depth, level.shown.land)
  }

  /** Fluids that follow a host take its options. */
  #isStale(): boolean {
    return this.#picture !== undefined && this.#picture.look.rules !== this.#bond?.fluids.model.rules
  }

  #dropPicture(): void {
    this.#picture?.dispose()
    this.#picture = undefined
    this.owner.scene.invalidate()
  }
}

/** New options keep what there is of each kind that they still have. */
function madeFrom(rules: FluidRules, level: Level, former?: Fluids): Fluids {
  const fluids = new Fluids(level.terrain, optionsOf(rules))
  if (former && level.model.role.name !== 'follower') fluids.model.takeOver(former.model)
  return fluids
}
