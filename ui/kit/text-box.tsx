import type { ReactNode, TextareaHTMLAttributes } from 'react'

interface Props extends Omit<TextareaHTMLAttributes<HTMLTextAreaElement>, 'onChange' | 'onSubmit'> {
  readonly label: string
  readonly onChange: (text: string) => void
  /** Ctrl+Enter and Cmd+Enter call this. */
  readonly onSubmit?: () => void
}

/** A text box takes the person's own words, and grows with them. */
export function TextBox({ label, onChange, onSubmit, ...rest }: Props): ReactNode {
  return (
    <textarea
      className="cs-textarea cs-text-box"
      rows={1}
      aria-label={label}
      placeholder={label}
      onChange={event => onChange(event.target.value)}
      onKeyDown={({ key, ctrlKey, metaKey }) => key === 'Enter' && (ctrlKey || metaKey) && onSubmit?.()}
      {...rest}
    />
  )
}
