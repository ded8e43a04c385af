import { SIDES } from '../land/borders.js'
import { MAX_MATERIALS } from '../limits.js'
import { checkRules, type Material, type Rules } from '../rules.js'
import { ByteWriter, type ByteReader } from './bytes.js'

const Flag = { indestructible: 1, friction: 2, restitution: 4, maskColor: 8 }

/** Their flags follow those. Only a save of version 2 has any. */
export const BEHAVIOURS = ['health', 'burnSpeed', 'maxLoad'] as const

export function rulesBytes({ materials, detach, anchors }: Rules): Uint8Array {
  const writer = new ByteWriter()
  writer.unsigned(anchors.reduce((bits, anchor, side) => bits | (Number(anchor) << (side + 1)), Number(detach)))
  writer.list(materials, ({ name, hardness, indestructible, friction, restitution, maskColor, ...rest }) => {
    const behaviours = BEHAVIOURS.map((option) => rest[option])
    const has = [indestructible, friction !== undefined, restitution !== undefined, maskColor !== undefined]
    has.push(...behaviours.map((value) => value !== undefined))
    writer.text(name).float(hardness)
    writer.unsigned(has.reduce((bits, flag, i) => bits | (Number(flag) << i), 0))
    if (friction !== undefined) writer.float(friction)
    if (restitution !== undefined) writer.float(restitution)
    if (maskColor !== undefined) writer.text(maskColor)
    for (const value of behaviours) if (value !== undefined) writer.float(value)
  })
  return writer.finish(0)
}

export function readRules(reader: ByteReader): Rules {
  const bits = reader.unsigned(31)
  const entries = reader.list((): [string, Material] => {
    const [name, hardness, flags] = [reader.text(), reader.float(), reader.unsigned(127)]
    const material: Material = {
      hardness,
      indestructible: Boolean(flags & Flag.indestructible),
      friction: flags & Flag.friction ? reader.float() : undefined,
      restitution: flags & Flag.restitution ? reader.float() : undefined,
      maskColor: flags & Flag.maskColor ? reader.text() : undefined,
    }
    BEHAVIOURS.forEach((option, i) => flags & (16 << i) && (material[option] = reader.float()))
    return [name, material]
  }, MAX_MATERIALS)
  const rules = reader.checked(() =>
    checkRules({
      materials: Object.fromEntries(entries),
      islands: bits & 1 ? 'detach' : 'stay',
      anchors: SIDES.filter((_, side) => bits & (2 << side)),
    }),
  )
  // Chunks name materials by their place in this list.
  if (rules.materials.some(({ name }, i) => name !== entries[i]?.[0]))
    throw reader.corrupt('its materials are out of order')
  return rules
}
