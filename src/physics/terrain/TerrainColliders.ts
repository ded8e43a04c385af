import type { Affine } from '../../core/geometry/affine.js'
import { sameNumbers } from '../../core/isEqual.js'
import { neighbour } from '../../core/land/borders.js'
import type { ChunkKey } from '../../core/land/chunkKey.js'
import { chunkBounds, chunkOf, filledKeys, type Land } from '../../core/land/land.js'
import { chunksAffected, WALL_MATERIAL, WALL_STRIDE, wallsOf, type Walls } from '../../core/land/walls.js'
import type { Rules } from '../../core/rules.js'
import { INTERIOR_GROUPS } from '../groups.js'
import { addCornersAffected, stubsOf } from './corners.js'
import { frameOf, interiorMesh, wallMesh, type ChunkFrame } from './meshes.js'
import type { Body, Collider, ColliderShape, Engine } from '../rapier.js'
import { withSurface, hasOwnFeel, type Surface } from '../surface.js'
import { SpareColliders } from './SpareColliders.js'
import { newTag, setTag, taggedCollidersOf, tagOf } from '../tags.js'

export interface ColliderOptions extends Surface {
  kind: 'trimesh' | 'polyline'
  interior: boolean
}

/** A chunk's colliders are filed under the material that sets their feel, or under this. */
const INTERIOR = -1

type Colliders = Map<number, { collider: Collider; tag: number; origin: ChunkFrame['origin'] }>

/** On an endless map: the chunks that must have colliders. */
export type NeededChunks = Pick<ReadonlyMap<ChunkKey, unknown>, 'has' | 'keys'>

/** The colliders of one land on one body. It follows the model by comparing chunks. */
export class TerrainColliders {
  readonly #chunks = new Map<ChunkKey, { walls: Walls; stubs: Walls; colliders: Colliders }>()
  /** By material: the first material that feels the same, so that they can share a collider. */
  readonly #feels: number[]
  /** By slot, on an endless map. */
  readonly #spares = new Map<number, SpareColliders>()
  #shown?: { land: Land; matrix: Affine }

  constructor(
    private readonly engine: Engine,
    private body: Body,
    private readonly rules: Rules,
    private readonly options: ColliderOptions,
    private readonly needed?: NeededChunks,
  ) {
    const plain = rules.materials.findIndex((material) => !hasOwnFeel(material))
    this.#feels = rules.materials.map((material, index) => (hasOwnFeel(material) ? index : plain))
  }

  /** `matrix` takes clip units to the body's frame. Passing another one rebuilds every chunk. */
  show(land: Land, matrix: Affine): void {
    const last = this.#shown?.matrix === matrix ? this.#shown.land : undefined
    this.#shown = { land, matrix }
    const { needed } = this
    const isNear =
      needed &&
      ((key: ChunkKey) => needed.has(key) || [0, 1, 2, 3].some((side) => needed.has(neighbour(land, key, side)!)))
    const keys = last
      ? chunksAffected(last, land, isNear)
      : new Set([...this.#chunks.keys(), ...(needed?.keys() ?? filledKeys(land))])
    if (last && this.options.kind === 'trimesh') addCornersAffected(keys, last, land)
    for (const key of keys) this.#update(key, land, matrix, last)
  }

  /** Goes to a matrix that only moves the last. The shapes stay, and so does what Rapier knows of their contacts. */
  shift(matrix: Affine): void {
    if (!this.#shown) return
    const [x, y] = [4, 5].map((i) => matrix[i] - this.#shown!.matrix[i])
    this.#shown.matrix = matrix
    for (const entry of [...this.#chunks.values()].flatMap(({ colliders }) => [...colliders.values()])) {
      entry.origin = { x: entry.origin.x + x, y: entry.origin.y + y, z: 0 }
      entry.collider.setTranslationWrtParent(entry.origin)
      setTag(entry.collider, (entry.tag = newTag()))
    }
  }

  /** Call it when a chunk has come to be needed, or is no more. */
  refresh(key: ChunkKey): void {
    if (this.#shown) this.#update(key, this.#shown.land, this.#shown.matrix)
  }

  /** Takes over `body` in a restored world. Only the chunks whose colliders differ there are rebuilt. */
  adopt(body: Body): void {
    this.body = body
    const found = new Map(taggedCollidersOf(body).map((collider) => [tagOf(collider), collider]))
    const stale = new Set<ChunkKey>()
    for (const [key, { colliders }] of this.#chunks) {
      for (const [slot, { collider, tag, origin }] of colliders) {
        const twin = found.get(tag)
        if (twin?.handle === collider.handle && found.delete(tag)) colliders.set(slot, { collider: twin, tag, origin })
        else if (colliders.delete(slot)) stale.add(key)
      }
    }
    this.#spares.clear()
    for (const ghost of found.values()) this.engine.world.removeCollider(ghost, true)
    for (const key of stale) this.#update(key, this.#shown!.land, this.#shown!.matrix)
  }

  /** Removes the colliders from a body that lives on. */
  clear(): void {
    for (const { colliders } of this.#chunks.values())
      for (const slot of colliders.keys()) this.#set(colliders, slot, null, null)
    for (const spares of this.#spares.values()) spares.clear()
    this.#chunks.clear()
    this.#shown = undefined
  }

  /** Without `last`, the chunk is rebuilt whether or not it has changed. */
  #update(key: ChunkKey, land: Land, matrix: Affine, last?: Land): void {
    const isNeeded = this.needed?.has(key) ?? true
    const region = isNeeded ? chunkOf(land, key).land : []
    const walls = isNeeded ? wallsOf(land, key) : []
    const entry = this.#chunks.get(key) ?? { walls: [], stubs: [], colliders: new Map() }
    const frame = frameOf(chunkBounds(land, key), matrix)
    const stubs = this.options.kind === 'trimesh' ? stubsOf(land, key, walls, this.#feels) : []
    if (!last || walls !== entry.walls || !sameNumbers(stubs, entry.stubs))
      this.#setWalls(entry.colliders, stubs.length > 0 ? walls.concat(stubs) : walls, frame)
    entry.walls = walls
    entry.stubs = stubs
    if (this.options.interior && region !== (last && chunkOf(last, key).land)) {
      const mesh = frame && interiorMesh(region, frame.matrix)
      this.#set(entry.colliders, INTERIOR, mesh && new this.engine.rapier.TriMesh(mesh.vertices, mesh.indices), frame)
    }
    if (entry.colliders.size > 0) this.#chunks.set(key, entry)
    else this.#chunks.delete(key)
  }

  #setWalls(colliders: Colliders, walls: Walls, frame: ChunkFrame | null): void {
    const { Polyline, TriMesh, TriMeshFlags } = this.engine.rapier
    const { kind, depth } = this.options
    const feels = new Set(colliders.keys())
    feels.delete(INTERIOR)
    for (let w = WALL_MATERIAL; w < walls.length; w += WALL_STRIDE) {
      if (w === WALL_MATERIAL || walls[w] !== walls[w - WALL_STRIDE]) feels.add(this.#feels[walls[w]])
    }
    for (const feel of feels) {
      const mesh =
        frame &&
        wallMesh(walls, (material) => this.#feels[material] === feel, frame.matrix, kind === 'trimesh' ? depth : null)
      // Without FIX_INTERNAL_EDGES a rolling ball loses most of its speed to the joints between walls.
      const flags = TriMeshFlags.FIX_INTERNAL_EDGES | TriMeshFlags.DELETE_DEGENERATE_TRIANGLES
      const shape =
        mesh &&
        (kind === 'trimesh'
          ? new TriMesh(mesh.vertices, mesh.indices, flags)
          : new Polyline(mesh.vertices, mesh.indices))
      this.#set(colliders, feel, shape, frame)
    }
  }

  #set(colliders: Colliders, slot: number, shape: ColliderShape | null, frame: ChunkFrame | null): void {
    const spares = this.needed && this.#sparesFor(slot)
    const last = colliders.get(slot)
    let old = last?.collider
    if (!shape || !frame) {
      if (old && spares) spares.give(old)
      else if (old) this.engine.world.removeCollider(old, true)
      return void colliders.delete(slot)
    }
    old ??= spares?.take()
    // setShape wakes sleepers, and unlike a new collider fires no false exit and enter.
    old?.setShape(shape)
    const { origin } = frame
    if (origin.x !== last?.origin.x || origin.y !== last.origin.y) old?.setTranslationWrtParent(origin)
    const entry = { collider: old ?? this.#create(slot, shape, origin), tag: newTag(), origin }
    setTag(entry.collider, entry.tag)
    colliders.set(slot, entry)
  }

  #sparesFor(slot: number): SpareColliders {
    if (!this.#spares.has(slot)) {
      const used = [...this.#chunks.values()].filter(({ colliders }) => colliders.has(slot)).length
      this.#spares.set(slot, new SpareColliders(this.engine, (shape) => this.#create(slot, shape), used))
    }
    return this.#spares.get(slot)!
  }

  #create(slot: number, shape: ColliderShape, origin = { x: 0, y: 0 }): Collider {
    const { ColliderDesc, ActiveCollisionTypes } = this.engine.rapier
    // With a density, every edit would recompute the mass of the whole body.
    const desc = new ColliderDesc(shape).setDensity(0).setTranslation(origin.x, origin.y, 0)
    const { DEFAULT, KINEMATIC_FIXED, KINEMATIC_KINEMATIC } = ActiveCollisionTypes
    if (slot !== INTERIOR) withSurface(this.engine, desc, this.options, this.rules.materials[slot])
    else
      desc
        .setSensor(true)
        .setCollisionGroups(INTERIOR_GROUPS)
        .setActiveCollisionTypes(DEFAULT | KINEMATIC_FIXED | KINEMATIC_KINEMATIC)
    return this.engine.world.createCollider(desc, this.body)
  }
}
