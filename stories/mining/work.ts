// What the miner does to the land. All is in world units.
import { box, capsule, type Point, type TerrainHandle } from 'react-destructible-terrain'
import type { Expedition } from './Expedition.js'
import { HARD_DRILL, RADIUS } from './rules.js'

/** Of the tunnel, and how far ahead of the miner the drill bites. */
const BORE = RADIUS + 0.14
const BITE = 0.5

/** Drills for so many seconds. Returns whether it met anything. */
export function drill(land: TerrainHandle, game: Expedition, at: Point, way: Point, seconds: number): boolean {
  // A level tunnel is bored a little high, so that its floor is the one that the miner stands on.
  const from = { x: at.x, y: at.y + (way.y === 0 ? BORE - RADIUS - 0.02 : 0) }
  const bit = capsule(from, [from.x + BITE * way.x, from.y + BITE * way.y], BORE)
  const power = game.progress.levels.Drill >= HARD_DRILL ? 2 : 1
  const change = land.withDebris.carve(bit, { damage: game.has('Drill') * seconds, power })
  game.collect(change.byMaterial)
  game.collect(change.debris?.byMaterial)
  const progress = change.area + change.damaged + (change.debris?.damaged ?? 0)
  if (progress === 0 && change.resisted > 60 && power < 2 && game.progress.at.y > 100)
    game.say(`That is too hard. It needs drill ${HARD_DRILL + 1}.`)
  return progress > 0
}

/** A prop from the floor to the roof behind the miner, or else a plank under it. */
export function setTimber(land: TerrainHandle, at: Point, facing: number): void {
  const foot = { x: at.x - facing * (RADIUS + 0.35), y: at.y }
  const [floor, roof] = [-1, 1].map((way) => land.raycast(foot, [0, way], 6)?.point.y)
  const canProp = floor !== undefined && roof !== undefined && !land.isSolid(foot)
  const shape = canProp
    ? box([foot.x, (floor + roof) / 2], 0.35, roof - floor + 0.5)
    : box([at.x, at.y - RADIUS - 0.17], 3, 0.3)
  land.fill(shape, { material: 'timber' })
}

/** The share of a bare hull that burns in a second at a place. */
export function heatAt(land: TerrainHandle, { x, y }: Point): number {
  if (land.fluids?.at([x, y - RADIUS / 2]) === 'lava') return 0.4
  return land.fire?.at([x, y]) ? 0.15 : 0
}
