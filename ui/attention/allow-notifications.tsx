import { type ReactNode, useState } from 'react'
import { useCopy, useSection } from '../state/app.ts'
import { permission } from './notifications.ts'

/** A browser asks for the permission only after a click. With `explains`, a refusal is shown too. */
export function AllowNotifications({ explains = false }: { explains?: boolean }): ReactNode {
  const { notifications: copy } = useCopy()
  const [state, setState] = useState(permission)
  const isOn = useSection('settings')?.on.includes('notify')
  if (!isOn || state === 'granted') return null
  if (state === 'denied') return explains && <p className="cs-faint">{copy.denied}</p>
  return (
    <button type="button" className="cs-more" onClick={() => void Notification.requestPermission().then(setState)}>
      {copy.allow}
    </button>
  )
}
