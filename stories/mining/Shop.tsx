import type { Expedition } from './Expedition.js'
import { UPGRADES, type Upgrade } from './rules.js'

export function Shop({ game }: { game: Expedition }) {
  const { coins, levels } = game.progress
  return (
    <div className="panel shop" role="group" aria-label="Camp">
      <button disabled={game.worth === 0} onClick={() => game.sell()}>
        Sell the ore <small>{game.worth} coins</small>
      </button>
      {(Object.keys(UPGRADES) as Upgrade[]).map((name) => {
        const cost = game.costOf(name)
        return (
          <button key={name} disabled={cost === undefined || cost > coins} onClick={() => game.buy(name)}>
            {name} {levels[name] + (cost ? 2 : 1)} <small>{cost ? `${cost} coins` : 'the best'}</small>
          </button>
        )
      })}
    </div>
  )
}
