import { Box3, Frustum, Matrix4, Vector3, type Camera, type Object3D } from 'three'
import { include, noBounds, padBounds, type Bounds } from '../../core/geometry/bounds.js'
import { clamp, length, type Point } from '../../core/geometry/point.js'
import { isEqual } from '../../core/isEqual.js'
import { HORIZON } from '../../core/limits.js'
import { TILE, tileKey, tilesIn, type MapSize } from '../images/tiling.js'
import { shadowTest } from './shadowTest.js'

/** A tile's square that some camera has a use for. */
export interface Sight {
  readonly square: Bounds
  /** 0 if it shows now. Otherwise it soon may, and this is how far it is from the middle of a view, in map pixels. */
  distance: number
}

/** What one camera saw from one place. */
interface Outlook {
  /** From map pixels to its clip space. */
  readonly matrix: Matrix4
  readonly center: Point
  readonly sights: Sight[]
  /** The last frame in which it drew. */
  frame: number
}

/** In map pixels: the margin all round a view, and how much more there is on the side that it moves to. */
const MARGIN = 192
const AHEAD = 448

/** After so many frames in which it has drawn nothing, a view is forgotten. */
const PATIENCE = 90

const [matrix, frustum, box] = [new Matrix4(), new Frustum(), new Box3()]

/** Knows which squares of a map its cameras look at. */
export class Lookout {
  /** By `tileKey`. It is replaced when it changes. */
  sights: ReadonlyMap<string, Sight> = new Map()
  /** The most that a view has moved since the last frame, in map pixels. */
  #travel = 0
  readonly #outlooks = new Map<Camera, Outlook>()
  #frame = 0
  #hasDrawn = false

  /** The coordinates of `object` are map pixels. `depth` gives how far the land reaches from its plane, and `owner` is its group. */
  constructor(
    private readonly map: MapSize,
    private readonly object: Object3D,
    private readonly owner: Object3D,
    private readonly depth: () => number,
  ) {}

  /** As a camera is about to draw. */
  notice(camera: Camera): void {
    if (!this.#hasDrawn) this.#outlooks.clear()
    this.#hasDrawn = true
    this.#look(camera).frame = this.#frame
  }

  /** As a frame begins: looks again from where the cameras are now, or with `first` until any has drawn. Returns how far they went. */
  frame(first: Camera): number {
    this.#frame++
    this.object.updateWorldMatrix(true, false)
    if (!this.#hasDrawn) this.#lookFrom(first).frame = this.#frame
    this.#outlooks.forEach(this.#follow)
    const travel = this.#travel
    this.#travel = 0
    return travel
  }

  readonly #follow = ({ frame }: Outlook, camera: Camera) => {
    if (this.#frame - frame < PATIENCE) return void this.#lookFrom(camera)
    this.#outlooks.delete(camera)
    this.#gather()
  }

  #lookFrom(camera: Camera): Outlook {
    camera.updateWorldMatrix(true, false)
    return this.#look(camera)
  }

  #look(camera: Camera): Outlook {
    const last = this.#outlooks.get(camera)
    const { matrixWorld } = this.object
    matrix.multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse).multiply(matrixWorld)
    if (last?.matrix.equals(matrix)) return last

    const center = centerOf(camera, matrixWorld)
    const [dx, dy] = [center.x - (last?.center ?? center).x, center.y - (last?.center ?? center).y]
    const travel = length(dx, dy)
    const lead = travel > 0.5 && travel < TILE ? AHEAD / travel : 0
    this.#travel = Math.max(this.#travel, travel || 0)
    frustum.setFromProjectionMatrix(matrix, camera.coordinateSystem, camera.reversedDepth)
    const depth = this.depth()
    const shows = ({ minX, minY, maxX, maxY }: Bounds, margin = 0, x = 0, y = 0) => {
      box.min.set(minX - margin - Math.max(0, x), minY - margin - Math.max(0, y), -depth)
      box.max.set(maxX + margin - Math.min(0, x), maxY + margin - Math.min(0, y), depth)
      return frustum.intersectsBox(box)
    }
    const squares = tilesIn(
      padBounds({ minX: center.x, minY: center.y, maxX: center.x, maxY: center.y }, HORIZON / 2),
      this.map,
    )
    const seen = noBounds()
    for (const square of squares) {
      if (!shows(square)) continue
      include(seen, square.minX, square.minY)
      include(seen, square.maxX, square.maxY)
    }
    const shades = shadowTest(this.owner, matrixWorld, seen, depth)
    const sights = squares.flatMap((square) => {
      if (shows(square) || shades(square)) return { square, distance: 0 }
      // What was near stays a little longer, so that going to and fro builds nothing.
      const margin = this.sights.has(tileKey(square)) ? MARGIN + TILE / 4 : MARGIN
      const isNear = shows(square, margin, lead * dx, lead * dy) || shades(padBounds(square, margin))
      return isNear
        ? { square, distance: length(square.minX + TILE / 2 - center.x, square.minY + TILE / 2 - center.y) }
        : []
    })
    const outlook = { matrix: matrix.clone(), center, sights, frame: last?.frame ?? this.#frame }
    this.#outlooks.set(camera, outlook)
    const isShown = (all?: Sight[]) => all?.map(({ square, distance }) => [tileKey(square), distance === 0])
    if (!isEqual(isShown(sights), isShown(last?.sights))) this.#gather()
    return outlook
  }

  #gather(): void {
    const all = [...this.#outlooks.values()].flatMap(({ sights }) => sights).sort((a, b) => a.distance - b.distance)
    const sights = new Map<string, Sight>()
    for (const sight of all) if (!sights.has(tileKey(sight.square))) sights.set(tileKey(sight.square), sight)
    this.sights = sights
  }
}

/** Where a camera looks on the map. One that looks along the land has the middle of its view not far ahead. */
function centerOf(camera: Camera, mapToWorld: Matrix4): Point {
  const toMap = mapToWorld.clone().invert().multiply(camera.matrixWorld)
  const from = new Vector3().applyMatrix4(toMap)
  const way = new Vector3(0, 0, -1).transformDirection(toMap)
  const most = 'isOrthographicCamera' in camera ? 1e7 : (0.4 * HORIZON) / (length(way.x, way.y) || 1e-9)
  const distance = -from.z / way.z
  return from.addScaledVector(way, distance >= 0 ? clamp(distance, 0, most) : Math.min(most, 0.4 * HORIZON))
}
