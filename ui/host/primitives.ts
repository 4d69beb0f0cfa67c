/**
 * This file takes the components that the plugin uses from the page's own library. A plain element stands in for a
 * missing one.
 */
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
  readonly languageForPath: (path: string) => string | undefined
  /** The function gives the lines of some code as coloured pieces, or nothing while its grammar loads. */
  readonly useCodeHighlighter: (language: string | undefined) => (code: string) => unknown
  readonly [icon: `Icon${string}`]: Icon | undefined
}

// The library is loaded with `require`, because an import of a module that the page lacks would fail the whole plugin.
const library = (contained('Loading the components', () => require('@deepseek-ai/dsh-client-ui-primitives')) ??
  {}) as Partial<Library>

const noColours = (): undefined => undefined

const PLAIN: Omit<Library, `Icon${string}`> = {
  Button: ({ variant: _variant, size: _size, ...props }) => createElement('button', { type: 'button', ...props }),
  Input: ({ icon: _icon, ...props }) => createElement('input', props),
  StateDot: ({ state }) => createElement('span', { className: 'cs-dot', 'data-tone': state }),
  Tooltip: ({ children }) => children,
  writeClipboard: async () => false,
  languageForPath: () => undefined,
  useCodeHighlighter: () => noColours,
}

export const {
  Button = PLAIN.Button,
  Input = PLAIN.Input,
  StateDot = PLAIN.StateDot,
  Tooltip = PLAIN.Tooltip,
  writeClipboard = PLAIN.writeClipboard,
  languageForPath = PLAIN.languageForPath,
  useCodeHighlighter = PLAIN.useCodeHighlighter,
} = library

function icon(name: string): Icon {
  const Drawing = library[`Icon${name}Regular`]
  return props => Drawing && createElement(Drawing, { size: 14, ...props })
}

export const CheckIcon = icon('CheckOutline')
export const CloseIcon = icon('CloseOutline')
export const CopyIcon = icon('CopyOutline')
export const FolderIcon = icon('FolderClose')
export const HandoffIcon = icon('ShareOutline')
export const InfoIcon = icon('InfoOutline')
export const LeftIcon = icon('ChevronLeftOutline')
export const MessageIcon = icon('PaperPlaneOutline')
export const RightIcon = icon('ChevronRightOutline')
export const SearchIcon = icon('SearchOutline')
export const TaskIcon = icon('ChecklistOutline')
export const WarningIcon = icon('WarningOutline')
