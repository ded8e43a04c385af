import js from '@eslint/js'
import reactHooks from 'eslint-plugin-react-hooks'
import { defineConfig, globalIgnores } from 'eslint/config'
import globals from 'globals'
import typescript from 'typescript-eslint'

const restrict = (files, ...patterns) => ({
  files,
  rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns }] },
})
const ban = (regex, options) => ({ regex, message: 'Imports run one way: see docs/architecture.md.', ...options })

const CLIPPER = ban('^clipper2')
const THREE = ban('^three')
const REACT = ban('^react|^@react-three/fiber|/react/')
const RAPIER = ban('rapier3d|^@react-three/rapier')
const NOT_IN_CORE = [THREE, REACT, RAPIER, ban('/(render|physics)/|^node:')]

export default defineConfig(
  globalIgnores(['dist', 'storybook-static']),
  js.configs.recommended,
  {
    languageOptions: {
      globals: { ...globals.browser, ...globals.node },
      parserOptions: { ecmaFeatures: { jsx: true } },
    },
  },
  { files: ['**/*.{ts,tsx}'], extends: [typescript.configs.recommended] },
  { files: ['**/*.jsx'] },
  { files: ['{src,stories}/**/*.{ts,tsx}'], extends: [reactHooks.configs.flat.recommended] },

  restrict(['src/core/**/*.ts'], CLIPPER, ...NOT_IN_CORE),
  restrict(['src/core/geometry/clip.ts'], ...NOT_IN_CORE),
  restrict(['src/render/**/*.ts'], CLIPPER, REACT, RAPIER, ban('/physics/')),
  restrict(['src/physics/**/*.ts'], CLIPPER, THREE, REACT, { ...RAPIER, allowTypeImports: true }, ban('/render/')),
  restrict(['src/react/**/*.{ts,tsx}'], CLIPPER, ban('rapier3d')),
  restrict(['stories/**/*.{ts,tsx}'], { regex: '/src/', message: 'Stories use the public API only.' }),
  {
    files: ['src/core/**/*.ts'],
    rules: {
      'no-restricted-globals': ['error', 'window', 'document', 'navigator', 'process'],
      'no-restricted-properties': [
        'error',
        ...['sin', 'cos', 'tan', 'asin', 'acos', 'atan', 'atan2', 'pow', 'exp', 'log', 'hypot', 'cbrt', 'random'].map(
          (property) => ({
            object: 'Math',
            property,
            message: 'Its result may differ between engines.',
          }),
        ),
      ],
    },
  },
)
