// The layers of docs/architecture.md. Imports of types count too.
const RAPIER = '@dimforge/'
const THREE = 'three/|@types/three/'
const REACT = 'react(-dom)?/|@types/react|@react-three/'

/** For each folder of src: the other folders that it may import, and the packages that it may not. */
const LAYERS = {
  core: { uses: [], never: [RAPIER, THREE, REACT] },
  levels: { uses: ['core'], never: [RAPIER, THREE, REACT] },
  colyseus: { uses: ['core'], never: [RAPIER, THREE, REACT, '@colyseus/'] },
  physics: { uses: ['core'], never: [THREE, REACT] },
  sim: { uses: ['core', 'physics'], never: [THREE, REACT] },
  render: { uses: ['core'], never: [RAPIER, REACT] },
  scene: { uses: ['core', 'physics', 'sim', 'render'], never: [RAPIER, REACT] },
  react: { uses: ['core', 'physics', 'sim', 'render', 'scene'], never: [RAPIER] },
  three: { uses: ['core', 'physics', 'sim', 'render', 'scene'], never: [RAPIER, REACT] },
  webgpu: { uses: ['render', 'scene', 'react'], never: [RAPIER] },
}

const forbid = (name, from, to) => ({ name, severity: 'error', from, to })
const packages = (...names) => `^node_modules/(${names.join('|')})`

export default {
  forbidden: [
    forbid('no-circles', {}, { circular: true }),
    ...Object.entries(LAYERS).flatMap(([layer, { uses, never }]) => [
      forbid(
        `${layer}-layer`,
        { path: `^src/${layer}/` },
        { path: '^src/', pathNot: `^src/(${[layer, ...uses].join('|')})/` },
      ),
      forbid(`${layer}-packages`, { path: `^src/${layer}/` }, { path: packages(...never) }),
    ]),
    forbid(
      'node-materials-stay-behind-their-entry',
      { path: '^src/', pathNot: '^src/(render/|three/)?webgpu/' },
      { path: `^src/(render/|three/)?webgpu/|${packages('(@types/)?three/build/three.(webgpu|tsl)')}` },
    ),
    forbid(
      'level-readers-stay-behind-their-entry',
      { path: '^src/', pathNot: '^src/levels/' },
      { path: `^src/levels/|${packages('@rgrove/parse-xml', 'fzstd')}` },
    ),
    forbid('one-file-for-pages', { pathNot: '^src/core/land/land.ts' }, { path: '^src/core/land/pages.ts' }),
    forbid('no-node', { path: '^src/' }, { dependencyTypes: ['core'] }),
    forbid('rapier-is-handed-in', { path: '^src/' }, { path: packages(RAPIER), dependencyTypesNot: ['type-only'] }),
    forbid('one-file-for-clipper', { pathNot: '^src/core/geometry/clip.ts' }, { path: packages('clipper2') }),
    forbid(
      'one-file-for-react-three-rapier',
      { path: '^src/', pathNot: '^src/react/physics/usePhysics.ts' },
      { path: packages('@react-three/rapier'), dependencyTypesNot: ['type-only'] },
    ),
    forbid(
      'stories-use-entry-points',
      { path: '^(stories|examples)/' },
      { path: '^src/', pathNot: '^src/((core|sim|levels|colyseus|webgpu|three|three/webgpu)/)?index.ts' },
    ),
  ],
  options: {
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    doNotFollow: { path: 'node_modules' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'default'] },
  },
}
