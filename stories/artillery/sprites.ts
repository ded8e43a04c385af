import { bomb, critter, disc, drawing, shape } from '../stage/art.js'
import { TEAMS } from './rules.js'

const INK = '#20222e'

export const soldiers = TEAMS.map(({ color, dark }) => critter(color, dark))

const rocket = (nose: string, color: string) =>
  drawing(96, 48, (pen) => {
    shape(pen, 'M4 24q14 -12 22 -6v12q-8 6 -22 -6z', '#ffc23d')
    shape(pen, 'M18 6l20 9v18l-20 9l5 -18z', '#d4503c', INK)
    shape(pen, 'M28 14h36v20H28z', '#eceff5', INK)
    shape(pen, nose, color, INK)
  })

const thrown = (color: string, marks: string) =>
  drawing(96, 96, (pen) => {
    shape(pen, 'M40 14h16v14H40z', '#b9c0cf', INK, 4)
    shape(pen, disc(48, 52, 28), color, INK, 5)
    shape(pen, marks, '#ffe58a', INK, 2.5)
  })

export const shots = {
  bazooka: rocket('M64 14q22 2 28 10q-6 8 -28 10z', '#d4503c'),
  drill: rocket('M62 8l32 16l-32 16zM70 13l5 21M80 18l3 11', '#ffcf3f'),
  grenade: thrown('#5c9440', 'M21 48h54v9H21z'),
  cluster: thrown('#d4503c', disc(37, 46, 6) + disc(59, 46, 6) + disc(48, 65, 6)),
  bomblet: bomb,
}

export const launcher = drawing(128, 40, (pen) => {
  shape(pen, 'M8 11h98v18H8z', '#5d6b52', INK)
  shape(pen, 'M102 7h20v26h-20zM4 8h12v24H4z', '#3d4737', INK)
  shape(pen, 'M22 14h74v4H22z', '#8c9c7c')
})

export const marker = drawing(48, 48, (pen) => shape(pen, 'M8 10h32L24 38z', '#ffe14d', INK, 4))

export function nameTag(text: string, color: string): ImageData {
  return drawing(256, 64, (pen) => {
    Object.assign(pen, {
      font: 'bold 38px system-ui, sans-serif',
      textAlign: 'center',
      textBaseline: 'middle',
      fillStyle: '#141b2e',
    })
    const width = Math.min(252, pen.measureText(text).width + 28)
    pen.roundRect(128 - width / 2, 4, width, 56, 18)
    pen.fill()
    pen.fillStyle = color
    pen.fillText(text, 128, 34, 228)
  })()
}
