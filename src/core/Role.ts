import type { Feed } from './Feed.js'

/** Who has the last word on a terrain. */
export type Role =
  /** This copy, whether or not it has clients. It makes all the changes that no player does. */
  | { readonly name: 'owner'; readonly feed?: undefined }
  /** A host has it on the land. Debris and fluids are each peer's own, and never become land here. */
  | { readonly name: 'peer'; readonly feed?: undefined }
  /** A host has it on the whole level, and tells of that. */
  | { readonly name: 'follower'; readonly feed: Feed }

export const OWNER: Role = { name: 'owner' }
