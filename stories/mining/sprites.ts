import { disc, drawing, shape } from '../stage/art.js'

const INK = '#20222e'

/** It looks to the right. */
export const pod = drawing(128, 128, (pen) => {
  shape(pen, 'M8 44h18v44H8z', '#7d88a6', INK, 5)
  shape(pen, disc(64, 60, 46), '#ffc23d', INK, 6)
  shape(pen, 'M22 72h86q-8 30 -44 32q-36 -2 -42 -32z', '#e8892b')
  shape(pen, disc(74, 50, 24), '#9fe8ff', INK, 5)
  shape(pen, disc(73, 57, 13), '#ffb98a')
  shape(pen, 'M59 54a14 14 0 0 1 29 -1z', '#ef4f45', INK, 3)
  shape(pen, disc(79, 59, 2.6), INK)
  shape(pen, 'M32 96h64a13 13 0 0 1 0 26H32a13 13 0 0 1 0 -26z', '#343a4c', INK, 5)
  shape(pen, disc(34, 109, 6) + disc(64, 109, 6) + disc(94, 109, 6), '#c9d2e3')
})

/** It turns about the middle of its picture. */
export const bit = drawing(224, 80, (pen) => {
  shape(pen, 'M112 28h46v24h-46z', '#566080', INK, 4)
  shape(pen, 'M154 8l64 32l-64 32z', '#dfe5f5', INK, 5)
  shape(pen, 'M166 15l9 45M184 24l7 28M200 32l3 14', 'transparent', '#7d88a6', 5)
})

export const jet = drawing(48, 80, (pen) => {
  shape(pen, 'M6 4h36q2 36 -18 72q-20 -36 -18 -72z', '#ff7a1f')
  shape(pen, 'M14 4h20q0 24 -10 44q-10 -20 -10 -44z', '#fff0a0')
})

export const stick = drawing(48, 64, (pen) => {
  shape(pen, 'M24 20q0 -12 12 -12', 'transparent', '#e0c48c', 4)
  shape(pen, disc(38, 8, 6), '#fff0a0')
  shape(pen, 'M8 20h16v40H8zM24 20h16v40H24z', '#d4503c', INK, 3)
  shape(pen, 'M8 36h32v8H8z', '#343a4c')
})

export const hut = drawing(448, 288, (pen) => {
  shape(pen, 'M318 286L366 52l48 234M330 226h72M342 168h48M330 226l60 -58', 'transparent', '#5d3a17', 10)
  shape(pen, disc(366, 46, 34), '#7d88a6', INK, 6)
  shape(pen, 'M366 14v64M334 46h64', 'transparent', INK, 5)
  shape(pen, 'M40 130h240v156H40z', '#b9813f', '#5d3a17', 6)
  shape(pen, 'M43 162h234M43 194h234M43 226h234M43 258h234', 'transparent', '#8f5e2a', 3)
  shape(pen, 'M14 134L62 62h196l48 72z', '#c4503c', '#5e1d17', 6)
  shape(pen, 'M66 186h62v100H66z', '#4a2a12', '#5d3a17', 5)
  shape(pen, 'M164 178h88v58h-88z', '#ffe9a8', '#5d3a17', 7)
  shape(pen, 'M92 78h136v42H92z', '#fff6e8', '#5e1d17', 4)
  Object.assign(pen, { font: 'bold 30px system-ui, sans-serif', textAlign: 'center', fillStyle: '#5e1d17' })
  pen.fillText('CAMP', 160, 110)
})
