/** Maven and Gradle each write to a cache of the checkout's, and read the person's behind that. */
import { join, posix } from 'node:path'
import { firstFolder, inHome, IS_WINDOWS, textOf } from './homes.ts'
import { listed, partsOf } from './listing.ts'
import { writeOldSettings } from './old-maven.ts'
import type { Places, Store, Variables } from './tool.ts'

const { env } = process

const LOCAL_REPOSITORY = /-Dmaven\.repo\.local=(\S+)/

/** A wrapper keeps the release that its properties name in a folder of that name. */
function wrapped(store: string, properties: string): Promise<string[]> {
  const release = partsOf(textOf(properties), /^distributionUrl=.*\/([^/]+)\.zip/m)
  const names = [release, release.replace(/-bin$/, '')]
  return listed(store, ['wrapper/dists/*'], path => names.includes(posix.basename(path)))
}

function mavenRepository(): string | undefined {
  const given = LOCAL_REPOSITORY.exec(env.MAVEN_OPTS ?? '')?.[1]
  const settings = textOf(inHome('.m2/settings.xml')).replace(/<!--[^]*?-->/g, '')
  const configured = partsOf(settings, /<localRepository>\s*([^<]+?)\s*</).replace('${user.home}', inHome())
  return firstFolder(given, configured, inHome('.m2/repository'))
}

/** Maven's launcher cuts its own variable at every space. Java's takes quotes, but makes each JVM print a line. */
function asOptions(properties: Variables): Variables {
  const options = Object.entries(properties).map(([name, value]) => `-D${name}=${value}`)
  const hasSpace = options.some(option => /\s/.test(option))
  const variable = hasSpace && !IS_WINDOWS ? 'JAVA_TOOL_OPTIONS' : 'MAVEN_OPTS'
  const others = env.MAVEN_OPTS?.replace(LOCAL_REPOSITORY, '') ?? ''
  const before = variable === 'MAVEN_OPTS' ? others : (env[variable] ?? '')
  const words = options.map(option => (hasSpace ? `"${option}"` : option))
  return { MAVEN_OPTS: others, [variable]: [before, ...words].join(' ').trim() }
}

export async function mavenVariables({ caches, own }: Places): Promise<Variables> {
  const [theirs, settings] = [mavenRepository(), join(own, 'maven')]
  const isOld = theirs && (await writeOldSettings(settings, theirs).catch(() => false))
  const properties = {
    'maven.repo.local': join(caches, 'maven/repository'),
    ...(theirs && { 'maven.repo.local.tail': theirs }),
    ...(isOld && { 'maven.conf': settings, 'aether.offline.protocols': 'file' }),
  }
  return { MAVEN_USER_HOME: join(caches, 'maven'), ...asOptions(properties) }
}

export const MAVEN: Store = {
  into: 'maven',
  place: () => firstFolder(env.MAVEN_USER_HOME ?? inHome('.m2')),
  entries: ({ store, project }) => wrapped(store, join(project, '.mvn/wrapper/maven-wrapper.properties')),
}

/** Gradle has one home for its caches and its settings, so a checkout's copy has the settings. */
export const GRADLE: Store = {
  into: 'gradle',
  place: () => firstFolder(env.GRADLE_USER_HOME ?? inHome('.gradle')),
  entries: async ({ store, project }) => [
    ...(await listed(store, ['gradle.properties', 'init.gradle{,.kts}', 'init.d'])),
    ...(await wrapped(store, join(project, 'gradle/wrapper/gradle-wrapper.properties'))),
  ],
}

export function gradleVariables({ caches, main }: Places): Variables {
  const home = GRADLE.place(main)
  const theirs = home && firstFolder(join(home, 'caches/modules-2')) && join(home, 'caches')
  return {
    GRADLE_USER_HOME: join(caches, 'gradle'),
    // A daemon would outlive the checkout.
    GRADLE_OPTS: `${env.GRADLE_OPTS ?? ''} -Dorg.gradle.daemon=false`.trim(),
    ...(theirs && { GRADLE_RO_DEP_CACHE: env.GRADLE_RO_DEP_CACHE ?? theirs }),
  }
}
