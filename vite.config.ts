import { storybookTest } from '@storybook/addon-vitest/vitest-plugin'
import react from '@vitejs/plugin-react'
import { playwright } from '@vitest/browser-playwright'
import { availableParallelism } from 'node:os'
import { defineConfig } from 'vitest/config'
import { alias } from './scripts/alias.js'
import { launchOptions } from './scripts/browser.js'
import { builtSource } from './scripts/builtSource.js'
import { trimClipper } from './scripts/trimClipper.js'
import { trimShaders } from './scripts/trimShaders.js'
import { commands } from './test/support/commands.js'

const CLIPPER_NOTICE = `/*!
 * Includes clipper2-js, a port of Clipper2. Copyright Angus Johnson 2010-2023.
 * Distributed under the Boost Software License, Version 1.0: https://www.boost.org/LICENSE_1_0.txt
 */`

const inNode = () => ({ extends: true as const, plugins: [builtSource()] })

const inChromium = (webgpu = false) => ({
  enabled: true,
  headless: true,
  screenshotFailures: false,
  api: { host: '127.0.0.1' },
  viewport: { width: 800, height: 500 },
  provider: playwright({ launchOptions: launchOptions({ webgpu }) }),
  instances: [{ browser: 'chromium' as const }],
  commands,
})

/** The tests of `test/browser` that judge pixels. */
const PICTURES =
  'test/browser/{behaving,building,citizen,colors,debris,effects,endless,firstUse,fluids,light,looks,passes,picture,plain,shade,slab,toImage}.test.jsx'

/** These travel far, which takes long. */
const JOURNEYS = 'test/browser/endless.test.jsx'

export default defineConfig(({ mode }) => ({
  plugins: [react(), trimClipper(), trimShaders()],
  resolve: { alias },
  // Listed so that Vite does not find them halfway through a test run and reload the page.
  optimizeDeps: {
    include: [
      'react',
      'react-dom',
      'react-dom/client',
      'three',
      'three/webgpu',
      'three/tsl',
      'three/addons/controls/OrbitControls.js',
      ...['EffectComposer', 'RenderPass', 'ShaderPass', 'UnrealBloomPass', 'BokehPass', 'OutputPass'].map(
        (name) => `three/addons/postprocessing/${name}.js`,
      ),
      '@dimforge/rapier3d-compat',
      '@react-three/fiber',
      '@react-three/rapier',
      '@rgrove/parse-xml',
      'clipper2-js',
      'color-name',
      'earcut',
      'fflate',
      'flatqueue',
      'fzstd',
      'simplex-noise',
    ],
  },
  build:
    mode === 'bench'
      ? {}
      : {
          lib: {
            entry: {
              index: 'src/index.ts',
              'core/index': 'src/core/index.ts',
              'sim/index': 'src/sim/index.ts',
              'levels/index': 'src/levels/index.ts',
              'colyseus/index': 'src/colyseus/index.ts',
              'webgpu/index': 'src/webgpu/index.ts',
              'three/index': 'src/three/index.ts',
              'three/webgpu/index': 'src/three/webgpu/index.ts',
            },
            formats: ['es'],
          },
          target: 'es2022',
          minify: false,
          rolldownOptions: {
            // clipper2-js is bundled: as a dependency it would install Angular, and our guard would patch a user's own copy.
            external: [
              /^react($|\/)/,
              /^three($|\/)/,
              /^@react-three\//,
              '@rgrove/parse-xml',
              'color-name',
              'earcut',
              'fflate',
              'flatqueue',
              'fzstd',
              'simplex-noise',
            ],
            output: {
              // One file a module, so that users' bundlers drop what they do not use.
              preserveModules: true,
              preserveModulesRoot: 'src',
              entryFileNames: ({ name }) => (name.includes('clipper2-js') ? 'vendor/clipper2.js' : '[name].js'),
              postBanner: ({ name }) =>
                name.includes('clipper2-js')
                  ? CLIPPER_NOTICE
                  : ['index', 'webgpu/index'].includes(name)
                    ? "'use client'"
                    : '',
            },
          },
        },
  test: {
    maxWorkers: availableParallelism(),
    // Files share a process or a page, since loading and warming up Rapier and three takes seconds each time.
    isolate: false,
    restoreMocks: true,
    unstubGlobals: true,
    server: { deps: { inline: ['clipper2-js'] } },
    testTimeout: 120_000,
    hookTimeout: 300_000,
    // fiber and Rapier log these on every mount.
    onConsoleLog: (log) =>
      !/THREE.Clock: This module|PCFSoftShadowMap has been removed|deprecated parameters for the init/.test(log),
    projects: [
      {
        ...inNode(),
        test: {
          name: 'node',
          include: ['test/{core,levels,physics,sim,react}/*.test.{js,jsx}'],
        },
      },
      {
        ...inNode(),
        resolve: { alias: { '@dimforge/rapier3d-compat': 'rapier-latest' } },
        test: {
          name: 'latest-rapier',
          include: ['test/{physics,sim}/*.test.js'],
          // Fire asks nothing of Rapier.
          exclude: ['test/sim/fire.test.js'],
          provide: { isRepeat: true },
        },
      },
      ...[90, 180, 37].map((turn) => ({
        ...inNode(),
        test: {
          name: `turned-${turn}`,
          include: ['test/sim/character{,Footing,Pushed,Sensors}.test.js'],
          provide: { turn },
        },
      })),
      {
        ...inNode(),
        test: {
          name: 'maps',
          include: ['test/maps/*.test.js'],
          testTimeout: 600_000,
        },
      },
      {
        extends: true,
        mode,
        test: {
          name: 'browser',
          include: [mode === 'bench' ? 'test/bench/*.bench.jsx' : 'test/browser/*.test.jsx'],
          exclude: [JOURNEYS],
          // One page at a time, beside the tests in Node. Set on the project, this would make it wait for them.
          browser: { ...inChromium(mode === 'bench'), fileParallelism: false },
        },
      },
      { extends: true, test: { name: 'endless', include: [JOURNEYS], browser: inChromium() } },
      ...['webgpu', 'webgpu-on-webgl'].map((renderer) => ({
        extends: true as const,
        resolve: {
          alias: {
            'react-destructible-terrain/three': alias['react-destructible-terrain/three/webgpu'],
            'react-destructible-terrain': alias['react-destructible-terrain/webgpu'],
          },
        },
        test: {
          name: renderer,
          include: [PICTURES, 'test/webgpu/*.test.jsx'],
          // These differ from the others in what is drawn when, which no back end has a say in.
          exclude: renderer === 'webgpu' ? [] : ['test/browser/{endless,plain}.test.jsx'],
          provide: { renderer },
          testTimeout: 300_000,
          browser: { ...inChromium(renderer === 'webgpu'), fileParallelism: false },
        },
      })),
      {
        ...inNode(),
        mode,
        test: {
          name: 'soak',
          include: ['test/soak/*.test.js'],
          execArgv: ['--expose-gc'],
          // Each measures the memory of its process.
          isolate: true,
          sequence: { groupOrder: 3 },
        },
      },
      {
        extends: true,
        // It is one long test, which would share its time limit with every project of the first group.
        test: {
          name: 'drawn-soak',
          include: ['test/soak/*.test.jsx'],
          browser: inChromium(),
          sequence: { groupOrder: 2 },
        },
      },
      {
        extends: true,
        // It plays in real time, so it gets the machine to itself.
        test: { name: 'game', include: ['test/game/*.test.jsx'], browser: inChromium(), sequence: { groupOrder: 1 } },
      },
      {
        ...inNode(),
        test: {
          name: 'server',
          include: ['test/server/*.test.js'],
          // Colyseus keeps its rooms in its module.
          isolate: true,
          fileParallelism: false,
          sequence: { groupOrder: 5 },
        },
      },
      {
        extends: true,
        plugins: [storybookTest()],
        test: {
          name: 'stories',
          setupFiles: 'test/support/watchStories.js',
          isolate: true,
          browser: { ...inChromium(), fileParallelism: false },
          sequence: { groupOrder: 2 },
        },
      },
      {
        extends: true,
        test: {
          name: 'package',
          include: ['test/package/*.test.js'],
          globalSetup: 'test/support/pack.js',
          testTimeout: 600_000,
          sequence: { groupOrder: 3 },
        },
      },
      {
        extends: true,
        test: {
          name: 'site',
          include: ['test/site/*.test.js'],
          globalSetup: ['test/support/pack.js', 'test/support/buildSite.js'],
          testTimeout: 600_000,
          // Its games play in real time.
          fileParallelism: false,
          sequence: { groupOrder: 4 },
        },
      },
      {
        extends: true,
        test: {
          name: 'released',
          include: ['test/released/*.test.js'],
          globalSetup: 'test/support/pack.js',
          testTimeout: 1_200_000,
          sequence: { groupOrder: 6 },
        },
      },
    ],
  },
}))
