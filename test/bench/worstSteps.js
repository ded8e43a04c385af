// The steps that a player would feel, in blasts on Cave. What the garbage collector took of each is left out.
import { ArenaState } from '../../examples/arena/state.ts'
import { SEATS } from '../../examples/arena/rules.ts'
import { Bot } from '../../examples/arena/server/Bot.ts'
import { Match } from '../../examples/arena/server/Match.ts'
import { randomFrom } from '../support/scenes.js'
import { addCast, arena, edit, OPTIONS, pourFluids } from '../support/soakScene.js'
import { blastTimer, inGame } from './inGame.js'
import { median, quantile, report } from './measure.js'

/** `play` passes each step to the function that it is given. It runs twice, and the first run warms the code up. */
async function measure(name, blast, play) {
  play((step) => step())
  const [spans, blasts, collections] = [[], [], []]
  const observer = new PerformanceObserver((list) => collections.push(...list.getEntries()))
  observer.observe({ entryTypes: ['gc'] })
  play((step) => {
    const start = performance.now()
    step()
    spans.push([start, performance.now()])
    if (spans.length % 4 === 0) blasts.push(blast())
  })
  await new Promise((resolve) => setTimeout(resolve, 100))
  observer.disconnect()
  const costs = spans.map(([start, end]) => {
    const within = collections.filter(({ startTime }) => start <= startTime && startTime < end)
    return within.reduce((ms, { duration }) => ms - duration, end - start)
  })
  const unit = median(blasts)
  report(`A step of ${name}: the median`, median(costs) / unit, 'blasts')
  report('  p99', quantile(costs, 0.99) / unit, 'blasts')
  report('  the worst', Math.max(...costs) / unit, 'blasts', { atMost: 10 })
}

/** The soak's first 3,000 edits. The step after a burst builds the colliders for all ten. */
function soak(timed) {
  const random = randomFrom(7)
  const { game, land, terrain } = inGame(arena(), OPTIONS)
  const { characters } = addCast(game)
  for (let burst = 0; burst < 300; burst++) {
    if (burst % 100 === 0) {
      land.reset()
      land.flush()
      pourFluids(land, random)
    }
    for (let i = 0; i < 10; i++) edit(land, terrain, random, burst % 3 === 0, i)
    for (const character of characters) character.walk(random(-1, 1))
    for (let i = 0; i < (burst % 50 === 49 ? 120 : 2); i++) timed(() => game.step())
  }
  game.world.free()
}

/** A minute of the arena, in which eight bots fire about once a second each. */
function fight(timed) {
  const random = randomFrom(1)
  const match = new Match(new ArenaState(), { seed: 1 })
  const bots = Array.from({ length: SEATS }, (_, seat) => (match.join(String(seat), 'Player'), new Bot(random)))
  const inputOf = (id, fighter) => ({ ...bots[id].input(fighter, match), fire: random() < 0.02 })
  for (let i = 0; i < 3600; i++) timed(() => match.tick(inputOf))
  match.dispose()
}

export async function worstSteps(cave) {
  const blast = blastTimer(cave)
  await measure('the soak', blast, soak)
  await measure('the arena', blast, fight)
}
