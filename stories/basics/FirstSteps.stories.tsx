import type { Meta, StoryObj } from '@storybook/react-vite'
import { DestructibleTerrain } from 'react-destructible-terrain'
import { about, choice, range } from '../stage/story.js'
import { ClickToBlast as ClickToBlastExample } from './ClickToBlast.js'
import { Layers as LayersExample } from './Layers.js'
import { NoPhysics as NoPhysicsExample } from './NoPhysics.js'
import { PlainHost } from './PlainHost.js'
import { TwoTerrains as TwoTerrainsExample } from './TwoTerrains.js'
import { YourOwnImage as YourOwnImageExample } from './YourOwnImage.js'

export default { title: 'First steps', component: DestructibleTerrain } satisfies Meta

export const ClickToBlast: StoryObj<typeof ClickToBlastExample> = {
  render: (args) => <ClickToBlastExample {...args} />,
  args: {
    radius: 1.6,
    knockback: 8,
    outlineColor: '#3b2415',
    outlineWidth: 4,
    backdrop: false,
    colliders: 'trimesh',
    friction: 0.5,
    restitution: 0,
    debug: false,
  },
  argTypes: {
    radius: range(0.2, 6, 0.1, 'Of a blast, in world units.'),
    knockback: range(0, 30, 0.1, 'The speed that a blast gives a body at its centre.'),
    outlineColor: { control: 'color' },
    outlineWidth: range(0, 16, 1),
    backdrop: { control: 'boolean' },
    colliders: choice(['trimesh', 'polyline', false]),
    friction: range(0, 2, 0.1),
    restitution: range(0, 1, 0.1),
    debug: { control: 'boolean' },
  },
  parameters: about('Click the land, and watch the crates and balls fall into the crater.', 'basics/ClickToBlast.tsx'),
}

export const YourOwnImage: StoryObj<typeof YourOwnImageExample> = {
  render: (args) => <YourOwnImageExample {...args} />,
  args: { format: 'alpha', alphaThreshold: 128 },
  argTypes: { format: choice(['alpha', 'white', 'black', 'hedgewars', 'worms']), alphaThreshold: range(1, 255, 1) },
  parameters: about(
    'Drop in an image of your own. Its transparent pixels are air, and its colliders are traced for you.',
    'basics/YourOwnImage.tsx',
  ),
}

export const Layers: StoryObj<typeof LayersExample> = {
  render: (args) => <LayersExample {...args} />,
  args: { outlineWidth: 8 },
  argTypes: { outlineWidth: range(0, 16, 1) },
  parameters: about(
    'See what the shader combines: the art, and the hole and outline channels of a render target.',
    'basics/Layers.tsx',
  ),
}

export const NoPhysics: StoryObj<typeof NoPhysicsExample> = {
  render: (args) => <NoPhysicsExample {...args} />,
  args: { radius: 1 },
  argTypes: { radius: range(0.2, 4, 0.1, 'Of a blast, in world units.') },
  parameters: about('Aim a laser with `raycast`. Edits and queries need no physics world.', 'basics/NoPhysics.tsx'),
}

export const TwoTerrains: StoryObj<typeof TwoTerrainsExample> = {
  render: (args) => <TwoTerrainsExample {...args} />,
  args: { target: 'both' },
  argTypes: { target: choice(['both', 'meadow', 'snow'], 'The `name` of the terrain that a blast is narrowed to.') },
  parameters: about('Blast two terrains at once, or narrow the blast to one by its name.', 'basics/TwoTerrains.tsx'),
}

export const PlainThree: StoryObj = {
  name: 'Plain three',
  render: () => <PlainHost />,
  parameters: about('The first example with `TerrainObject`, and no React.', 'basics/plainThree.ts'),
}
