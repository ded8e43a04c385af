import type { Meta, StoryObj } from '@storybook/react-vite'
import { DestructibleTerrain } from 'react-destructible-terrain'
import { about, range } from '../stage/story.js'
import { ClusterBombs as ClusterBombsExample } from './ClusterBombs.js'
import { MovingTerrain as MovingTerrainExample } from './MovingTerrain.js'
import { Walker as WalkerExample } from './Walker.js'

export default {
  title: 'Physics',
  component: DestructibleTerrain,
  parameters: {
    props: [
      'type',
      'colliders',
      'interior',
      'depth',
      'friction',
      'restitution',
      'collisionGroups',
      'onCollisionEnter',
      'onCollisionExit',
      'debug',
    ],
  },
} satisfies Meta

export const ClusterBombs: StoryObj<typeof ClusterBombsExample> = {
  render: (args) => <ClusterBombsExample {...args} />,
  args: { bomblets: 6 },
  argTypes: { bomblets: range(0, 20, 1, 'How many pieces a bomb splits into.') },
  parameters: about(
    'Drop a bomb. `useProjectile` reports each impact once, and every piece digs its own crater.',
    'basics/ClusterBombs.tsx',
  ),
}

export const MovingTerrain: StoryObj<typeof MovingTerrainExample> = {
  render: (args) => <MovingTerrainExample {...args} />,
  args: { stretch: 1.3, sway: 0.15, mirrored: false },
  argTypes: {
    mirrored: { description: "Makes the parent's scale negative." },
    stretch: range(0.7, 1.6, 0.1, "The parent group's scale along x."),
    sway: range(0, 1, 0.05, 'How far the parent turns, in radians.'),
  },
  parameters: about(
    'Move, turn, stretch and mirror the parent. Picture, colliders and clicks all follow.',
    'basics/MovingTerrain.tsx',
  ),
}

export const Walker: StoryObj<typeof WalkerExample> = {
  render: (args) => <WalkerExample {...args} />,
  args: { interior: true, debug: false },
  argTypes: { debug: { control: 'boolean' } },
  parameters: about(
    'Walk on polyline colliders and fire into the ground. Turn `interior` off, and a buried bullet flies on.',
    'basics/Walker.tsx',
  ),
}
