/** The `<RigidBody>` props that keep a body in the XY plane: `<RigidBody {...planar}>`. */
export const planar: Record<'enabledTranslations' | 'enabledRotations', [x: boolean, y: boolean, z: boolean]> = {
  enabledTranslations: [true, true, false],
  enabledRotations: [false, false, true],
}
