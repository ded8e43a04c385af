import { STORY_PREPARED } from 'storybook/internal/core-events'
import { addons } from 'storybook/manager-api'

addons.setConfig({ navSize: 230, bottomPanelHeight: 240 })

// A story with `fillsPage` gets the panel's room too, and on a small screen the sidebar's. The toolbar brings them back.
addons.register('fills-page', (api) => {
  let isFilled: boolean | undefined
  api.on(STORY_PREPARED, ({ id, parameters }: { id: string; parameters: { fillsPage?: boolean } }) => {
    // On a narrow screen both are drawers, which this would pull over the story.
    if (innerWidth < 600) return
    if (api.getUrlState().storyId !== id || isFilled === Boolean(parameters.fillsPage)) return
    isFilled = Boolean(parameters.fillsPage)
    api.togglePanel(!isFilled)
    api.toggleNav(!isFilled || innerHeight >= 500)
  })
})
