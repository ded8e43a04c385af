import { Matrix4, Vector3, type Object3D } from 'three'

/** The sine of the angle up to which a camera looks straight at a plane. */
const STRAIGHT = 1e-5

/** Whether a camera looks at an object's XY plane at an angle. It is worked out only when one of them has moved. */
export class Tilt {
  readonly #camera = new Matrix4()
  readonly #object = new Matrix4()
  readonly #sight = new Vector3()
  readonly #facing = new Vector3()
  #tilted = false

  between(camera: Object3D, object: Object3D): boolean {
    if (this.#camera.equals(camera.matrixWorld) && this.#object.equals(object.matrixWorld)) return this.#tilted
    this.#sight.setFromMatrixColumn(this.#camera.copy(camera.matrixWorld), 2).normalize()
    this.#facing.setFromMatrixColumn(this.#object.copy(object.matrixWorld), 2).normalize()
    return (this.#tilted = this.#sight.cross(this.#facing).length() > STRAIGHT)
  }
}
