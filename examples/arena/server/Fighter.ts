import RAPIER from '@dimforge/rapier3d-compat'
import type { Point } from 'react-destructible-terrain/core'
import type { TerrainWorld, WorldCharacter } from 'react-destructible-terrain/physics'
import { FIGHTER, GROUPS, ROCKET, TICK_RATE } from '../rules.js'
import type { Input, Player } from '../state.js'

/** A player's body on the server. */
export class Fighter {
  readonly body: RAPIER.RigidBody
  readonly character: WorldCharacter
  /** The ticks until it can fire again. */
  #reloading = 0

  constructor(
    game: TerrainWorld,
    readonly player: Player,
  ) {
    this.body = game.world.createRigidBody(RAPIER.RigidBodyDesc.kinematicPositionBased())
    game.world.createCollider(RAPIER.ColliderDesc.ball(FIGHTER.radius).setCollisionGroups(GROUPS.fighter), this.body)
    this.character = game.character(this.body, FIGHTER)
  }

  /** Once a tick. Returns whether it fires. */
  obey({ walk, aim, jump, fire }: Input): boolean {
    this.character.walk(walk)
    if (jump) this.character.jump()
    this.player.aim = aim
    if (--this.#reloading > 0 || !fire) return false
    this.#reloading = ROCKET.reload * TICK_RATE
    return true
  }

  spawn({ x, y }: Point): void {
    this.character.teleport({ x, y })
    Object.assign(this.player, { x, y, health: 100, life: this.player.life + 1 })
  }
}
