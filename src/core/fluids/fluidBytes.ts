// The save of a `Fluids`. See docs/formats.md.
import { tooNew } from '../edit/edit.js'
import { TerrainError } from '../errors.js'
import { MAX_KINDS, MAX_SAVE_BYTES } from '../limits.js'
import { scramble } from '../random.js'
import { ByteReader, ByteWriter } from '../state/bytes.js'
import { storedSide } from '../state/save.js'
import { MAX_DROPS, type Buried, type Contents, type Drop, type FluidFlame, type LooseSpot } from './Contents.js'
import { unearth } from './followLand.js'
import { LEFT, RIGHT, type Air } from './grid/Air.js'
import { ColumnGrid, PIXEL } from './grid/ColumnGrid.js'
import type { Shaft } from './grid/Shaft.js'
import type { Span } from './grid/spans.js'
import { MAX_CELL_SIZE, type FluidRules } from './options.js'

const MAGIC = [0x52, 0x44, 0x54, 0x46]
const FLUIDS_VERSION = 2
const CHECK_BYTES = 4
const MAX_AMOUNT = 2 ** 42
const MAX_SPEED = 64 * PIXEL

interface PoolRecord extends Buried {
  flows: number[]
  pressure: number
  calm: number
  rest: number
  isAwake: boolean
  /** Stands for the land around it, so that a pool that is restored onto other land wakes. */
  walls: number
}

/** Fluid as plain data. Kinds are indices into `names`. */
export interface FluidsRecord {
  width: number
  height: number
  cellSize: number
  names: string[]
  ticks: number
  owed: number[]
  pools: PoolRecord[]
  drops: Drop[]
  buried: Buried[]
  spots: LooseSpot[]
  /** Those of an endless map's reach. */
  marks: number[]
  /** What has been taken from lakes. */
  taken: [column: number, spans: Span[]][]
  flames: FluidFlame[]
}

export function writeFluids(contents: Contents): Uint8Array<ArrayBuffer> {
  const { grid, kinds, awake, air, lakes } = contents
  const version = air.reach || lakes || contents.flames.length > 0 ? FLUIDS_VERSION : 1
  const writer = new ByteWriter().raw(MAGIC).unsigned(version)
  const write = (...values: number[]) => values.forEach((value) => writer.signed(value))
  write(storedSide(grid.map.width), storedSide(grid.map.height), grid.cellSize, contents.ticks)
  writer.list(kinds, ({ name }, kind) => writer.text(name).signed(contents.owed[kind]))
  writer.list(contents.pools(), (pool) => {
    write(pool.shaft.column, pool.base, ...pool.amounts, ...pool.flows)
    write(pool.pressure, pool.calm, pool.rest, Number(awake.has(pool)), wallsOf(air, pool.shaft))
  })
  writer.list(contents.drops, ({ kind, amount, x, y, vx, vy }) => write(kind, amount, x, y, vx, vy))
  writer.list(contents.buried, ({ column, base, amounts }) => write(column, base, ...amounts))
  writer.list(contents.spots, ({ from, to, low, high }) => write(from, to, low, high))
  if (version > 1) {
    writer.list(
      [...(air.reach?.marks ?? [])].sort((a, b) => a - b),
      (mark) => write(mark),
    )
    writeTaken(writer, contents)
    writer.list(contents.flames, ({ column, height }) => write(column, height))
  }
  return writer.finish(CHECK_BYTES)
}

export function writeTaken(writer: ByteWriter, { lakes }: Contents): void {
  writer.list(
    [...(lakes?.taken ?? [])].sort((a, b) => a[0] - b[0]),
    ([column, spans]) => writer.signed(column).list(spans, ([low, high]) => writer.signed(low).signed(high)),
  )
}

export function readFluids(bytes: unknown): FluidsRecord {
  const reader = new ByteReader('save of fluids', bytes, MAX_SAVE_BYTES)
  if (!reader.raw(MAGIC.length).every((byte, i) => byte === MAGIC[i])) {
    throw new TerrainError('corrupt-data', 'These bytes are not a save of fluids. Pass what fluids.save() returned.')
  }
  const version = reader.unsigned()
  if (version > FLUIDS_VERSION) throw tooNew('save of fluids', version, FLUIDS_VERSION)
  reader.verify(CHECK_BYTES)
  const read = (min = -MAX_AMOUNT, max = MAX_AMOUNT) => {
    const value = reader.signed()
    if (value < min || value > max) throw reader.corrupt('a number is out of range')
    return value
  }
  const side = () => read(version > 1 ? 0 : 1) || Infinity
  const [width, height, cellSize, ticks] = [side(), side(), read(1, MAX_CELL_SIZE), read(0)]
  const grid = new ColumnGrid({ width, height }, cellSize)
  const kinds = reader.list(() => ({ name: reader.text(), owed: read() }), MAX_KINDS)
  const column = () => read(grid.first, grid.last)
  const held = (): Buried => ({ column: column(), base: read(), amounts: kinds.map(() => read(0)) })
  const speed = () => read(-MAX_SPEED, MAX_SPEED)
  const record: FluidsRecord = {
    width,
    height,
    cellSize,
    ticks,
    names: kinds.map(({ name }) => name),
    owed: kinds.map(({ owed }) => owed),
    pools: reader.list(() => ({
      ...held(),
      flows: kinds.map(() => read()),
      pressure: read(0),
      calm: read(0),
      rest: read(0),
      isAwake: read(0, 1) === 1,
      walls: read(),
    })),
    drops: reader.list(
      () => ({
        kind: read(0, kinds.length - 1),
        amount: read(1, 2 * grid.cell + 2 * PIXEL),
        x: read(grid.first * grid.cell, (grid.last + 1) * grid.cell - 1),
        y: read(),
        vx: speed(),
        vy: speed(),
      }),
      MAX_DROPS,
    ),
    buried: reader.list(held),
    spots: reader.list(() => ({
      from: read(grid.first, grid.last + 1),
      to: read(grid.first - 1, grid.last),
      low: read(),
      high: read(),
    })),
    marks: version > 1 ? reader.list(() => read()) : [],
    taken: version > 1 ? reader.list(() => [column(), reader.list((): Span => [read(), read()])]) : [],
    flames: version > 1 ? reader.list(() => ({ column: column(), height: read() })) : [],
  }
  reader.end()
  return record
}

/** Throws unless the record can be restored with these options, on a map of this size. */
export function checkFit(record: FluidsRecord, rules: FluidRules, map: { width: number; height: number }): void {
  if (record.width !== map.width || record.height !== map.height) {
    const sizes = `a ${record.width}×${record.height} px map, but this terrain is ${map.width}×${map.height} px`
    throw new TerrainError('size-mismatch', `Those fluids are of ${sizes}.`)
  }
  const refuse = (cause: string) =>
    new TerrainError('invalid-argument', `Those fluids ${cause}. Pass the same options.`)
  const used = new Set(record.drops.map(({ kind }) => kind))
  for (const { amounts } of [...record.pools, ...record.buried])
    amounts.forEach((amount, kind) => amount && used.add(kind))
  if (used.size + record.spots.length > 0 && record.cellSize !== rules.cellSize)
    throw refuse(`have a cellSize of ${record.cellSize}, but these have ${rules.cellSize}`)
  const unknown = record.names.find((name, kind) => used.has(kind) && !rules.kinds.some((own) => own.name === name))
  if (unknown !== undefined) throw refuse(`hold the kind "${unknown}", which these do not have`)
}

/** Gives empty contents the reach of a record, and takes from their lakes what it had. Its cells may be of another size. */
export function prepareFor({ air, grid, lakes }: Contents, { marks, taken, cellSize }: FluidsRecord): void {
  for (const mark of marks) air.reach?.mark(mark)
  const firstFrom = (column: number) => Math.ceil((column * cellSize) / grid.cellSize - 0.5) + 0
  for (const [old, spans] of taken) {
    for (let column = firstFrom(old); column < firstFrom(old + 1); column++)
      for (const span of spans) lakes?.take(column, span)
  }
}

/** Fills empty contents from a record that fits. */
export function fillFrom(contents: Contents, record: FluidsRecord): void {
  const { air, kinds, grid } = contents
  const own = (values: number[]) => kinds.map(({ name }) => values[record.names.indexOf(name)] ?? 0)
  const place = (each: Buried) => unearth(contents, each) || contents.buried.push(each)
  prepareFor(contents, record)
  contents.ticks = record.ticks
  contents.owed = own(record.owed)
  contents.spots = record.spots.map((spot) => ({ ...spot }))
  contents.flames = record.flames
  const misfits: Buried[] = []
  for (const { column, base, amounts, flows, pressure, calm, rest, isAwake, walls } of record.pools) {
    const shaft = air.shaftAt(column, base)
    if (!own(amounts).some((amount) => amount > 0)) continue
    if (!shaft || wallsOf(air, shaft) !== walls) {
      misfits.push({ column, base, amounts: own(amounts) })
      continue
    }
    const pool = Object.assign(contents.addPool(shaft, base), { pressure, calm, rest, flows: own(flows) })
    own(amounts).forEach((amount, kind) => pool.add(kind, amount))
    if (isAwake) contents.awake.add(pool)
  }
  for (const { kind: saved, ...drop } of record.drops) {
    const kind = kinds.findIndex(({ name }) => name === record.names[saved])
    const column = Math.floor(drop.x / grid.cell)
    if (kind < 0) continue
    if (air.shaftAt(column, drop.y)) contents.drops.push({ kind, ...drop })
    else misfits.push({ column, base: drop.y, amounts: kinds.map((_, other) => (other === kind ? drop.amount : 0)) })
  }
  for (const each of record.buried) place({ ...each, amounts: own(each.amounts) })
  misfits.forEach(place)
}

function wallsOf(air: Air, shaft: Shaft): number {
  const gaps = [...air.gaps(shaft, LEFT), ...air.gaps(shaft, RIGHT)]
  const heights = [shaft.floor, shaft.ceiling, ...gaps.flatMap(({ low, high }) => [low, high])]
  return heights.reduce((hash, height) => scramble(hash + height), 0) >>> 12
}
