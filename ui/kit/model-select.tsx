import type { ReactNode, SelectHTMLAttributes } from 'react'
import { useQuery } from '../state/actions.ts'
import { useCopy } from '../state/app.ts'
import { visible } from './text.tsx'

interface Props extends Omit<SelectHTMLAttributes<HTMLSelectElement>, 'onChange'> {
  /** A model is named as `provider/model`. */
  readonly value: string
  /** These words say what an empty value means. */
  readonly none: string
  readonly onChange: (model: string) => void
}

/** Picks one of the models that DSH offers. One that it offers no longer stays in the list, and is marked. */
export function ModelSelect({ value, none, onChange, ...rest }: Props): ReactNode {
  const { settings: copy } = useCopy()
  const offered = useQuery('models', {}).value
  const labelOf = (name: string): string =>
    offered?.includes(name) === false ? `${visible(name)} (${copy.unknownName})` : visible(name)
  return (
    <select className="cs-select cs-model" value={value} onChange={event => onChange(event.target.value)} {...rest}>
      {[...new Set(['', ...(offered ?? []), value])].map(name => (
        <option key={name} value={name}>
          {name ? labelOf(name) : none}
        </option>
      ))}
    </select>
  )
}
