/** A surface that most pages never show is loaded when it is first needed. `build.mjs` makes a file for each `import()`. */
import { type ComponentType, type ReactNode, useEffect } from 'react'
import { Cell } from '../host/cell.ts'
import { useCopy, useFeed, useStore } from '../state/app.ts'
import { ActionButton } from './action-button.tsx'

export type Later<Props> = ComponentType<Props> & { readonly preload: () => void }

/** `Frame` goes around the message that the surface cannot be loaded. It is tried again when DSH answers again. */
export function later<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  Frame: ComponentType<{ children: ReactNode }> = ({ children }) => children,
): Later<Props> {
  const state = new Cell<{ Surface?: ComponentType<Props>; hasFailed?: true }>({})
  function preload(): void {
    if (!state.get().Surface)
      load().then(
        Surface => state.set({ Surface }),
        () => state.set({ hasFailed: true }),
      )
  }
  function Loaded(props: Props): ReactNode {
    const { noAnswer, board } = useCopy()
    const { Surface, hasFailed } = useStore(state)
    const link = useFeed(feed => feed.link)
    useEffect(() => preload(), [link])
    if (Surface) return <Surface {...props} />
    return (
      hasFailed && (
        <Frame>
          <div className="cs cs-row cs-wrap cs-unloaded" role="alert">
            <p className="cs-error">{noAnswer}</p>
            <ActionButton onClick={preload}>{board.tryAgain}</ActionButton>
          </div>
        </Frame>
      )
    )
  }
  return Object.assign(Loaded, { preload })
}
