// Remotes for a plan to be published to: Gitea on loopback, and a bare repository behind a stand-in for ssh.
import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { chmodSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs'
import { type AddressInfo, createServer } from 'node:net'
import { userInfo } from 'node:os'
import { join } from 'node:path'
import { put, type Rig } from './rig.ts'
import { ensureTool } from './tools.mjs'
import { until } from './until.ts'

type Git = (...args: string[]) => string

/** A host with these options reaches the remote of `sshRemote`. It is never reused, so a test may write to its HOME. */
export const WITH_SSH = { env: { GIT_SSH_COMMAND: 'sh "$HOME/ssh"', GIT_SSH_VARIANT: 'simple' } }

export const SSH_URL = 'git@forge.invalid:remote.git'

export function script(file: string, body: string) {
  put(file, `#!/bin/sh\n${body}\n`)
  chmodSync(file, 0o700)
}

/** Runs a program as the person would, in a folder of their HOME. */
export function runAs(rig: Rig, folder: string, program: string, ...args: string[]) {
  const env = { PATH: process.env.PATH, HOME: rig.dir, ...WITH_SSH.env }
  return execFileSync(program, args, { cwd: rig.path(folder), env, encoding: 'utf8', stdio: 'pipe' }).trimEnd()
}

/** The person's global settings sign every commit with a new ssh key. Gives its public half. */
export function signWithSsh(rig: Rig) {
  runAs(rig, '.', 'ssh-keygen', '-q', '-t', 'ed25519', '-N', '', '-C', 'test', '-f', 'key')
  const key = readFileSync(rig.path('key.pub'), 'utf8').trim()
  put(rig.path('signers'), `test@localhost ${key}\n`)
  const settings = {
    'user.name': 'Test',
    'user.email': 'test@localhost',
    'user.signingkey': rig.path('key'),
    'gpg.format': 'ssh',
    'gpg.ssh.allowedSignersFile': rig.path('signers'),
    'commit.gpgsign': 'true',
  }
  for (const setting of Object.entries(settings)) runAs(rig, '.', 'git', 'config', '--global', ...setting)
  return key
}

/** Gives the project the remote `origin`, with its main branch. `other` is the git of somebody else's clone. */
export function sshRemote(rig: Rig) {
  const gitIn =
    (folder: string): Git =>
    (...args) =>
      runAs(rig, folder, 'git', ...args)
  const answers = () => script(rig.path('ssh'), 'cd "$HOME" && eval "$2"')
  answers()
  gitIn('.')('init', '--quiet', '--bare', '--initial-branch=main', 'remote.git')
  gitIn('project')('remote', 'add', 'origin', SSH_URL)
  gitIn('project')('push', '--quiet', '--set-upstream', 'origin', 'main')
  gitIn('.')('clone', '--quiet', '-c', 'user.name=Other', '-c', 'user.email=other@localhost', SSH_URL, 'other')
  const [remote, other] = [gitIn('remote.git'), gitIn('other')]
  return {
    remote,
    other,
    answers,
    fetch: () => gitIn('project')('fetch', '--quiet', 'origin'),
    branches: () => remote('for-each-ref', '--format=%(refname:short)').split('\n'),
    /** Somebody else commits these files to a branch. */
    pushes(branch: string, message: string, files: Record<string, string>) {
      other('fetch', '--quiet')
      other('checkout', '--quiet', '--detach', `origin/${branch}`)
      for (const [name, text] of Object.entries(files)) put(rig.path('other', name), text)
      other('add', '--all')
      other('commit', '--quiet', `--message=${message}`)
      other('push', '--quiet', 'origin', `HEAD:refs/heads/${branch}`)
      return other('rev-parse', 'HEAD')
    },
  }
}

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  const { port } = server.address() as AddressInfo
  await once(server.close(), 'close')
  return port
}

function giteaSettings(rig: Rig, port: number, key: string) {
  return `RUN_USER = ${userInfo().username}
I_AM_BEING_UNSAFE_RUNNING_AS_ROOT = true
WORK_PATH = ${rig.path('gitea')}
[server]
HTTP_ADDR = 127.0.0.1
HTTP_PORT = ${port}
ROOT_URL = http://127.0.0.1:${port}/
DISABLE_SSH = true
OFFLINE_MODE = true
LFS_START_SERVER = true
[database]
DB_TYPE = sqlite3
[security]
INSTALL_LOCK = true
[cron.update_checker]
ENABLED = false
[log]
LEVEL = Error
[repository.signing]
SIGNING_FORMAT = ssh
SIGNING_KEY = ${rig.path('key.pub')}
SIGNING_NAME = Test
SIGNING_EMAIL = test@localhost
MERGES = always
TRUSTED_SSH_KEYS = ${key}
`
}

/**
 * Starts Gitea with the project as `test/project`, whose main branch takes no push and only signed commits. The person
 * signs, and is signed in for git and for `tea`. Gitea ends with the scope that holds the result.
 */
export async function gitea(rig: Rig, git: Git) {
  const [bin, port, key] = [ensureTool('gitea'), await freePort(), signWithSsh(rig)]
  const [site, settings] = [`http://127.0.0.1:${port}`, rig.path('gitea/app.ini')]
  put(settings, giteaSettings(rig, port, key))
  const options = { cwd: rig.path('gitea'), env: { PATH: process.env.PATH, HOME: rig.path('gitea') } }
  const admin = (...args: string[]) =>
    execFileSync(join(bin, 'gitea'), ['--config', settings, ...args], { ...options, encoding: 'utf8', stdio: 'pipe' })
  admin('migrate')
  const user = ['--username=test', '--email=test@localhost', '--random-password', '--must-change-password=false']
  const [token] = /\b[\da-f]{40}\b/.exec(admin('admin', 'user', 'create', ...user, '--access-token'))
  const server = spawn(join(bin, 'gitea'), ['--config', settings, 'web'], { ...options, stdio: 'ignore' })
  const [exited, stop] = [once(server, 'exit'), () => server.kill('SIGKILL')]
  process.on('exit', stop)

  async function api(method: string, path: string, body?: object): Promise<any> {
    const headers = { authorization: `token ${token}`, 'content-type': 'application/json' }
    const response = await fetch(`${site}/api/v1/${path}`, {
      method,
      headers,
      ...(body && { body: JSON.stringify(body) }),
    })
    const text = await response.text()
    if (!response.ok) throw new Error(`${method} ${path}: ${response.status} ${text}`)
    return text && JSON.parse(text)
  }
  const repo = (method: string, path: string, body?: object) => api(method, `repos/test/project/${path}`, body)
  const [url, tea] = [`${site}/test/project.git`, join(bin, 'tea')]
  try {
    await until('Gitea to answer', () => api('GET', 'user').catch(() => undefined))
    await api('POST', 'user/repos', { name: 'project', private: true, default_branch: 'main' })
    put(rig.path('.git-credentials'), `http://test:${token}@127.0.0.1:${port}\n`)
    git('config', '--global', 'credential.helper', 'store')
    git('remote', 'add', 'origin', url)
    git('push', '--quiet', '--set-upstream', 'origin', 'main')
    await repo('POST', 'branch_protections', { rule_name: 'main', require_signed_commits: true })
    await repo('POST', 'branch_protections', { rule_name: '**', enable_push: true, require_signed_commits: true })
    runAs(rig, '.', tea, 'logins', 'add', '--name=local', `--url=${site}`, `--token=${token}`)
    mkdirSync(rig.path('.bin'), { recursive: true })
    symlinkSync(tea, rig.path('.bin/tea'))
  } catch (error) {
    stop()
    throw error
  }
  return {
    url,
    site,
    token,
    tea,
    repo,
    pulls: (): Promise<any[]> => repo('GET', 'pulls?state=all'),
    /** Gitea refuses until it has worked out that the pull request can be merged. */
    squash: (number: number) =>
      until('the squash', () =>
        repo('POST', `pulls/${number}/merge`, { Do: 'squash' }).then(
          () => true,
          error => (/ 405 /.test(error.message) ? false : Promise.reject(error)),
        ),
      ),
    async [Symbol.asyncDispose]() {
      process.off('exit', stop)
      stop()
      await exited
    },
  }
}
