import type { FC } from 'react'
import type { useCharacter } from 'react-destructible-terrain'

/** Storybook reads a table of options only from a component. */
export const CharacterOptions: FC<NonNullable<Parameters<typeof useCharacter>[1]>> = () => null
