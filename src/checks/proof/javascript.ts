/** This file rewrites JavaScript and TypeScript for a proof. */
import { boundIn, captured, insertAfter, type Language, type Versions } from './language.ts'

const SHEBANG = /^#!.*\n?/
const IS_MODULE = /^(?:import[ {*'"]|export[ {*])/m
const IS_TYPESCRIPT = /\.[cm]?tsx?$/

const VALUE = String.raw`(?:declare +|abstract +|async +)*(?:function[ *]+|(?:const +enum|class|enum|namespace|const|let|var) +)`
const TYPE = String.raw`(?:declare +)?(?:interface|type) +`
const EXPORTED = new RegExp(String.raw`^export +(?:${VALUE}|${TYPE}|\* +as +|(?=default\b))([\w$]+)`, 'gm')
const EXPORTED_LIST = /^export +(?:type +|const +|let +)?[{[]([^}\]]*)/gm
const EXPORTED_WHOLE = /^(export +\* +from +['"].*)/gm
const OWN_VALUE = new RegExp(String.raw`^${VALUE}([\w$]+)`, 'gm')
const OWN_TYPE = new RegExp(String.raw`^${TYPE}([\w$]+)`, 'gm')

const ASSIGNED = /^(?:module\.)?exports\.([\w$]+) *=/gm
const ASSIGNED_LIST = /^module\.exports *= *\{([^]*?)\};?$/gm

/** ESLint can refuse a comment that switches off nothing, so a `debugger` statement follows it. */
const UNLINTED = '/* eslint-disable */'

/** The unknown name stops a run and a type checker, and the unknown module stops a bundler. */
const UNLOADABLE = "{ debugger; unloadable(); import('./unloadable.js') }"

/** Such a line shows whether the project ends its statements with a semicolon. */
const STATEMENT = /;$|^(?:import|export) .*['"]$/m

/** Each statement ends as those of `like` do, since Prettier sets the semicolon even of a statement that it ignores. */
function unformatted(statements: readonly string[], like: string): string[] {
  const end = /;$/m.test(like) ? ';' : ''
  return statements.flatMap(statement => ['// prettier-ignore', `${statement}${end}`])
}

function withoutComments(list: string): string {
  return list.replace(/\/\/.*|\/\*[^]*?\*\//g, '')
}

function exportsOf(text: string): Set<string> {
  const listed = captured(text, EXPORTED_LIST).map(withoutComments).flatMap(boundIn)
  const keys = captured(text, ASSIGNED_LIST).flatMap(list =>
    captured(withoutComments(list), /(?:^|,)\s*(?:async +)?([A-Za-z_$][\w$]*)\s*(?=[,:(]|$)/g),
  )
  return new Set([...captured(text, EXPORTED), ...listed, ...captured(text, ASSIGNED), ...keys])
}

/** A name that the old code had and only did not export keeps its old meaning. */
function stubsFor(names: readonly string[], { path, before = '', after = '' }: Versions): string[] {
  const [values, types] = [new Set(captured(before, OWN_VALUE)), new Set(captured(before, OWN_TYPE))]
  const isTyped = IS_TYPESCRIPT.test(path)
  if (!isTyped && !IS_MODULE.test(before || after)) {
    const stubOf = (name: string): string => (values.has(name) ? name : 'function () {}')
    return [
      ...(before ? [] : ['module.exports = function () {}']),
      ...names.map(name => `module.exports.${name} = module.exports.${name} || ${stubOf(name)}`),
    ]
  }
  const old = new Set(captured(before, EXPORTED_WHOLE))
  const stubs = names.flatMap(name => {
    if (values.has(name)) return `export { ${name} }`
    if (types.has(name)) return `export type { ${name} }`
    const stub = `$stub_${name}`
    const declarations = isTyped
      ? [`const ${stub}: any = function () {}`, `type ${stub}<_A = any, _B = any, _C = any> = any`]
      : [`/** @type {any} */ const ${stub} = function () {}`]
    return [...declarations, `export { ${stub} as ${name} }`]
  })
  return [...stubs, ...captured(after, EXPORTED_WHOLE).flatMap(line => (old.has(line) ? [] : line.replace(/;$/, '')))]
}

export const JAVASCRIPT: Language = {
  files: /\.(?:[cm]?[jt]s|[jt]sx)$/,

  unloadable: text => insertAfter(SHEBANG, text, [UNLINTED, '// prettier-ignore', UNLOADABLE]),

  stubbed(versions, sample) {
    const { before = '', after = '' } = versions
    const names = [...exportsOf(after).difference(exportsOf(before))]
    const stubs = stubsFor(names, versions)
    if (stubs.length === 0) return { text: before, names }
    const like = [after, sample].find(text => STATEMENT.test(text)) ?? after
    const lines = [...(before ? [before.trimEnd(), ''] : []), UNLINTED, ...unformatted(['debugger', ...stubs], like)]
    return { text: `${lines.join('\n')}\n`, names }
  },

  holdsTests: ({ after = '' }) => /^if \(import\.meta\.vitest\)/m.test(after),
}
