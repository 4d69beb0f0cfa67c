/** This file has the sentences about claims. Models read the English ones. */
import { named } from '../protocol/envelope.ts'
import { inertJson } from '../util/text.ts'
import { inEachLanguage, type Localized } from './voices.ts'

/** Every text here is already masked and shortened. */
export interface HeldPath {
  readonly path: string
  /** The session with this id holds the path. */
  readonly holder: string
  readonly title: Localized
  readonly purpose: Localized
}

/** These stand in for the purpose of a claim that states none. */
export const IMPLIED_PURPOSES = {
  task: (id: string, title: string): Localized => ({ en: `task ${id}: ${title}`, zh: `任务 ${id}：${title}` }),
  queue: { en: 'it was next in the queue', zh: '它排在队首' },
  edit: { en: 'it is editing this in its current turn', zh: '它正在本轮中编辑' },
}

export function claimedBy(path: string, holder: string, title: string | undefined, purpose: string | null): Localized {
  return {
    en: `${inertJson(path)} is claimed by session ${named(title)} (${holder}), purpose: ${inertJson(purpose)}.`,
    zh: `${inertJson(path)} 已被会话 ${named(title)}（${holder}）认领，用途：${inertJson(purpose)}。`,
  }
}

/** Joins the sentences about the claims that are in a call's way. `more` counts the claims that are left out. */
export function inTheWay(sentences: readonly string[], more: number): Localized {
  const distinct = [...new Set(sentences)]
  return {
    en: distinct.join(' ') + (more > 0 ? ` ${more} more claims are in the way.` : ''),
    zh: distinct.join('') + (more > 0 ? `另有 ${more} 项认领与此冲突。` : ''),
  }
}

export function inTheWayForPerson(held: readonly HeldPath[], more: number): Localized {
  return inEachLanguage(language => {
    const sentences = held.map(
      ({ path, holder, title, purpose }) => claimedBy(path, holder, title[language], purpose[language])[language],
    )
    return inTheWay(sentences, more)[language]
  })
}

/** Lists claims for the person, one a line. `more` counts those that are left out. */
export function claimList(held: readonly HeldPath[], more: number): Localized {
  const list = (rows: readonly string[], rest: string): string =>
    [...new Set(rows), ...(more > 0 ? [rest] : [])].join('\n')
  if (held.length === 0) return { en: 'No file in this workspace is claimed.', zh: '此工作区中没有被认领的文件。' }
  return {
    en: list(
      held.map(({ path, title, purpose }) => `${path} — ${title.en}: ${purpose.en}`),
      `and ${more} more`,
    ),
    zh: list(
      held.map(({ path, title, purpose }) => `${path} — ${title.zh}：${purpose.zh}`),
      `另有 ${more} 项`,
    ),
  }
}

export function released(path: string, list: Localized): Localized {
  return { en: `Released ${path} from:\n${list.en}`, zh: `已从以下认领中释放 ${path}：\n${list.zh}` }
}
