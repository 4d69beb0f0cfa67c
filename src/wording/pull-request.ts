/** The body of a pull request, and what the person reads when work is published. */
import type { PublicationView, PublishPreview } from '../protocol/publishing.ts'
import type { Reason } from '../protocol/reasons/index.ts'
import type { FindingView, Language, ProofLabel } from '../protocol/views.ts'
import { oneLine } from '../util/text.ts'
import { barred, lines, type Titled } from './cards.ts'
import { doubtLines } from './leader-approvals.ts'
import { proofInWords } from './labels.ts'
import { say } from './say.ts'
import { inEachLanguage, type Localized } from './voices.ts'

interface BodyFacts {
  readonly tasks: readonly {
    readonly subject: string
    readonly words: string
    readonly proof: ProofLabel | undefined
  }[]
  readonly checks: readonly string[]
  /** A check fails, as it does without the work. */
  readonly fails: boolean
  readonly isDoubtful: boolean
  /** This is missing where no review was asked for. */
  readonly isReviewed: boolean | undefined
  readonly findings: readonly FindingView[]
}

const BODY_WORDS = {
  en: {
    changes: 'Changes',
    proof: 'Proof: ',
    checks: 'Checks',
    passed: 'These passed in a clean checkout:',
    fails: 'These ran in a clean checkout. At least one fails, as it does without these changes:',
    unchecked: 'No check was run.',
    doubtful: 'The automatic checks left doubts about this work.',
    review: 'Review',
    open: 'A model reviewed the changes, and left these findings open:',
    clean: 'A model reviewed the changes, and left no finding open.',
    missing: 'The changes as they are now have no review.',
    blocking: 'Blocking',
    note: 'Note',
  },
  zh: {
    changes: '改动',
    proof: '证明：',
    checks: '检查',
    passed: '以下检查在全新的检出目录中通过：',
    fails: '以下检查在全新的检出目录中运行。至少有一项未通过，不含这些改动时同样如此：',
    unchecked: '没有运行任何检查。',
    doubtful: '自动检查对这些改动仍有存疑之处。',
    review: '审查',
    open: '一个模型审查了这些改动，以下问题尚未解决：',
    clean: '一个模型审查了这些改动，没有未解决的问题。',
    missing: '当前的改动未经审查。',
    blocking: '阻断',
    note: '备注',
  },
} satisfies Record<Language, object>

/**
 * An agent's words stay text on a forge. They load no image and open no tag or heading, and a joiner keeps them from calling a
 * person or closing an issue.
 */
function asText(words: string): string {
  return oneLine(words, Infinity)
    .replace(/[\\<[\]*_`]/g, '\\$&')
    .replace(/[@#](?=\w)|\/(?=issues\/\d)|\bGH-(?=\d)/gi, '$&\u2060')
    .replace(/^#+ /, '')
    .replace(/^[>~]/, '\\$&')
}

function asCode(command: string): string {
  const fence = '`'.repeat(Math.max(0, ...(command.match(/`+/g) ?? []).map(({ length }) => length)) + 1)
  const gap = fence.length > 1 ? ' ' : ''
  return fence + gap + oneLine(command, 300) + gap + fence
}

export function pullRequestBody({ tasks, checks, fails, isDoubtful, isReviewed, findings }: BodyFacts): Localized {
  return inEachLanguage(language => {
    const words = BODY_WORDS[language]
    const changes = tasks.map(({ subject, words: summary, proof }) =>
      lines(
        `- **${asText(subject)}**`,
        summary && `  - ${asText(summary)}`,
        proof && `  - ${words.proof}${proofInWords(proof)[language]}`,
      ),
    )
    const open = findings.map(({ severity, path, line, text }) => {
      const place = path ? ` ${asCode(line ? `${path}:${line}` : path)}` : ''
      return `- **${words[severity]}**${place} ${asText(text)}`.trimEnd()
    })
    const paragraphs = [
      `## ${words.changes}`,
      lines(...changes),
      `## ${words.checks}`,
      checks.length === 0 ? words.unchecked : fails ? words.fails : words.passed,
      lines(...checks.map(check => `- ${asCode(check)}`)),
      isDoubtful && words.doubtful,
      isReviewed !== undefined && `## ${words.review}`,
      isReviewed === false && words.missing,
      open.length > 0 ? words.open : isReviewed && words.clean,
      lines(...open),
    ]
    return paragraphs.filter(Boolean).join('\n\n')
  })
}

export function publishCard({ id, title: name }: Titled, preview: PublishPreview, isDraft: boolean): Localized {
  const { remote, url, branch, target, isUpdate, commits, theirs, title, body = '' } = preview
  const [doubted, own, others] = [
    doubtLines(preview.doubts),
    commits.map(barred).join('\n\n'),
    barred(theirs.join('\n')),
  ]
  return {
    en: lines(
      `Publish ${id} “${name}”? This pushes to the ${isUpdate ? '' : 'new '}branch ${branch} of ${url} (${remote}), for a pull request into ${target}. Your own branches do not move.`,
      doubted.en,
      theirs.length > 0 &&
        `OTHERS have pushed there. Their commits are taken in, and the checks run their code:\n${others}`,
      commits.length > 0 ? `${isUpdate ? 'Commits to append' : 'Commits'}:\n${own}` : 'There is no new commit.',
      title === undefined
        ? 'The open pull request keeps its title and its body.'
        : `Title${isDraft ? ', as a draft' : ''}:\n${barred(title)}\nBody, which you can edit by publishing from the review:\n${barred(body)}`,
    ),
    zh: lines(
      `发布 ${id}“${name}”？这会推送到 ${url}（${remote}）的${isUpdate ? '' : '新'}分支 ${branch}，用于合入 ${target} 的拉取请求。你自己的分支不会改变。`,
      doubted.zh,
      theirs.length > 0 && `其他人向该分支推送过提交。这些提交将被纳入，检查会运行其中的代码：\n${others}`,
      commits.length > 0 ? `${isUpdate ? '将追加的提交' : '提交'}：\n${own}` : '没有新的提交。',
      title === undefined
        ? '已开启的拉取请求保留其标题和正文。'
        : `标题${isDraft ? '（草稿）' : ''}：\n${barred(title)}\n正文（从审阅页发布时可以编辑）：\n${barred(body)}`,
    ),
  }
}

/** This line is on the card of a plan that is to end as a pull request. */
export function pullRequestLine(url: string | undefined): Localized {
  return {
    en: `It is to end as a pull request${url ? ` at ${url}` : ''}. Nothing is pushed before you agree to that.`,
    zh: `它最终将成为${url ? ` ${url} 上的` : ''}一个拉取请求。未经你同意，不会推送任何内容。`,
  }
}

/** The answer to `/publish`. */
export function publishedByPerson(
  id: string,
  { url, branch, link, isOpened, unopened }: Partial<PublicationView> & { readonly url: string },
  doubts: readonly Reason[],
): Localized {
  const [doubted, isClosed] = [doubtLines(doubts), unopened?.code === 'publish-request-closed']
  return {
    en: lines(
      `Published ${id} as ${branch} on ${url}.`,
      doubted.en,
      unopened && say(unopened, 'en'),
      link
        ? `${isOpened ? 'Its pull request' : 'Open the pull request here'}: ${link}`
        : !isClosed && 'The remote gave no link. Open the pull request on its site.',
    ),
    zh: lines(
      `已将 ${id} 作为 ${branch} 发布到 ${url}。`,
      doubted.zh,
      unopened && say(unopened, 'zh'),
      link
        ? `${isOpened ? '它的拉取请求' : '请在此创建拉取请求'}：${link}`
        : !isClosed && '远程仓库没有给出链接，请到其网站上创建拉取请求。',
    ),
  }
}
