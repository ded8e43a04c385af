import type { Affine } from '../core/geometry/affine.js'
import type { Land } from '../core/land/land.js'
import { chunksAffected, WALL_STRIDE, wallsOf, type Walls } from '../core/land/walls.js'
import type { Rules } from '../core/rules.js'
import { INTERIOR_GROUPS } from './groups.js'
import { interiorMesh, wallMesh } from './meshes.js'
import type { Body, Collider, ColliderDesc, ColliderShape, Engine } from './rapier.js'
import { dress, hasOwnFeel, type Surface } from './surface.js'

export interface ColliderOptions extends Surface {
  kind: 'trimesh' | 'polyline'
  interior: boolean
}

/** A chunk's colliders are filed under the material that sets their feel, or under this. */
const INTERIOR = -1

/** The colliders of one land on one body. It follows the model by comparing chunks. */
export class TerrainColliders {
  readonly #chunks = new Map<number, { walls: Walls; colliders: Map<number, Collider> }>()
  /** By material: the first material that feels the same, so that they can share a collider. */
  readonly #feels: number[]
  #shown?: { land: Land; matrix: Affine }

  constructor(
    private readonly engine: Engine,
    private readonly body: Body,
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
    for (const index of last ? chunksAffected(last, land) : land.chunks.keys()) {
      const chunk = land.chunks[index]
      const walls = wallsOf(land, index)
      const entry = this.#chunks.get(index) ?? { walls: [], colliders: new Map() }
      if (!last || walls !== entry.walls) this.#setWalls(entry.colliders, (entry.walls = walls), matrix)
      if (this.options.interior && chunk.land !== last?.chunks[index].land) {
        const mesh = interiorMesh(chunk.land, matrix)
        this.#set(entry.colliders, INTERIOR, mesh && new this.engine.rapier.TriMesh(mesh.vertices, mesh.indices))
      }
      if (entry.colliders.size > 0) this.#chunks.set(index, entry)
      else this.#chunks.delete(index)
    }
  }

  /** Removes the colliders from a body that lives on. */
  clear(): void {
    for (const { colliders } of this.#chunks.values())
      for (const key of colliders.keys()) this.#set(colliders, key, null)
    this.#chunks.clear()
    this.#shown = undefined
  }

  #setWalls(colliders: Map<number, Collider>, walls: Walls, matrix: Affine): void {
    const { Polyline, TriMesh, TriMeshFlags } = this.engine.rapier
    const { kind, depth } = this.options
    const feels = new Set(colliders.keys())
    feels.delete(INTERIOR)
    for (let w = 4; w < walls.length; w += WALL_STRIDE) {
      if (w === 4 || walls[w] !== walls[w - WALL_STRIDE]) feels.add(this.#feels[walls[w]])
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

  #set(colliders: Map<number, Collider>, key: number, shape: ColliderShape | null): void {
    const { world } = this.engine
    const collider = colliders.get(key)
    // setShape wakes sleepers, and unlike a new collider fires no false exit and enter.
    if (shape && collider) collider.setShape(shape)
    else if (shape) colliders.set(key, world.createCollider(this.#describe(key, shape), this.body))
    else if (collider) {
      world.removeCollider(collider, true)
      colliders.delete(key)
    }
  }

  #describe(key: number, shape: ColliderShape): ColliderDesc {
    const { ColliderDesc, ActiveCollisionTypes } = this.engine.rapier
    // With a density, every edit would recompute the mass of the whole body.
    const desc = new ColliderDesc(shape).setDensity(0)
    if (key !== INTERIOR) return dress(this.engine, desc, this.options, this.rules.materials[key])
    const { DEFAULT, KINEMATIC_FIXED, KINEMATIC_KINEMATIC } = ActiveCollisionTypes
    return desc
      .setSensor(true)
      .setCollisionGroups(INTERIOR_GROUPS)
      .setActiveCollisionTypes(DEFAULT | KINEMATIC_FIXED | KINEMATIC_KINEMATIC)
  }
}
