import type { ReactNode } from 'react'
import { FEATURE_NAMES } from '../../src/protocol/names.ts'
import { WarningIcon } from '../host/primitives.ts'
import { useAction } from '../state/actions.ts'
import { useApp, useCopy, useFeed, useSection, useStore } from '../state/app.ts'
import { useSay } from '../state/say.ts'
import { ActionButton } from './action-button.tsx'
import { useExplain } from './error-note.tsx'
import { visible } from './text.tsx'

function Notice({
  title,
  lines,
  children,
}: {
  title: string
  lines: readonly string[]
  children?: ReactNode
}): ReactNode {
  return (
    <div className="cs-notice" role="alert">
      <WarningIcon size={16} />
      <div className="cs-grow">
        <strong>{title}</strong>
        {lines.map(line => (
          <p key={line}>{visible(line)}</p>
        ))}
      </div>
      {children}
    </div>
  )
}

/** Lists the features that cannot run on this DSH. The settings card says the same beside each toggle. */
export function StoodDown(): ReactNode {
  const { problems: copy, settings } = useCopy()
  const { unmet = {} } = useSection('settings') ?? {}
  const lines = FEATURE_NAMES.flatMap(feature => {
    const lacks = unmet[feature] ?? []
    return lacks.length > 0 ? [copy.standsDown(settings.fields[feature][0], lacks)] : []
  })
  return lines.length > 0 && <Notice title={copy.stoodDown} lines={lines} />
}

/** Shows what is wrong with the plugin itself, or with the connection to it. */
export function Problems(): ReactNode {
  const { feed, page, memory } = useApp()
  const stray = useStore(memory.strayError)
  const explain = useExplain()
  const gaps = useStore(page.gaps)
  const { problems: copy, dismiss } = useCopy()
  const say = useSay()
  const action = useAction()
  const offline = useFeed(({ link }) => link === 'offline')
  const { fault, recent = [] } = useSection('health') ?? {}
  const { known = {}, wrong = [] } = useSection('settings') ?? {}
  const explainKey = (key: string): string =>
    key === '' ? copy.noMapping : Object.hasOwn(known, key) ? copy.wrongValue(key) : copy.unknownKey(key)

  if (offline) {
    return (
      <Notice title={copy.offline} lines={[copy.offlineHint]}>
        <ActionButton onClick={feed.restart}>{copy.retry}</ActionButton>
      </Notice>
    )
  }
  return (
    <>
      {stray !== undefined && (
        <Notice title={copy.notDone} lines={[explain(stray)]}>
          <ActionButton onClick={() => memory.strayError.set(undefined)}>{dismiss}</ActionButton>
        </Notice>
      )}
      {fault && <Notice title={copy.fault} lines={[say(fault)]} />}
      {wrong.length > 0 && <Notice title={copy.settings} lines={wrong.map(explainKey)} />}
      {gaps.length > 0 && <Notice title={copy.pageChanged} lines={[copy.gaps(gaps)]} />}
      {recent.length > 0 && (
        <Notice title={copy.recent} lines={recent}>
          <ActionButton disabled={action.busy} onClick={() => action.send('clear-problems', {})}>
            {dismiss}
          </ActionButton>
        </Notice>
      )}
    </>
  )
}
