import { joinTerrain } from 'react-destructible-terrain/core'
import { TerrainWorld } from 'react-destructible-terrain/physics'
import { rapier } from './rapier.js'

/** A client with no picture, whose `land` is the level that it follows. */
export function follower(channel, options = {}, makeTerrain = undefined) {
  const world = new rapier.World({ x: 0, y: -9.81, z: 0 })
  const self = { game: new TerrainWorld(rapier, world), firstChecksums: [], errors: [], refused: [] }
  self.client = joinTerrain(channel, {
    makeTerrain,
    onLevel(terrain) {
      self.firstChecksums.push(terrain.checksum())
      self.land?.remove()
      self.land = self.game.add(terrain, { fluids: {}, ...options })
    },
    onRefused: (_, reason) => self.refused.push(reason),
    onError: (error) => self.errors.push(error),
  })
  /** Lets it show all that it has heard. */
  self.catchUp = () => {
    world.timestep = 1 / 8
    for (let i = 0; i < 8; i++) self.game.step()
  }
  self.close = () => {
    self.client.close()
    self.game.dispose()
    world.free()
  }
  return self
}
