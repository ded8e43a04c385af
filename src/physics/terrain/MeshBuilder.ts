export interface ColliderMesh {
  vertices: Float32Array
  indices: Uint32Array
}

/** In bytes. Making a buffer costs more than filling it, so small meshes share one of this size. */
const SHARED = 8192

/** Collects one mesh after another, in arrays that it keeps. */
export class MeshBuilder {
  /** x, y, z, x, y, z… */
  vertices = new Float32Array(0)
  vertexCount = 0
  #indices = new Uint32Array(0)
  #indexCount = 0
  #buffer = new ArrayBuffer(0)
  #used = 0

  /** Starts a mesh of at most this many vertices and indices. */
  begin(vertices: number, indices: number): void {
    if (this.vertices.length < 3 * vertices) this.vertices = new Float32Array(6 * vertices)
    if (this.#indices.length < indices) this.#indices = new Uint32Array(2 * indices)
    this.vertexCount = this.#indexCount = 0
  }

  addVertex(x: number, y: number, z: number): void {
    const at = 3 * this.vertexCount++
    this.vertices[at] = x
    this.vertices[at + 1] = y
    this.vertices[at + 2] = z
  }

  addSegment(a: number, b: number): void {
    this.#indices[this.#indexCount++] = a
    this.#indices[this.#indexCount++] = b
  }

  addTriangle(a: number, b: number, c: number): void {
    this.addSegment(a, b)
    this.#indices[this.#indexCount++] = c
  }

  /** A copy, because Rapier keeps the arrays that it is given. It is `null` for a mesh of no segment or triangle. */
  finish(): ColliderMesh | null {
    if (this.#indexCount === 0) return null
    const floats = 3 * this.vertexCount
    const bytes = 4 * (floats + this.#indexCount)
    if (this.#used + bytes > this.#buffer.byteLength) {
      this.#buffer = new ArrayBuffer(Math.max(bytes, SHARED))
      this.#used = 0
    }
    const vertices = new Float32Array(this.#buffer, this.#used, floats)
    const indices = new Uint32Array(this.#buffer, this.#used + 4 * floats, this.#indexCount)
    this.#used += bytes
    vertices.set(this.vertices.subarray(0, floats))
    indices.set(this.#indices.subarray(0, this.#indexCount))
    return { vertices, indices }
  }
}
