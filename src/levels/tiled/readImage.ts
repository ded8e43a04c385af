import type { Pixels } from '../../core/image/pixels.js'
import type { FileEntry } from '../files/FileEntry.js'
import type { LevelFiles } from '../files/LevelFiles.js'
import { fromBase64 } from './unpack.js'

export function hasImage(owner: FileEntry): boolean {
  return owner.text('image', '') !== '' || owner.has('imagedata')
}

/** The image of a tileset, a tile or an image layer, with its colour key made transparent. */
export async function readImage(owner: FileEntry, files: LevelFiles): Promise<Pixels> {
  const image = await (owner.has('imagedata')
    ? files.decode({ ...owner.file, label: `The image in ${owner.place}` }, fromBase64(owner.text('imagedata'), owner))
    : files.image(files.named('image', owner.text('image'), owner.file)))
  const key = readColor(owner, 'transparentcolor')
  if (!key) return image
  // Another tileset may use the same file with no key.
  const data = image.data.slice()
  for (let i = 0; i < data.length; i += 4)
    if (data[i] === key[0] && data[i + 1] === key[1] && data[i + 2] === key[2]) data[i + 3] = 0
  return { width: image.width, height: image.height, data }
}

/** Red, green, blue and alpha bytes. Tiled writes alpha first, and may leave out both it and the `#`. */
export function readColor(owner: FileEntry, key: string): number[] | undefined {
  const text = owner.text(key, '')
  if (text === '') return undefined
  if (!/^#?([\da-f]{2}){3,4}$/i.test(text)) throw owner.wrong(key, 'a colour like "#ff8800" or "#80ff8800"', text)
  const [alpha, ...color] = text
    .replace('#', '')
    .padStart(8, 'f')
    .match(/../g)!
    .map((hex) => parseInt(hex, 16))
  return [...color, alpha]
}
