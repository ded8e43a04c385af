import { generateMap, type GenerateOptions } from 'react-destructible-terrain'

const made = new Map<string, ReturnType<typeof generateMap>>()

/** A generated map of 32 by 18 world units. The same options give the same object, so it can go straight into `src`. */
export function level(options: Partial<GenerateOptions> = {}) {
  const key = JSON.stringify(options)
  if (!made.has(key)) made.set(key, generateMap({ seed: 4, width: 1024, height: 576, style: 'hills', ...options }))
  if (made.size > 24) made.delete(made.keys().next().value!)
  return made.get(key)!
}
