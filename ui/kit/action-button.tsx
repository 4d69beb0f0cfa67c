import type { ReactNode } from 'react'
import { Button } from '../host/primitives.ts'

interface Props {
  readonly variant?: 'primary' | 'outline' | 'ghost'
  readonly disabled?: boolean
  readonly onClick: () => void
  readonly children: ReactNode
}

/**
 * The button ignores the second click of a double click, because by then the next row's button may be under the
 * pointer.
 */
export function ActionButton({ variant = 'outline', onClick, ...rest }: Props): ReactNode {
  return <Button size="sm" variant={variant} onClick={event => event.detail < 2 && onClick()} {...rest} />
}
