// The game's own state, which Colyseus keeps in step. The land, its debris and its water travel beside it.
import { schema, t, type SchemaType } from '@colyseus/schema'

/** All that a player can send. `aim` is in radians. */
export const Input = schema(
  {
    walk: t.int8().default(0),
    aim: t.float32().default(0),
    jump: t.boolean().default(false),
    fire: t.boolean().default(false),
  },
  'Input',
)
export type Input = Pick<SchemaType<typeof Input>, 'walk' | 'aim' | 'jump' | 'fire'>

export const Player = schema(
  {
    name: t.string(),
    seat: t.uint8(),
    x: t.float32(),
    y: t.float32(),
    aim: t.float32().default(0),
    health: t.uint8().default(100),
    score: t.int16().default(0),
    /** Counts its lives, so that a client knows a new start from a fast move. */
    life: t.uint16().default(0),
  },
  'Player',
)
export type Player = SchemaType<typeof Player>

export const Rocket = schema({ x: t.float32(), y: t.float32() }, 'Rocket')
export type Rocket = SchemaType<typeof Rocket>

/** `news` has what happened in the last few seconds, the oldest first. */
export const ArenaState = schema(
  { players: t.map(Player), rockets: t.map(Rocket), news: t.array('string') },
  'ArenaState',
)
export type ArenaState = SchemaType<typeof ArenaState>
