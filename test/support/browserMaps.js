import { commands } from 'vitest/browser'

/** A real map as a Blob. Skips the test, and says why, where there are none. */
export async function mapBlob(context, name) {
  const base64 = await commands.readMap(name)
  if (base64 === null) {
    console.warn(`Skipped "${context.task.name}": TERRAIN_MAPS is not set. See docs/development.md.`)
    context.skip()
  }
  return new Blob([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))])
}
