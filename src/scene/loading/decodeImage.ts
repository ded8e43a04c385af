import { invalid } from '../../core/arguments.js'
import { TerrainError } from '../../core/errors.js'
import { checkPixels, type Pixels } from '../../core/image/pixels.js'
import { decodePng } from '../../core/image/png/decodePng.js'
import { isPng } from '../../core/image/png/file.js'
import { runAtOnce, runInSlices, type Job } from '../../core/job.js'
import { checkSize } from '../../core/limits.js'

/** A URL, or an image that is already in memory. */
export type ImageSource = string | Blob | HTMLImageElement | HTMLCanvasElement | OffscreenCanvas | ImageBitmap | Pixels

/** Pixels, canvases and bitmaps are read at once, so a component can make them while it renders. */
export function decodeImage(name: string, source: ImageSource): Pixels | Promise<Pixels> {
  if (typeof source === 'string') return fetchImage(source)
  // Before the DOM's classes are named, which a test renderer lacks.
  if ('data' in source) return checkPixels(name, source)
  if (source instanceof Blob)
    return decodeBlob(source, source instanceof File ? `The file "${source.name}"` : `The Blob given as ${name}`)
  if ('naturalWidth' in source) return decodeElement(source, name)
  if ('getContext' in source || (globalThis.ImageBitmap && source instanceof ImageBitmap))
    return runAtOnce(readBack(source, source.width, source.height, name))
  throw invalid(name, 'a URL, Blob, image, canvas, ImageBitmap or { width, height, data }', source)
}

async function fetchImage(url: string): Promise<Pixels> {
  const label = `"${url.length > 120 ? `${url.slice(0, 60)}…` : url}"`
  const unreachable = (cause: unknown) => {
    const remedy = 'Check the address, the network and, for another origin, its CORS headers.'
    throw new TerrainError('load-failed', `${label} could not be fetched. ${remedy}`, { cause })
  }
  const response = await fetch(url).catch(unreachable)
  if (!response.ok)
    throw new TerrainError('load-failed', `${label} answered with status ${response.status}. Check the address.`)
  return decodeBlob(await response.blob().catch(unreachable), label)
}

async function decodeBlob(blob: Blob, label: string): Promise<Pixels> {
  const bytes = new Uint8Array(await blob.arrayBuffer())
  if (isPng(bytes)) {
    return decodePng(bytes).catch((error) => {
      throw error instanceof TerrainError ? new TerrainError(error.code, `${label}: ${error.message}`) : error
    })
  }
  const opening = new TextDecoder().decode(bytes.subarray(0, 1024))
  if (/^\s*(<!--[^]*?-->\s*)*<(!doctype html|html|head|body)/i.test(opening)) {
    const hint = 'A dev server often answers a wrong path with its index page; check the address.'
    throw new TerrainError('invalid-image', `${label} is an HTML page, not an image. ${hint}`)
  }
  // A browser recognises every format by its bytes, except SVG.
  const isSvg = /<svg[\s>]/.test(opening) || blob.type === 'image/svg+xml'
  const url = URL.createObjectURL(isSvg ? new Blob([bytes], { type: 'image/svg+xml' }) : blob)
  try {
    return await drawElement(
      Object.assign(new Image(), { src: url }),
      label,
      isSvg ? viewBoxSize(await blob.text()) : null,
    )
  } finally {
    URL.revokeObjectURL(url)
  }
}

/** The size of an SVG that gives only a `viewBox`, which a browser would fit into 300×150. */
function viewBoxSize(text: string): [width: number, height: number] | null {
  const svg = new DOMParser().parseFromString(text, 'image/svg+xml').documentElement
  const hasSize = ['width', 'height'].some((side) => /^\s*[\d.][^%]*$/.test(svg.getAttribute(side) ?? ''))
  const box = svg instanceof SVGSVGElement && !hasSize ? svg.viewBox.baseVal : null
  return box?.width && box.height ? [Math.ceil(box.width), Math.ceil(box.height)] : null
}

/** A canvas is no faithful decoder, so an element's file is fetched again where it can be. It is usually cached. */
async function decodeElement(image: HTMLImageElement, name: string): Promise<Pixels> {
  try {
    return await fetchImage(image.currentSrc || image.src)
  } catch (error) {
    if (error instanceof TerrainError && error.code === 'load-failed')
      return drawElement(image, `The image given as ${name}`)
    throw error
  }
}

async function drawElement(
  image: HTMLImageElement,
  label: string,
  size?: readonly [number, number] | null,
): Promise<Pixels> {
  await image.decode().catch((cause) => {
    throw new TerrainError('invalid-image', `${label} is not an image that this browser can decode. Use a PNG.`, {
      cause,
    })
  })
  return runInSlices(readBack(image, ...(size ?? ([image.naturalWidth, image.naturalHeight] as const)), label))
}

/** Goes through a canvas in strips, because a whole map may be larger than a canvas can be. */
function* readBack(image: CanvasImageSource, width: number, height: number, label: string): Job<Pixels> {
  checkSize(label, width, height)
  const data = new Uint8ClampedArray(width * height * 4)
  const rows = Math.min(height, Math.ceil(2 ** 20 / width))
  const context = Object.assign(document.createElement('canvas'), { width, height: rows }).getContext('2d', {
    willReadFrequently: true,
  })!
  for (let y = 0; y < height; y += rows) {
    context.clearRect(0, 0, width, rows)
    context.drawImage(image, 0, -y, width, height)
    try {
      data.set(context.getImageData(0, 0, width, Math.min(rows, height - y)).data, 4 * y * width)
    } catch (cause) {
      const remedy = 'Serve it with CORS headers and set crossOrigin on the image.'
      throw new TerrainError(
        'tainted-image',
        `${label} is tainted by another origin, so its pixels cannot be read. ${remedy}`,
        { cause },
      )
    }
    yield
  }
  return { width, height, data }
}
