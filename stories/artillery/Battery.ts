import type { RapierRigidBody } from '@react-three/rapier'
import { capsule, type Impact, type TerrainHandle } from 'react-destructible-terrain'
import { along, BOMBLET, WEAPONS, WORLD, type Vector, type Weapon } from './rules.js'
import { Soldier } from './Soldier.js'
import { launch } from './trajectory.js'

export interface Shot {
  id: number
  kind: Exclude<Weapon, 'girder'> | 'bomblet'
  position: Vector
  velocity: Vector
  /** Seconds until it goes off by itself. */
  fuse: number
  /** A drill in the ground, which the game moves instead of Rapier. */
  boring?: boolean
}

/** What shots need to know of the match, and how they report to it. */
interface Range {
  land(): TerrainHandle
  wind(): number
  water(): number
  random(): number
  onChange(): void
  onBurst(at: Vector): void
}

const BORE = { speed: 5, radius: 0.62, seconds: 1.2 }
const warheadOf = ({ kind }: Shot) => (kind === 'bomblet' ? BOMBLET : WEAPONS[kind])

/** All that is in the air, and what it does when it lands. */
export class Battery {
  shots: Shot[] = []
  #count = 0

  constructor(private readonly range: Range) {}

  fire(soldier: Soldier, kind: Shot['kind'], power: number): void {
    this.#add({
      kind,
      ...launch(this.range.land(), soldier.position, soldier.aim, power),
      fuse: kind === 'grenade' ? 3 : 10,
    })
  }

  /** Lets the wind push a shot's body, and notes where it is. */
  follow(shot: Shot, body: RapierRigidBody, seconds: number): void {
    const { x, y } = body.linvel()
    body.setLinvel({ x: x + this.range.wind() * warheadOf(shot).wind * seconds, y, z: 0 }, true)
    if (!shot.boring) Object.assign(shot, { position: body.translation(), velocity: { x, y } })
  }

  impact(shot: Shot, { point, normal, terrain, body }: Impact): void {
    if (shot.kind === 'drill' && terrain && body === terrain.body) {
      const speed = Math.hypot(shot.velocity.x, shot.velocity.y) || 1
      Object.assign(shot, {
        boring: true,
        position: point,
        velocity: along({ x: 0, y: 0 }, shot.velocity, BORE.speed / speed),
        fuse: BORE.seconds,
      })
      return this.range.onChange()
    }
    if (!this.#burst(shot, point) || shot.kind !== 'cluster') return
    for (let i = -2; i <= 2; i++) {
      const velocity = { x: 1.9 * i + 2 * normal.x + this.range.random() - 0.5, y: 8 + 3 * this.range.random() }
      this.#add({ kind: 'bomblet', position: along(point, normal, 0.4), velocity, fuse: 10 })
    }
  }

  tick(seconds: number): void {
    for (const shot of this.shots) {
      if (shot.boring) {
        const from = shot.position
        shot.position = along(from, shot.velocity, seconds)
        this.range.land().carve(capsule(from, shot.position, BORE.radius))
      }
      const { x, y } = shot.position
      if (y < this.range.water() - 1 || Math.abs(x) > WORLD.halfWidth + 12) this.#remove(shot)
      else if ((shot.fuse -= seconds) <= 0) this.#burst(shot, shot.position)
    }
  }

  detonate(at: Vector, { radius, damage }: { radius: number; damage: number }): void {
    this.range.land().explode(at, {
      radius,
      reach: 1.8 * radius,
      knockback: 0.14 * damage,
      onHit({ body, strength }) {
        const soldier = body.userData
        if (!(soldier instanceof Soldier)) return
        soldier.health = Math.max(0, soldier.health - Math.round(damage * strength))
        soldier.toss(0.1 * damage * strength)
      },
      onSettled: () => this.range.onChange(),
    })
  }

  #add(shot: Omit<Shot, 'id'>): void {
    this.shots = [...this.shots, { ...shot, id: this.#count++ }]
    this.range.onChange()
  }

  /** Returns false for a shot that is gone already. */
  #burst(shot: Shot, at: Vector): boolean {
    if (!this.shots.includes(shot)) return false
    this.#remove(shot)
    this.range.onBurst(at)
    this.detonate(at, warheadOf(shot))
    return true
  }

  #remove(shot: Shot): void {
    this.shots = this.shots.filter((other) => other !== shot)
    this.range.onChange()
  }
}
