import { cpus } from 'node:os'
import { bundle } from '../support/bundle.js'
import { readmeExample } from '../support/docExamples.js'
import { baseline } from './baseline.js'
import { behaviour, collapse } from './behaviour.js'
import { blasts } from './blasts.js'
import { cold } from './cold.js'
import { endless } from './endless.js'
import { fluids } from './fluids.js'
import { growth } from './growth.js'
import { combs, costlyEdits, smallEdits } from './intricacy.js'
import { benchMap, source } from './maps.js'
import { report } from './measure.js'
import { memory, rays, tracing } from './model.js'
import { outlines, paths } from './paths.js'
import { room } from './room.js'
import { settling } from './settling.js'
import { sources } from './sources.js'
import { worstSteps } from './worstSteps.js'

async function size() {
  report('Gzipped, without peers: the README example', (await bundle(readmeExample())).kB, 'kB', { atMost: 115 })
  report('  all of the core', (await bundle("export * from 'react-destructible-terrain/core'")).kB, 'kB')
}

console.log(`Node ${process.versions.node} on ${cpus().length} × ${cpus()[0].model}, with ${source}.\n`)
const cave = await benchMap('Cave.map.png', 4096, 2048, 'caverns')
const only = process.argv.slice(2)
for (const [name, scene] of Object.entries({
  memory,
  tracing,
  sources,
  endless,
  rays,
  blasts,
  baseline,
  cold,
  smallEdits,
  combs,
  costlyEdits,
  settling,
  fluids,
  behaviour,
  collapse,
  growth,
  room,
  worstSteps,
  paths,
  outlines,
  size,
})) {
  if (only.length === 0 || only.includes(name)) await scene(cave)
}
