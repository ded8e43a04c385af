/** What a child of the terrain, or an option of `TerrainObject`, adds to each of its levels: a part and its picture. */
export interface Attachment<Settings> {
  /** Call it again for other settings, and for each new level. */
  configure(settings: Settings): void
  /** Returns a function that frees the picture, and loses nothing else. */
  show(): () => void
  frame(seconds: number): void
  /** Takes the part from its level. */
  release(): void
}

/** The longest frame that moves things in full, in seconds. After a pause, the first frame is far longer. */
export const LONGEST_FRAME = 1 / 15
