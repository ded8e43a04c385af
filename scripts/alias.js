import { resolve } from 'node:path'

/** Stories, examples and tests import the library by name, as users do. */
export const alias = {
  'react-destructible-terrain/core': resolve('src/core/index.ts'),
  'react-destructible-terrain/physics': resolve('src/sim/index.ts'),
  'react-destructible-terrain/levels': resolve('src/levels/index.ts'),
  'react-destructible-terrain/colyseus': resolve('src/colyseus/index.ts'),
  'react-destructible-terrain/webgpu': resolve('src/webgpu/index.ts'),
  'react-destructible-terrain/three/webgpu': resolve('src/three/webgpu/index.ts'),
  'react-destructible-terrain/three': resolve('src/three/index.ts'),
  'react-destructible-terrain': resolve('src/index.ts'),
}
