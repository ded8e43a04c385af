import RAPIER from '@dimforge/rapier3d-compat'
import { TerrainWorld } from 'react-destructible-terrain/physics'
import { BLAST, FIGHTER, GRAVITY, GROUPS, ROCKET, SIZE, TICK_RATE } from '../rules.js'
import { Player, Rocket, type ArenaState, type Input } from '../state.js'
import { Fighter } from './Fighter.js'
import { newLevel, openLevel, type Land, type SavedLevel } from './level.js'

await RAPIER.init()

/** For so many ticks a piece of news is shown. */
const NEWS_TICKS = 5 * TICK_RATE

/** The rules of the game. It knows nothing of sockets, and writes what players should see into `state`. */
export class Match {
  readonly game = new TerrainWorld(RAPIER, new RAPIER.World({ x: 0, y: GRAVITY, z: 0 }))
  readonly fighters = new Map<string, Fighter>()
  land: Land
  seed: number
  readonly #rockets = new Map<string, RAPIER.RigidBody>()
  /** For each piece of news, the tick at which it is old. */
  readonly #newsEnds: number[] = []
  #ticks = 0
  #shots = 0
  #spawns = 0

  /** It starts from a seed, or goes on from a save. */
  constructor(
    private readonly state: ArenaState,
    { seed, save }: Pick<SavedLevel, 'seed'> & Partial<SavedLevel>,
  ) {
    this.game.world.timestep = 1 / TICK_RATE
    this.seed = seed
    this.land = save ? openLevel(this.game, save) : newLevel(this.game, seed)
  }

  get isWornOut(): boolean {
    return this.land.terrain.area < this.land.terrain.initialArea / 2
  }

  /** `announce` is called while both levels exist. */
  nextLevel(announce: () => void): void {
    const old = this.land
    this.land = newLevel(this.game, ++this.seed)
    announce()
    old.remove()
    this.#tell('Half the land has gone, so here is a new map.')
    for (const fighter of this.fighters.values()) this.#spawn(fighter)
  }

  join(id: string, name: string): void {
    const taken = new Set([...this.fighters.values()].map(({ player }) => player.seat))
    let seat = 0
    while (taken.has(seat)) seat++
    const fighter = new Fighter(this.game, new Player({ name, seat, x: 0, y: 0 }))
    this.#spawn(fighter)
    this.fighters.set(id, fighter)
    this.state.players.set(id, fighter.player)
  }

  leave(id: string): void {
    const fighter = this.fighters.get(id)
    if (fighter) this.game.world.removeRigidBody(fighter.body)
    this.fighters.delete(id)
    this.state.players.delete(id)
  }

  tick(inputOf: (id: string, fighter: Fighter) => Input): void {
    for (const [id, fighter] of this.fighters) if (fighter.obey(inputOf(id, fighter))) this.#fire(fighter)
    this.game.step()
    for (this.#ticks++; this.#newsEnds[0] < this.#ticks; this.#newsEnds.shift()) this.state.news.shift()
    for (const fighter of this.fighters.values()) {
      const { x, y } = fighter.body.translation()
      fighter.player.x = x
      fighter.player.y = y
      if (y < -SIZE.height) this.#kill(fighter, fighter)
    }
    for (const [id, body] of this.#rockets) {
      const { x, y } = body.translation()
      if (y < -SIZE.height) this.#removeRocket(id)
      else Object.assign(this.state.rockets.get(id)!, { x, y })
    }
  }

  dispose(): void {
    this.game.dispose()
    this.game.world.free()
  }

  #fire(shooter: Fighter): void {
    const { game } = this
    const { x, y, aim } = shooter.player
    const flying = RAPIER.RigidBodyDesc.dynamic().setTranslation(x, y, 0)
    const body = game.world.createRigidBody(
      flying.setLinvel(Math.cos(aim) * ROCKET.speed, Math.sin(aim) * ROCKET.speed, 0),
    )
    game.world.createCollider(
      RAPIER.ColliderDesc.ball(ROCKET.radius).setSensor(true).setCollisionGroups(GROUPS.rocket),
      body,
    )
    const id = String(++this.#shots)
    this.#rockets.set(id, body)
    this.state.rockets.set(id, new Rocket({ x, y }))
    game.projectile(body, {
      radius: ROCKET.radius,
      ignore: shooter.body,
      onImpact: ({ point }) => {
        this.#removeRocket(id)
        game.explode(point, { ...BLAST, cover: true, onHit: (hit) => this.#hurt(hit.body, hit.strength, shooter) })
      },
    })
  }

  #removeRocket(id: string): void {
    this.game.world.removeRigidBody(this.#rockets.get(id)!)
    this.#rockets.delete(id)
    this.state.rockets.delete(id)
  }

  #hurt(body: RAPIER.RigidBody, strength: number, shooter: Fighter): void {
    const victim = [...this.fighters.values()].find((fighter) => fighter.body === body)
    if (!victim) return
    const health = victim.player.health - Math.round(BLAST.damage * strength * (victim === shooter ? 0.4 : 1))
    if (health > 0) victim.player.health = health
    else this.#kill(victim, shooter)
  }

  #kill(victim: Fighter, killer: Fighter): void {
    killer.player.score += killer === victim ? -1 : 1
    const { name, y } = victim.player
    const mishap = y < -SIZE.height ? 'fell off the map' : 'stood too near their own rocket'
    this.#tell(killer === victim ? `${name} ${mishap}.` : `${killer.player.name} got ${name}.`)
    this.#spawn(victim)
  }

  #tell(text: string): void {
    this.state.news.push(text)
    this.#newsEnds.push(this.#ticks + NEWS_TICKS)
  }

  /** Under the open sky, and as far from the others as it can be. */
  #spawn(fighter: Fighter): void {
    const others = [...this.fighters.values()].filter((other) => other !== fighter)
    const room = ({ x }: { x: number }) =>
      Math.min(...others.map(({ player }) => Math.abs(player.x - x)), SIZE.width / 2 - Math.abs(x))
    const places = this.land.withDebris.spawnPoints({ count: 16, radius: FIGHTER.radius, seed: ++this.#spawns })
    const [best] = places.filter((place) => !this.land.raycast(place, [0, 1])).sort((a, b) => room(b) - room(a))
    fighter.spawn(best ?? { x: 0, y: SIZE.height / 2 })
  }
}
