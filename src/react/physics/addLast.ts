/** Adds a callback that runs once each time a set is walked, and after all the others, whenever they were added. */
export function addLast(callbacks: Set<{ current: unknown }>, callback: () => void): void {
  let last: unknown
  let moved = false
  const note = (other: unknown) => void (last = other)
  const entry = {
    current() {
      callbacks.forEach(note)
      // Whoever walks the set meets it again at the end. It moves only once, in case another does the same.
      moved = !moved && last !== entry
      if (!moved) return callback()
      callbacks.delete(entry)
      callbacks.add(entry)
    },
  }
  callbacks.add(entry)
}
