/** The parts of the page's own component library that we use. */
import {
  type ButtonHTMLAttributes,
  type ComponentType,
  createElement,
  type InputHTMLAttributes,
  type ReactElement,
  type ReactNode,
} from 'react'
import { contained } from './contained.ts'

type Icon = ComponentType<{ size?: number; className?: string }>

interface Library {
  readonly Button: ComponentType<
    ButtonHTMLAttributes<HTMLButtonElement> & { variant?: 'primary' | 'ghost' | 'outline'; size?: 'md' | 'sm' }
  >
  readonly Input: ComponentType<InputHTMLAttributes<HTMLInputElement> & { icon?: ReactNode }>
  readonly StateDot: ComponentType<{ state: 'done' | 'warning' | 'ongoing' | 'error' }>
  readonly Tooltip: ComponentType<{
    label: string
    side?: 'right' | 'bottom' | 'top'
    disabled?: boolean
    children: ReactElement
  }>
  readonly writeClipboard: (text: string) => Promise<boolean>
  readonly [icon: `Icon${string}`]: Icon | undefined
}

// Not an import: on a page without this module, a surface then fails in its own place, and the app stays up.
const library = (contained('Loading the components', () => require('@deepseek-ai/dsh-client-ui-primitives')) ??
  {}) as Library

export const { Button, Input, StateDot, Tooltip, writeClipboard } = library

/** DSH 0.1 ends an icon's name with its size, and 0.2 with its weight. */
function icon(name: string, size: number): Icon {
  const Drawing = library[`Icon${name}${size}`] ?? library[`Icon${name}Regular`]
  return props => Drawing && createElement(Drawing, { size, ...props })
}

export const CheckIcon = icon('CheckOutline', 16)
export const CloseIcon = icon('CloseOutline', 16)
export const CopyIcon = icon('CopyOutline', 16)
export const DownIcon = icon('ChevronDownOutline', 14)
export const FolderIcon = icon('FolderClose', 16)
export const HandoffIcon = icon('ShareOutline', 16)
export const LeftIcon = icon('ChevronLeftOutline', 14)
export const MessageIcon = icon('SendOutline', 14)
export const RightIcon = icon('ChevronRightOutline', 14)
export const SearchIcon = icon('SearchOutline', 16)
export const TaskIcon = icon('ChecklistOutline', 14)
export const WarningIcon = icon('WarningOutline', 16)
