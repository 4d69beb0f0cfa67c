import type { ReactNode } from 'react'

/** DSH has no icon for a board. This one has the same line weight as DSH's icons. */
export function BoardIcon({ size }: { size: number }): ReactNode {
  return (
    <svg
      width={size}
      height={size}
      viewBox="0 0 16 16"
      fill="none"
      stroke="currentColor"
      strokeWidth="1.3"
      strokeLinecap="round"
      aria-hidden
    >
      <rect x="1.2" y="1.2" width="13.6" height="13.6" rx="3.2" />
      <path d="M4.9 4.9v4.2M8 4.9v6.2M11.1 4.9v2.2" />
    </svg>
  )
}
