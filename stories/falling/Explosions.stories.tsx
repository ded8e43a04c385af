import type { Meta, StoryObj } from '@storybook/react-vite'
import { ExplosionEffects } from 'react-destructible-terrain'
import { about, range } from '../stage/story.js'
import { Cover as CoverExample } from './Cover.js'
import { Effects as EffectsExample } from './Effects.js'

export default { title: 'Explosions', component: ExplosionEffects } satisfies Meta

export const Effects: StoryObj<typeof EffectsExample> = {
  render: (args) => <EffectsExample {...args} />,
  args: { flash: true, smoke: true, dirt: 1, shake: true, gravity: 20 },
  argTypes: { dirt: range(0, 3, 0.1), shake: { control: 'boolean' }, gravity: range(0, 50, 1) },
  parameters: about(
    'Add `<ExplosionEffects />` for a flash, smoke and dirt in the colours of the art.',
    'falling/Effects.tsx',
  ),
}

export const Cover: StoryObj<typeof CoverExample> = {
  render: (args) => <CoverExample {...args} />,
  args: { cover: true },
  argTypes: { cover: { description: 'Whether land shields bodies from a blast.' } },
  parameters: about('Blast between the crates, with `cover` on and off.', 'falling/Cover.tsx'),
}
