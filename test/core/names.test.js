import { readdirSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'

test('no two classes or types have the same name', () => {
  const source = new URL('../../src/', import.meta.url)
  const names = readdirSync(source, { recursive: true })
    .filter((file) => /\.tsx?$/.test(file))
    // These two are the classes of `/three` again, under the same public names, for the other renderer.
    .filter((file) => !/^three\/webgpu\/(Terrain|Effects)Object\.ts$/.test(file))
    .flatMap((file) => [...readFileSync(new URL(file, source), 'utf8').matchAll(DECLARATION)].map(([, name]) => name))
  expect(names.length).toBeGreaterThan(200)
  expect(names.filter((name, i) => names.indexOf(name) < i)).toEqual([])
})

const DECLARATION = /^(?:export )?(?:abstract )?(?:class|interface|type) (\w+)/gm
