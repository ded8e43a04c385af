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
  /** Why the newest were refused. */
  refusal?: string
}

const NOTICE = {
  position: 'fixed',
  inset: 'auto 0 0',
  margin: 0,
  padding: 12,
  font: '14px system-ui',
  color: '#fff',
  background: '#a3202f',
} as const

/** A control passes through many bad values while it is typed in. The story keeps the last that it could show. */
export class LastGoodArgs extends Component<Props, State> {
  override state: State = { queue: [], hasFailed: false }

  static getDerivedStateFromProps({ args, argTypes }: Props, { given, queue }: State) {
    if (JSON.stringify(args) === JSON.stringify(given)) return null
    const isColor = (name: string) => (argTypes[name]?.control as { type?: string } | undefined)?.type === 'color'
    const good = Object.entries(args).filter(([name, value]) =>
      isColor(name) ? CSS.supports('color', value) : (value ?? null) !== null,
    )
    return {
      given: args,
      refusal: undefined,
      queue: [...queue.slice(-50), { ...queue.at(-1), ...Object.fromEntries(good) }],
    }
  }

  static getDerivedStateFromError = () => ({ hasFailed: true })

  override componentDidCatch(error: unknown) {
    if (this.state.queue.length === 1) throw error
    this.setState(({ queue }) => ({ queue: queue.slice(0, -1), hasFailed: false, refusal: (error as Error).message }))
  }

  override render() {
    const { hasFailed, refusal, queue } = this.state
    return (
      <>
        {!hasFailed && this.props.render(queue.at(-1)!)}
        {refusal && (
          <p role="alert" style={NOTICE}>
            {refusal} The story has started again with the last value that worked.
          </p>
        )}
      </>
    )
  }
}
