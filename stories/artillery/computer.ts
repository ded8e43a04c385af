import type { Match } from './Match.js'
import { apart, LEAST_CHARGE, WEAPONS, type Vector, type Weapon } from './rules.js'
import { launch, trajectory } from './trajectory.js'

const ARSENAL: Weapon[] = ['bazooka', 'bazooka', 'bazooka', 'cluster', 'drill']

/** One turn of the computer's, through the same buttons as a player's. It is advanced once for each physics step. */
export function* computerTurn(match: Match): Generator<void> {
  const soldier = match.active!
  for (let steps = 0; steps < 30 || (!soldier.grounded && steps < 200); steps++) yield
  match.choose(ARSENAL[Math.floor(match.random() * ARSENAL.length)])

  let best = { score: -Infinity, angle: 0, power: 0 }
  for (let tries = 0; tries < 320; tries++) {
    // First anywhere, and then ever closer to the best so far.
    const spread = tries < 220 ? 0 : 12 / (tries - 200) / 2
    const angle = spread ? best.angle + spread * (match.random() - 0.5) : 4.4 * match.random() - 0.63
    const power = spread
      ? Math.max(LEAST_CHARGE, Math.min(0.98, best.power + (spread * (match.random() - 0.5)) / 2))
      : LEAST_CHARGE + (0.98 - LEAST_CHARGE) * match.random()
    const score = worth(match, landing(match, { x: Math.cos(angle), y: Math.sin(angle) }, power))
    if (score > best.score) best = { score, angle, power }
    if (tries % 8 === 0) yield
  }

  const from = Math.atan2(soldier.aim.y, soldier.aim.x)
  const to = best.angle + 0.06 * (match.random() - 0.5)
  const start = from < -Math.PI / 2 ? from + 2 * Math.PI : from
  for (let i = 1; i <= 30; i++) {
    const angle = start + ((to - start) * i) / 30
    soldier.aimAlong({ x: Math.cos(angle), y: Math.sin(angle) })
    yield
  }
  match.press('fire')
  while (match.charge !== null && match.charge < best.power) yield
  match.release('fire')
}

function landing(match: Match, aim: Vector, power: number): Vector {
  const { land, active, soldiers } = match
  let end = active!.position
  for (end of trajectory(land!, launch(land!, end, aim, power), match.wind * WEAPONS[match.weapon].wind, 0.08)) {
    if (soldiers.some((other) => other !== active && apart(other.position, end) < 0.7)) break
  }
  return end
}

/** Harm to the enemy less harm to its own side. With none, nearer is better, which digs towards a hidden enemy. */
function worth({ soldiers, active }: Match, at: Vector): number {
  let score = 0
  let nearest = Infinity
  for (const { team, position } of soldiers) {
    const distance = apart(position, at)
    score += Math.max(0, 4 - distance) * (team === active!.team ? -1.5 : 1)
    if (team !== active!.team) nearest = Math.min(nearest, distance)
  }
  return score - nearest / 20
}
