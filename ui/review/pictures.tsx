import { type ReactNode, useState } from 'react'
import type { DiffFile, InDiff } from '../../src/protocol/views.ts'
import { useReviewCopy } from '../copy/review.ts'
import { useQuery } from '../state/actions.ts'

function Picture({ label, url }: { label: string; url: string | undefined }): ReactNode {
  const copy = useReviewCopy()
  const [size, setSize] = useState<string | false>()
  return (
    <figure>
      <figcaption className="cs-faint">{[label, size].filter(Boolean).join(' · ')}</figcaption>
      {url && size !== false ? (
        <img
          src={url}
          alt={label}
          onLoad={({ currentTarget: image }) => setSize(`${image.naturalWidth} × ${image.naturalHeight}`)}
          onError={() => setSize(false)}
        />
      ) : (
        <p className="cs-faint">{copy.noPicture}</p>
      )}
    </figure>
  )
}

/** Shows a picture before and after its change. An SVG in an `img` runs no script, and fetches nothing. */
export function Pictures({ file: { kind }, asked }: { file: DiffFile; asked: InDiff }): ReactNode {
  const copy = useReviewCopy()
  const { value } = useQuery('pictures', asked)
  return (
    value && (
      <div className="cs-pictures">
        {kind !== 'added' && value.before !== value.after && <Picture label={copy.before} url={value.before} />}
        {kind !== 'deleted' && <Picture label={copy.after} url={value.after} />}
      </div>
    )
  )
}
