import type { Affine } from '../../core/geometry/affine.js'
import { chunkOf, filledKeys, type Land } from '../../core/land/land.js'
import { chunksAffected, WALL_MATERIAL, WALL_STRIDE, wallsOf, type Walls } from '../../core/land/walls.js'
import type { Rules } from '../../core/rules.js'
import { INTERIOR_GROUPS } from '../groups.js'
import { interiorMesh, wallMesh } from './meshes.js'
import type { Body, Collider, ColliderDesc, ColliderShape, Engine } from '../rapier.js'
import { withSurface, hasOwnFeel, type Surface } from '../surface.js'
import { newTag, setTag, taggedCollidersOf, tagOf } from '../tags.js'

export interface ColliderOptions extends Surface {
  kind: 'trimesh' | 'polyline'
  interior: boolean
}

/** A chunk's colliders are filed under the material that sets their feel, or under this. */
const INTERIOR = -1

type Colliders = Map<number, { collider: Collider; tag: number }>

/** The colliders of one land on one body. It follows the model by comparing chunks. */
export class TerrainColliders {
  readonly #chunks = new Map<number, { walls: Walls; colliders: Colliders }>()
  /** By material: the first material that feels the same, so that they can share a collider. */
  readonly #feels: number[]
  #shown?: { land: Land; matrix: Affine }

  constructor(
    private readonly engine: Engine,
    private body: Body,
    private readonly rules: Rules,
    private readonly options: ColliderOptions,
  ) {
    const plain = rules.materials.findIndex((material) => !hasOwnFeel(material))
    this.#feels = rules.materials.map((material, index) => (hasOwnFeel(material) ? index : plain))
  }

  /** `matrix` takes clip units to the body's frame. Passing another one rebuilds every chunk. */
  show(land: Land, matrix: Affine): void {
    const last = this.#shown?.matrix === matrix ? this.#shown.land : undefined
    this.#shown = { land, matrix }
    for (const index of last ? chunksAffected(last, land) : new Set([...this.#chunks.keys(), ...filledKeys(land)]))
      this.#update(index, land, matrix, last)
  }

  /** Takes over `body` in a restored world. Only the chunks whose colliders differ there are rebuilt. */
  adopt(body: Body): void {
    this.body = body
    const found = new Map(taggedCollidersOf(body).map((collider) => [tagOf(collider), collider]))
    const stale = new Set<number>()
    for (const [index, { colliders }] of this.#chunks) {
      for (const [key, { collider, tag }] of colliders) {
        const twin = found.get(tag)
        if (twin?.handle === collider.handle && found.delete(tag)) colliders.set(key, { collider: twin, tag })
        else if (colliders.delete(key)) stale.add(index)
      }
    }
    for (const ghost of found.values()) this.engine.world.removeCollider(ghost, true)
    for (const index of stale) this.#update(index, this.#shown!.land, this.#shown!.matrix)
  }

  /** Removes the colliders from a body that lives on. */
  clear(): void {
    for (const { colliders } of this.#chunks.values())
      for (const key of colliders.keys()) this.#set(colliders, key, null)
    this.#chunks.clear()
    this.#shown = undefined
  }

  /** Without `last`, the chunk is rebuilt whether or not it has changed. */
  #update(index: number, land: Land, matrix: Affine, last?: Land): void {
    const chunk = chunkOf(land, index)
    const walls = wallsOf(land, index)
    const entry = this.#chunks.get(index) ?? { walls: [], colliders: new Map() }
    if (!last || walls !== entry.walls) this.#setWalls(entry.colliders, (entry.walls = walls), matrix)
    if (this.options.interior && chunk.land !== (last && chunkOf(last, index).land)) {
      const mesh = interiorMesh(chunk.land, matrix)
      this.#set(entry.colliders, INTERIOR, mesh && new this.engine.rapier.TriMesh(mesh.vertices, mesh.indices))
    }
    if (entry.colliders.size > 0) this.#chunks.set(index, entry)
    else this.#chunks.delete(index)
  }

  #setWalls(colliders: Colliders, walls: Walls, matrix: Affine): void {
    const { Polyline, TriMesh, TriMeshFlags } = this.engine.rapier
    const { kind, depth } = this.options
    const feels = new Set(colliders.keys())
    feels.delete(INTERIOR)
    for (let w = WALL_MATERIAL; w < walls.length; w += WALL_STRIDE) {
      if (w === WALL_MATERIAL || walls[w] !== walls[w - WALL_STRIDE]) feels.add(this.#feels[walls[w]])
    }
    for (const feel of feels) {
      const mesh = wallMesh(
        walls,
        (material) => this.#feels[material] === feel,
        matrix,
        kind === 'trimesh' ? depth : null,
      )
      // Without FIX_INTERNAL_EDGES a rolling ball loses most of its speed to the joints between walls.
      const flags = TriMeshFlags.FIX_INTERNAL_EDGES | TriMeshFlags.DELETE_DEGENERATE_TRIANGLES
      const shape =
        mesh &&
        (kind === 'trimesh'
          ? new TriMesh(mesh.vertices, mesh.indices, flags)
          : new Polyline(mesh.vertices, mesh.indices))
      this.#set(colliders, feel, shape)
    }
  }

  #set(colliders: Colliders, key: number, shape: ColliderShape | null): void {
    const { world } = this.engine
    const old = colliders.get(key)?.collider
    if (!shape) {
      if (old) world.removeCollider(old, true)
      return void colliders.delete(key)
    }
    // setShape wakes sleepers, and unlike a new collider fires no false exit and enter.
    old?.setShape(shape)
    const entry = { collider: old ?? world.createCollider(this.#describe(key, shape), this.body), tag: newTag() }
    setTag(entry.collider, entry.tag)
    colliders.set(key, entry)
  }

  #describe(key: number, shape: ColliderShape): ColliderDesc {
    const { ColliderDesc, ActiveCollisionTypes } = this.engine.rapier
    // With a density, every edit would recompute the mass of the whole body.
    const desc = new ColliderDesc(shape).setDensity(0)
    if (key !== INTERIOR) return withSurface(this.engine, desc, this.options, this.rules.materials[key])
    const { DEFAULT, KINEMATIC_FIXED, KINEMATIC_KINEMATIC } = ActiveCollisionTypes
    return desc
      .setSensor(true)
      .setCollisionGroups(INTERIOR_GROUPS)
      .setActiveCollisionTypes(DEFAULT | KINEMATIC_FIXED | KINEMATIC_KINEMATIC)
  }
}
