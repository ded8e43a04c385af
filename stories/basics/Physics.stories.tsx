import type { Meta, StoryObj } from '@storybook/react-vite'
import { about, range } from '../stage/story.js'
import { ClusterBombs as ClusterBombsExample } from './ClusterBombs.js'
import clusterBombsSource from './ClusterBombs.tsx?raw'
import { MovingTerrain as MovingTerrainExample } from './MovingTerrain.js'
import movingTerrainSource from './MovingTerrain.tsx?raw'
import { Walker as WalkerExample } from './Walker.js'
import walkerSource from './Walker.tsx?raw'

export default { title: 'Physics' } satisfies Meta

export const ClusterBombs: StoryObj<typeof ClusterBombsExample> = {
  render: (args) => <ClusterBombsExample {...args} />,
  args: { bomblets: 6 },
  argTypes: { bomblets: range(0, 20, 1) },
  parameters: about(
    'Drop a bomb. `useProjectile` reports each impact once, and every piece digs its own crater.',
    clusterBombsSource,
  ),
}

export const MovingTerrain: StoryObj<typeof MovingTerrainExample> = {
  render: (args) => <MovingTerrainExample {...args} />,
  args: { stretch: 1.3, sway: 0.15, mirrored: false },
  argTypes: { stretch: range(0.7, 1.6), sway: range(0, 1, 0.05) },
  parameters: about(
    'Move, turn, stretch and mirror the parent. Picture, colliders and clicks all follow.',
    movingTerrainSource,
  ),
}

export const Walker: StoryObj<typeof WalkerExample> = {
  render: (args) => <WalkerExample {...args} />,
  args: { interior: true, debug: false },
  parameters: about(
    'Walk on polyline colliders and fire into the ground. Turn `interior` off, and a buried bullet flies on.',
    walkerSource,
  ),
}
