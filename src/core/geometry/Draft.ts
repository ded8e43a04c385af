/**
 * Room for a list of numbers whose length is not known yet, to be used again and again. An array that grows by `push`
 * leaves twice its size in garbage, and it is the collector's pauses that make the slowest blasts.
 */
export class Draft {
  /** Past `length`, these are left over from earlier lists. */
  readonly values: number[] = []
  length = 0

  begin(): void {
    this.length = 0
  }

  add(value: number): void {
    this.values[this.length++] = value
  }

  addPair(first: number, second: number): void {
    this.add(first)
    this.add(second)
  }

  /** A copy with no room to spare. */
  finish(): number[] {
    return this.values.slice(0, this.length)
  }
}
