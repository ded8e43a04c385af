import { invalid } from '../../core/arguments.js'
import { FileEntry } from '../files/FileEntry.js'
import type { LevelFiles, TextFile } from '../files/LevelFiles.js'
import { TerrainError } from '../../core/errors.js'

export function readProject(file: TextFile): FileEntry {
  const project = file.text.trimStart().startsWith('<') ? undefined : FileEntry.fromJson(file)
  if (project?.has('defs')) return project
  const hint = project?.has('layerInstances')
    ? 'It is one level of a project: load the .ldtk file, and name this in the option level.'
    : "For one of Tiled's maps, use loadTiled."
  throw new TerrainError('unknown-format', `${file.label} is not an LDtk project. ${hint}`)
}

/** A level by its identifier or index, from its own file if it has one. The levels of several worlds count in a row. */
export async function findLevel(project: FileEntry, wanted: string | number, files: LevelFiles): Promise<FileEntry> {
  const levels = [project, ...project.children('worlds')].flatMap((world) => world.children('levels'))
  if (levels.length === 0) throw project.problem('it has no levels.')
  const names = levels.map((level) => level.text('identifier'))
  const level = levels[typeof wanted === 'number' ? wanted : names.indexOf(wanted)]
  if (!level) {
    const choices = `an index up to ${levels.length - 1}, or one of ${names.map((name) => `"${name}"`).join(', ')}`
    throw invalid(`For ${project.file.label}, level`, choices, wanted)
  }
  if (level.has('layerInstances') || !level.has('externalRelPath')) return level
  return FileEntry.fromJson(await files.text(files.named('level', level.text('externalRelPath'), project.file)))
}
