/** What a projectile met, in world units. */
export interface ShotImpact<Vector, Body, Handle> {
  point: Vector
  /** Of length 1, pointing away from what was hit. */
  normal: Vector
  /** For land and debris. Otherwise `null`. */
  material: string | null
  /** The terrain that was hit, or that the debris came from. Otherwise `null`. */
  terrain: Handle | null
  /** The body that was hit, if there is one. */
  body: Body | null
}

/** The options of a projectile, with React or without. */
export interface ShotOptions<Impact, Ignorable> {
  /** In world units. Use that of the body's collider. */
  radius: number
  /** Called once, after the step of the first contact. Removing the body is up to you. */
  onImpact: (impact: Impact) => void
  /** Bodies that do not set it off, such as the shooter. A terrain's handle stands for its land. */
  ignore?: Ignorable | readonly Ignorable[]
  /** `false` leaves it unarmed. In React, turning it off and on arms it again. @default true */
  enabled?: boolean
}
