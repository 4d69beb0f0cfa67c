import { Component, type ComponentType, type ReactNode } from 'react'
import type { Members } from './members.ts'
import type { Dispose } from './port.ts'
import type { Services, SlotEntry } from './services.ts'

class Boundary extends Component<{ onError: (error: unknown) => void; children: ReactNode }, { failed: boolean }> {
  override state = { failed: false }

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true }
  }

  override componentDidCatch(error: unknown): void {
    this.props.onError(error)
  }

  override render(): ReactNode {
    return this.state.failed ? null : this.props.children
  }
}

/**
 * Puts a component into a slot, and keeps what `along` starts running for as long as it is there. A component that
 * throws gives up its place, so that DSH's own row or approval card comes back.
 */
export function fill<Props extends object>(
  slots: Services['slots'],
  members: Members,
  place: SlotEntry,
  Surface: ComponentType<Props>,
  along?: () => Dispose,
): Dispose {
  function onError(error: unknown): void {
    members.fail(place.name, error)
    leave?.()
  }
  const Guarded = (props: Props): ReactNode => (
    <Boundary onError={onError}>
      <Surface {...props} />
    </Boundary>
  )
  function enter(): Dispose {
    members.mark(place.name, true)
    const unregister = members.attempt(place.name, () => slots.register(place, Guarded))
    const stop = unregister && along?.()
    return () => {
      stop?.()
      unregister?.()
    }
  }

  members.mark(place.name, false)
  const leave = members.attempt(place.name, () => slots.inject(place.name, enter))
  return () => leave?.()
}
