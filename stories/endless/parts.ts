import { disc, drawing, shape } from '../stage/art.js'

const INK = '#20222e'

export const body = drawing(256, 144, (pen) => {
  shape(pen, 'M70 84L92 26h62l34 58', 'transparent', INK, 11)
  shape(pen, 'M70 84L92 26h62l34 58', 'transparent', '#c9d2e3', 5)
  shape(pen, disc(124, 62, 22), '#ffb347', INK, 4)
  shape(pen, 'M101 58a23 23 0 0 1 46 -3z', '#3f6fd8', INK, 4)
  shape(pen, disc(136, 65, 3.5), INK)
  shape(pen, 'M8 70h54l22 16h70l24 -12l62 14q10 4 8 16l-6 14H26q-12 0 -14 -12z', '#ef4f45', INK, 5)
  shape(pen, 'M16 98h228l-3 8H19z', '#fff6e8')
  shape(pen, disc(237, 93, 6), '#ffe066', INK, 3)
})

export const wheel = drawing(96, 96, (pen) => {
  shape(pen, disc(48, 48, 42), '#343a4c')
  pen.setLineDash([4, 18])
  shape(pen, disc(48, 48, 42), 'transparent', '#343a4c', 10)
  pen.setLineDash([])
  shape(pen, disc(48, 48, 24), '#c9d2e3', INK, 4)
  shape(pen, 'M48 28v40M28 48h40', 'transparent', '#7d88a6', 6)
  shape(pen, disc(48, 48, 7), '#ef4f45', INK)
})

/** It turns about the middle of its picture. */
export const barrel = drawing(160, 40, (pen) => {
  shape(pen, 'M80 12h58v16H80zM136 8h16v24h-16z', '#7d88a6', INK, 4)
  shape(pen, disc(80, 20, 16), '#566080', INK, 4)
})
