const [held, pressed] = [new Set<string>(), new Set<string>()]

/** What the player holds down, by key or by touch. A press counts for at least one tick, however short it is. */
export const controls = {
  set(action: string, isDown: boolean) {
    if (isDown) pressed.add(action)
    held[isDown ? 'add' : 'delete'](action)
  },
  releaseAll: () => held.clear(),
  /** Call it once a tick. */
  read() {
    const is = (action: string) => pressed.delete(action) || held.has(action)
    return { walk: Number(is('right')) - Number(is('left')), jump: is('jump'), fire: is('fire') }
  },
}
