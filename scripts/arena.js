import { pathToFileURL } from 'node:url'
import { buildArena } from './buildArena.js'

// A folder for each port, so that several processes can start side by side.
await import(pathToFileURL(await buildArena(`node_modules/.cache/arena-${process.env.PORT ?? 'default'}`)).href)
