// Runs in a process of its own, with one build of the core, and prints what that took cold.
import { readFileSync } from 'node:fs'
import { pathToFileURL } from 'node:url'

const [core, folder, scene] = process.argv.slice(2)
const { Terrain } = await import(pathToFileURL(core).href)
const { sizes, shapes } = JSON.parse(readFileSync(`${folder}/plan.json`, 'utf8'))
const picture = (name) => ({ ...sizes[name], data: readFileSync(`${folder}/${name}`) })

function time(act) {
  const start = performance.now()
  act()
  return performance.now() - start
}

const [image, options] =
  scene === 'mask' ? [picture('art'), { mask: picture('mask'), format: 'hedgewars' }] : [picture('cave')]
let terrain
const tracing = time(() => (terrain = Terrain.fromImage(image, options)))

// A game does other work between blasts, which takes the caches.
const other = new Float64Array(2 ** 20)
const carves = (scene === 'mask' ? [] : shapes).map((shape, i) => {
  if (scene === 'busy') other.fill(i)
  return time(() => terrain.carve(shape))
})
console.log(JSON.stringify({ tracing, carves }))
