/** A story's sentence on what to try, and the file that users can paste. */
export function about(sentence: string, source: string) {
  return { docs: { description: { story: sentence }, source: { code: source, language: 'tsx' } } }
}

export const range = (min: number, max: number, step = 0.1) => ({ control: { type: 'range' as const, min, max, step } })

export const choice = (...options: unknown[]) => ({ control: { type: 'inline-radio' as const }, options })
