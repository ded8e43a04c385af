/** Draws a picture once, the first time it is asked for. */
export function drawing(width: number, height: number, draw: (pen: CanvasRenderingContext2D) => void): () => ImageData {
  let picture: ImageData | undefined
  return () => {
    if (picture) return picture
    const pen = Object.assign(document.createElement('canvas'), { width, height }).getContext('2d')!
    pen.lineJoin = pen.lineCap = 'round'
    draw(pen)
    return (picture = pen.getImageData(0, 0, width, height))
  }
}

/** Fills an SVG path, and outlines it if given a second colour. */
export function shape(pen: CanvasRenderingContext2D, path: string, fill: string, stroke?: string, lineWidth = 3) {
  Object.assign(pen, { fillStyle: fill, strokeStyle: stroke, lineWidth })
  pen.fill(new Path2D(path))
  if (stroke) pen.stroke(new Path2D(path))
}

/** The SVG path of a circle. */
export const disc = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`

export const girder = drawing(48, 24, (pen) => {
  shape(pen, 'M0 0h48v24H0z', '#8f2f24')
  shape(pen, 'M0 21L24 3L48 21', 'transparent', '#e2604a', 5)
  shape(pen, 'M0 0h48v5H0zM0 19h48v5H0z', '#d4503c')
  shape(pen, 'M0 0h48v1.5H0z', '#f59a80')
  shape(pen, 'M0 22.5h48v2H0z', '#5e1d17')
})

export const bricks = drawing(64, 32, (pen) => {
  shape(pen, 'M0 0h64v32H0z', '#5d4a45')
  const colors = ['#c0694b', '#ad5a41', '#b9624a', '#c97655', '#b9624a']
  ;[
    [0, 0],
    [32, 0],
    [-16, 16],
    [16, 16],
    [48, 16],
  ].forEach(([x, y], i) => {
    shape(pen, `M${x + 1} ${y + 1}h30v14h-30z`, colors[i])
    shape(pen, `M${x + 1} ${y + 1}h30v2h-30z`, '#ffffff30')
  })
})

export const stones = drawing(64, 48, (pen) => {
  shape(pen, 'M0 0h64v48H0z', '#454a57')
  const blocks = [
    [0, 0, 36],
    [36, 0, 28],
    [-12, 24, 30],
    [18, 24, 34],
    [52, 24, 30],
  ]
  blocks.forEach(([x, y, width], i) => {
    shape(
      pen,
      `M${x + 4} ${y + 4}h${width - 8}v16h${8 - width}z`,
      i % 2 ? '#7a808f' : '#6b7180',
      i % 2 ? '#7a808f' : '#6b7180',
      5,
    )
    shape(pen, `M${x + 5} ${y + 4}h${width - 12}`, 'transparent', '#ffffff38', 2)
  })
})

export const gold = drawing(40, 40, (pen) => {
  shape(pen, 'M0 0h40v40H0z', '#d99a1f')
  shape(
    pen,
    'M3 9l9 -6l8 7l-5 9l-10 -1zM23 24l10 -3l5 9l-8 8l-8 -5zM5 27l8 -2l3 8l-8 4zM26 4l9 1l1 9l-8 1z',
    '#ffd84d',
    '#b07514',
    1.5,
  )
  shape(pen, disc(11, 8, 2) + disc(30, 26, 2), '#fffbe0')
})

export const star = drawing(96, 96, (pen) => {
  const corners = Array.from({ length: 10 }, (_, i) => {
    const radius = i % 2 ? 20 : 44
    return `${48 + radius * Math.sin((i * Math.PI) / 5)} ${51 - radius * Math.cos((i * Math.PI) / 5)}`
  })
  shape(pen, `M${corners.join('L')}z`, '#ffd23f', '#c9861a', 5)
  shape(pen, disc(41, 48, 3) + disc(55, 48, 3), '#5b3a12')
  shape(pen, 'M42 57q6 6 12 0', 'transparent', '#5b3a12', 2.5)
})

export const crate = drawing(64, 64, (pen) => {
  shape(pen, 'M2 2h60v60H2z', '#b9813f', '#5d3a17', 4)
  shape(pen, 'M12 12h40v40H12z', '#9c6831', '#6e461d')
  shape(pen, 'M12 45L45 12h7v7L19 52h-7z', '#cf9850', '#6e461d', 2)
})

export const ball = drawing(64, 64, (pen) => {
  shape(pen, disc(32, 32, 30), '#fff6e8')
  shape(pen, 'M32 32V2a30 30 0 0 1 30 30zM32 32v30A30 30 0 0 1 2 32z', '#ef4f45')
  shape(pen, disc(32, 32, 30), 'transparent', '#5e2320')
})

export const bomb = drawing(64, 64, (pen) => {
  shape(pen, disc(32, 32, 29), '#343a4c', '#151824', 4)
  shape(pen, disc(22, 21, 8), '#7d88a6')
})

/** A round creature that looks to the right. */
export const critter = (body: string, dark: string) =>
  drawing(96, 96, (pen) => {
    shape(pen, 'M22 88a12 7 0 0 1 24 0v3H22zM52 88a12 7 0 0 1 26 0v3H52z', dark, '#20222e')
    shape(pen, disc(48, 48, 38), body, '#20222e', 4)
    shape(pen, 'M22 68q26 -12 52 2q-24 26 -52 -2z', '#ffffff50')
    shape(pen, 'M8 35Q16 4 48 4t40 28q-40 -10 -80 3z', dark, '#20222e', 4)
    shape(pen, disc(50, 45, 11) + disc(72, 44, 9.5), '#fff', '#20222e', 2.5)
    shape(pen, disc(54, 46, 4.5) + disc(75, 45, 4), '#20222e')
    shape(pen, 'M53 64q8 5 15 -1', 'transparent', '#20222e')
  })
