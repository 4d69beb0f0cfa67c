/** Peers, claims, resume and handoff show these approval cards. Every argument is already masked. */
import { joinTexts, type Localized } from './voices.ts'

export function messageCard(title: string, theirs: string, ours: string, message: string): Localized {
  return {
    en: `Send a message to ${title}? Its permissions (${theirs}) are wider than this session's (${ours}). The message: ${message}`,
    zh: `向会话 ${title} 发送消息？它的权限（${theirs}）比本会话（${ours}）更宽。消息全文：${message}`,
  }
}

export function riskyGitCard(command: string, claims: Localized): Localized {
  return {
    en: `${command} could discard, move or commit another session's uncommitted work. ${claims.en} Run it anyway?`,
    zh: `${command} 可能丢弃、移走或提交另一个会话未提交的改动。${claims.zh}仍要运行吗？`,
  }
}

export function takeOverCard(claims: Localized): Localized {
  return {
    en: `${claims.en} That session is not running and has no task. End its claim and write there?`,
    zh: `${claims.zh}该会话当前没有运行，也没有任务。结束它的认领并写入吗？`,
  }
}

export function repeatCard(tool: string): Localized {
  return {
    en: `A restart or a handoff cut off this same ${tool} call, and its outcome is unknown: it may have taken effect, or still be running. Run it again?`,
    zh: `同一个 ${tool} 调用曾被重启或交接打断，结果未知：它可能已经生效，甚至仍在运行。要再次运行吗？`,
  }
}

export function handoffCard(leftBehind: readonly Localized[], note: string): Localized {
  const question = {
    en: `Hand this work off to a fresh session? This one stops, and so do its background jobs. The agent's note: ${note}`,
    zh: `将这项工作交接给一个新会话？本会话将停止，其后台任务也会结束。交接说明：${note}`,
  }
  return joinTexts([...leftBehind, question], ' ')
}
