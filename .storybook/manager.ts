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

// After a click on a slider or a switch, the arrow keys belong to the story again. One that was reached by keyboard keeps them.
addEventListener('click', ({ target, detail }) => {
  if (detail === 0 || !(target as Element).matches('[type=range], [type=radio], [type=checkbox], label, label *'))
    return
  if ((target as Element).closest('label')?.control?.matches('[type=text], [type=number], textarea')) return
  setTimeout(() => document.querySelector<HTMLIFrameElement>('#storybook-preview-iframe')?.contentWindow?.focus())
})
