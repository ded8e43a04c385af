import type { Meta, StoryObj } from '@storybook/react-vite'
import { about, choice, range } from '../stage/story.js'
import { Building as BuildingExample } from './Building.js'
import buildingSource from './Building.tsx?raw'
import { Digging as DiggingExample } from './Digging.js'
import diggingSource from './Digging.tsx?raw'
import { Generator as GeneratorExample } from './Generator.js'
import generatorSource from './Generator.tsx?raw'
import { LevelEditor as LevelEditorExample } from './LevelEditor.js'
import levelEditorSource from './LevelEditor.tsx?raw'
import { Masks as MasksExample } from './Masks.js'
import masksSource from './Masks.tsx?raw'
import { Materials as MaterialsExample } from './Materials.js'
import materialsSource from './Materials.tsx?raw'
import { PixelArt as PixelArtExample } from './PixelArt.js'
import pixelArtSource from './PixelArt.tsx?raw'
import { Polygons as PolygonsExample } from './Polygons.js'
import polygonsSource from './Polygons.tsx?raw'

export default { title: 'Materials and maps' } satisfies Meta

export const Materials: StoryObj<typeof MaterialsExample> = {
  render: (args) => <MaterialsExample {...args} />,
  args: { power: 1 },
  argTypes: { power: range(0.5, 4, 0.5) },
  parameters: about('Blast the gold with a power of 1, and then of 3.', materialsSource),
}

export const Building: StoryObj<typeof BuildingExample> = {
  render: (args) => <BuildingExample {...args} />,
  args: { degrees: 20 },
  argTypes: { degrees: range(-90, 90, 5) },
  parameters: about('Pick a tool and click. `fill` takes any shape, a colour or a named picture.', buildingSource),
}

export const Digging: StoryObj<typeof DiggingExample> = {
  render: (args) => <DiggingExample {...args} />,
  args: { radius: 0.7, debug: false },
  argTypes: { radius: range(0.2, 2) },
  parameters: about('Drag to dig a tunnel out of capsules.', diggingSource),
}

export const Polygons: StoryObj<typeof PolygonsExample> = {
  render: (args) => <PolygonsExample {...args} />,
  args: { backdrop: 'darkened art' },
  argTypes: { backdrop: choice('darkened art', 'colour', 'none') },
  parameters: about('Build land from outlines, dress it in repeating art, and try each backdrop.', polygonsSource),
}

export const PixelArt: StoryObj<typeof PixelArtExample> = {
  render: (args) => <PixelArtExample {...args} />,
  args: { filter: 'nearest' },
  argTypes: { filter: choice('nearest', 'linear') },
  parameters: about('Compare the two filters on a map that is 128 pixels wide.', pixelArtSource),
}

export const Masks: StoryObj<typeof MasksExample> = {
  render: (args) => <MasksExample {...args} />,
  args: { radius: 1.6 },
  argTypes: { radius: range(0.2, 6) },
  parameters: about('Blast a mask in which each colour is a material.', masksSource),
}

export const Generator: StoryObj<typeof GeneratorExample> = {
  render: (args) => <GeneratorExample {...args} />,
  args: { seed: 11, style: 'islands', theme: 'meadow', players: 8 },
  argTypes: {
    style: choice('islands', 'caverns', 'hills'),
    theme: choice('meadow', 'snow', 'desert', 'alien'),
    players: range(0, 16, 1),
  },
  parameters: about('Change the seed until you find a level that you want to play.', generatorSource),
}

export const LevelEditor: StoryObj<typeof LevelEditorExample> = {
  render: (args) => <LevelEditorExample {...args} />,
  args: { radius: 0.6 },
  argTypes: { radius: range(0.1, 3) },
  parameters: about('Draw land, materials and paint, and export them with `toImage` and `toMask`.', levelEditorSource),
}
