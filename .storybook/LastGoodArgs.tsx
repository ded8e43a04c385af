import type { Args, ArgTypes } from '@storybook/react-vite'
import { Component, type ReactNode } from 'react'

interface Props {
  args: Args
  argTypes: ArgTypes
  render(args: Args): ReactNode
}

interface State {
  /** The args as they last came. */
  given?: Args
  /** Those to try, the newest last. */
  queue: Args[]
  hasFailed: boolean
}

/** A control passes through many bad values while it is typed in. The story keeps the last that it could show. */
export class LastGoodArgs extends Component<Props, State> {
  override state: State = { queue: [], hasFailed: false }

  static getDerivedStateFromProps({ args, argTypes }: Props, { given, queue }: State) {
    if (JSON.stringify(args) === JSON.stringify(given)) return null
    const isColor = (name: string) => (argTypes[name]?.control as { type?: string } | undefined)?.type === 'color'
    const good = Object.entries(args).filter(([name, value]) =>
      isColor(name) ? CSS.supports('color', value) : (value ?? null) !== null,
    )
    return { given: args, queue: [...queue.slice(-50), { ...queue.at(-1), ...Object.fromEntries(good) }] }
  }

  static getDerivedStateFromError = () => ({ hasFailed: true })

  override componentDidCatch(error: unknown) {
    if (this.state.queue.length === 1) throw error
    this.setState(({ queue }) => ({ queue: queue.slice(0, -1), hasFailed: false }))
  }

  override render() {
    return this.state.hasFailed ? null : this.props.render(this.state.queue.at(-1)!)
  }
}
