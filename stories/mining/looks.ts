import type { Look } from 'react-destructible-terrain'
import { strata, textured } from '../stage/strata.js'

export const looks = (): Record<string, Look> => ({
  ...strata(),
  rock: textured('masonry'),
  obsidian: textured('basalt', { size: 80, color: '#c9a0ff' }),
  coal: textured('stone', { size: 70, color: '#5c6078', emissive: '#0a0c14', outlineColor: '#0c0c10' }),
  copper: textured('gold', { color: '#ff8a68', emissive: '#200800', outlineColor: '#5a2410' }),
  crystal: textured('crystal', { emissive: '#05505a', outlineColor: '#b9fff4' }),
  timber: textured('wood', { outlineColor: '#1a1210' }),
})

/** For the cargo and the minimap. */
export const ORE_COLORS = { coal: '#55596e', copper: '#f07840', gold: '#ffd43b', crystal: '#3fdcd8' }
