/** The page provides this module at run time. These are the parts of it that we use. */
declare module '@deepseek-ai/dsh-client-ui-primitives' {
  import type { ButtonHTMLAttributes, ComponentType, InputHTMLAttributes, ReactElement, ReactNode } from 'react'

  type Icon = ComponentType<{ size?: number; className?: string }>

  export const Button: ComponentType<
    ButtonHTMLAttributes<HTMLButtonElement> & { variant?: 'primary' | 'ghost' | 'outline'; size?: 'md' | 'sm' }
  >
  export const Input: ComponentType<InputHTMLAttributes<HTMLInputElement> & { icon?: ReactNode }>
  export const StateDot: ComponentType<{ state: 'done' | 'warning' | 'ongoing' | 'error' }>
  export const Tooltip: ComponentType<{
    label: string
    side?: 'right' | 'bottom' | 'top'
    disabled?: boolean
    children: ReactElement
  }>
  export function writeClipboard(text: string): Promise<boolean>

  export const IconCheckOutline16: Icon
  export const IconChecklistOutline14: Icon
  export const IconChevronDownOutline14: Icon
  export const IconChevronLeftOutline14: Icon
  export const IconChevronRightOutline14: Icon
  export const IconCloseOutline16: Icon
  export const IconCopyOutline16: Icon
  export const IconFolderClose16: Icon
  export const IconSearchOutline16: Icon
  export const IconSendOutline14: Icon
  export const IconShareOutline16: Icon
  export const IconWarningOutline16: Icon
}
