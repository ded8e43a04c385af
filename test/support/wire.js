/** Two ends of a channel whose messages wait until the test delivers them. */
export function wire() {
  const ends = [0, 1].map((side) => ({
    inbox: [],
    send: (bytes) => ends[1 - side].inbox.push(bytes),
    subscribe(listener) {
      ends[side].listener = listener
      return () => (ends[side].listener = undefined)
    },
    deliver: (count = Infinity) => ends[side].inbox.splice(0, count).forEach((bytes) => ends[side].listener?.(bytes)),
  }))
  return ends
}
