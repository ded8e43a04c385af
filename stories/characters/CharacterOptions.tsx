import type { FC } from 'react'
import type { CharacterOptions as Options } from 'react-destructible-terrain'

/** Storybook reads a table of options only from a component. */
export const CharacterOptions: FC<Options> = () => null
