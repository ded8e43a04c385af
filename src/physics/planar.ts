type Axes = [x: boolean, y: boolean, z: boolean]

/** The `<RigidBody>` props that keep a body in the XY plane: `<RigidBody {...planar}>`. */
export const planar: { enabledTranslations: Axes; enabledRotations: Axes } = {
  enabledTranslations: [true, true, false],
  enabledRotations: [false, false, true],
}
