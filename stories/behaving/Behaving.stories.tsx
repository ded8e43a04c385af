import type { Meta, StoryObj } from '@storybook/react-vite'
import { TerrainFire } from 'react-destructible-terrain'
import { about, range } from '../stage/story.js'
import { Fort as FortExample } from './Fort.js'
import { Pickaxe as PickaxeExample } from './Pickaxe.js'
import { Sandbox as SandboxExample } from './Sandbox.js'

export default { title: 'Wear and fire', component: TerrainFire } satisfies Meta

export const Pickaxe: StoryObj<typeof PickaxeExample> = {
  render: (args) => <PickaxeExample {...args} />,
  args: { damage: 1, radius: 0.9 },
  argTypes: {
    damage: range(0.25, 5, 0.25, 'What one blow deals.'),
    radius: range(0.3, 2, 0.1, 'Of a blow, in world units.'),
  },
  parameters: about(
    'A material with `health` cracks, and goes when the `damage` has added up.',
    'behaving/Pickaxe.tsx',
  ),
}

export const Fort: StoryObj<typeof FortExample> = {
  render: (args) => <FortExample {...args} />,
  args: { burnTime: 5, color: '#ff6a14', smoke: true },
  argTypes: { burnTime: range(0.5, 10, 0.5), color: { control: 'color' } },
  parameters: about('With `<TerrainFire>`, what has a `burnSpeed` burns, and water puts it out.', 'behaving/Fort.tsx'),
}

export const Sandbox: StoryObj<typeof SandboxExample> = {
  render: (args) => <SandboxExample {...args} />,
  args: { radius: 0.35 },
  argTypes: { radius: range(0.15, 1, 0.05, 'Of the brush, in world units.') },
  parameters: about('A few lines say how kinds of fluid react, dissolve land and burn.', 'behaving/Sandbox.tsx'),
}
