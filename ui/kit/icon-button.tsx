import { type ReactNode, useEffect, useState } from 'react'
import { CheckIcon, CopyIcon, Tooltip, writeClipboard } from '../host/primitives.ts'
import { useCopy } from '../state/app.ts'

const COPIED_MS = 1500

interface Props {
  readonly label: string
  readonly disabled?: boolean
  readonly onClick: () => void
  readonly children: ReactNode
}

export function IconButton({ label, children, ...rest }: Props): ReactNode {
  return (
    <Tooltip label={label} side="bottom">
      <button type="button" className="cs-icon-button" aria-label={label} {...rest}>
        {children}
      </button>
    </Tooltip>
  )
}

export function CopyId({ id }: { id: string }): ReactNode {
  const copy = useCopy()
  const [copied, setCopied] = useState(false)
  useEffect(() => {
    const timer = copied ? setTimeout(() => setCopied(false), COPIED_MS) : undefined
    return () => clearTimeout(timer)
  }, [copied])
  return (
    <IconButton label={copied ? copy.copied : copy.copyId} onClick={() => void writeClipboard(id).then(setCopied)}>
      {copied ? <CheckIcon size={14} /> : <CopyIcon size={14} />}
    </IconButton>
  )
}
