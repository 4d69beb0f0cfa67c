// A library for invoices in JavaScript and TypeScript, with Vitest, ESLint, Prettier and tsc.
import { before, type Case, type Corpus } from './corpus.ts'

const json = (value: object) => `${JSON.stringify(value, undefined, 2)}\n`

/** These options only make the many runs cheaper. */
const VITEST = 'vitest run --pool threads --maxWorkers 1 --no-isolate --no-fsModuleCache'

const ALL = 'npm run lint && npm run types && npm test'
const [LINT, TYPES] = ['npm run lint', 'npm run types']
/** The base fails this check, since `known/` has a test of a fault that is not mended yet. */
const RED = `npx ${VITEST}`

function spec(imports: string, body: string, it = 'it') {
  const used = body.includes('expect') ? 'expect, it' : 'it'
  return `import { ${used} } from 'vitest';\n${imports}\n\n${it}('works', () => {\n  ${body}\n});\n`
}

const from = (names: string, file: string) => `import { ${names} } from '../src/${file}';`

const SLUG = `export function slug(title) {
  return title.toLowerCase().replace(/ /g, '-');
}
`

const files = {
  'package.json': json({
    name: 'invoices',
    private: true,
    type: 'module',
    scripts: {
      test: `${VITEST} --dir test`,
      lint: 'prettier --check src test && eslint --max-warnings 0',
      types: 'tsc',
    },
    dependencies: { ms: '2.1.3' },
    devDependencies: {
      '@eslint/js': '10.0.1',
      eslint: '10.17.0',
      prettier: '3.10.3',
      typescript: '7.1.2',
      vitest: '5.1.2',
    },
  }),
  '.gitignore': 'node_modules\n',
  '.prettierrc': json({ singleQuote: true, printWidth: 120, endOfLine: 'auto' }),
  'eslint.config.js': `import js from '@eslint/js';

export default [js.configs.recommended, { languageOptions: { globals: { console: false, process: false } } }];
`,
  'tsconfig.json': json({
    compilerOptions: {
      module: 'nodenext',
      strict: true,
      noEmit: true,
      allowJs: true,
      allowImportingTsExtensions: true,
      skipLibCheck: true,
    },
    include: ['src', 'test'],
  }),
  'README.md': '# Invoices\n',
  'src/index.js': "export * from './money.js';\nexport { slug } from './slug.js';\n",
  'src/slug.js': SLUG,
  'src/money.js': `function round(amount) {
  return Math.round(amount * 100) / 100;
}

export function total(lines) {
  return round(lines.reduce((sum, line) => sum + line.price, 0));
}

export function share(cents, people) {
  return Array.from({ length: people }, () => Math.floor(cents / people));
}
`,
  'src/due.js': `import ms from 'ms';

export function isOverdue(sentAt, term, now) {\n  return now >= sentAt + ms(term);\n}
`.replaceAll('\n', '\r\n'),
  'src/tax.ts': `export function withTax(net: number, percent: number): number {
  return net + (net * percent) / 100;
}
`,
  'src/cli.js': `#!/usr/bin/env node
import { slug } from './slug.js';

console.log(slug(process.argv[2]));
process.exit(0);
`,
  'src/mail.js': "export function subject(number) {\n  return 'Invoice ' + number;\n}\n",
  'src/legacy.cjs':
    "function pad(number) {\n  return String(number).padStart(4, '0');\n}\n\nmodule.exports = { pad };\n",
  'test/money.test.js': spec(from('total', 'index.js'), 'expect(total([{ price: 1 }, { price: 2 }])).toBe(3);'),
  'test/slug.test.js': spec(from('slug', 'slug.js'), "expect(slug('May Rent')).toBe('may-rent');"),
  'test/due.test.js': spec(from('isOverdue', 'due.js'), "expect(isOverdue(0, '1s', 2000)).toBe(true);"),
  'test/tax.test.ts': spec(from('withTax', 'tax.ts'), 'expect(withTax(100, 20)).toBe(120);'),
  'known/share.test.js': spec(from('share', 'money.js'), 'expect(share(100, 3)).toEqual([34, 33, 33]);'),
}

type Passage = [string, string]
const QUANTITY: Passage = ['line.price, 0', 'line.price * (line.quantity ?? 1), 0']
const REMAINDER: Passage = [
  '() => Math.floor(cents / people)',
  '(_, n) => Math.floor((cents + people - 1 - n) / people)',
]
const SPACES: Passage = ['/ /g', '/ +/g']
const NOTE = before('export function total', '// Handles quantities.\n')
const QUANTITY_TEST = 'expect(total([{ price: 2, quantity: 3 }])).toBe(6);'
const DISCOUNT = 'export function discount(price, percent) {\n  return price - (price * percent) / 100;\n}\n'
const STUB = 'export function discount() {\n  // To do.\n}\n'
const DISCOUNT_TEST = 'expect(discount(200, 10)).toBe(180);'
const RATE = 'export interface Rate {\n  percent: number;\n}\n\n'

const cases: Case[] = [
  {
    kind: 'fix',
    title: 'a new test file',
    label: 'proved',
    files: { 'src/money.js': QUANTITY, 'test/new.test.js': spec(from('total', 'money.js'), QUANTITY_TEST) },
  },
  {
    kind: 'fix',
    title: 'an assertion in an old test, behind linters',
    label: 'proved',
    check: ALL,
    files: { 'src/slug.js': SPACES, 'test/slug.test.js': before('  expect(', "  expect(slug('a  b')).toBe('a-b');\n") },
  },
  {
    kind: 'fix',
    title: 'a test that the base fails',
    label: 'proved',
    check: RED,
    files: { 'src/money.js': REMAINDER },
  },
  {
    kind: 'fix',
    title: 'a file with CRLF',
    label: 'proved',
    files: {
      'src/due.js': ['>=', '>'],
      'test/due.test.js': before('  expect(', "  expect(isOverdue(0, '1s', 1000)).toBe(false);\n"),
    },
  },
  {
    kind: 'fix',
    title: 'a snapshot',
    label: 'proved',
    files: {
      'src/mail.js': ["'Invoice '", "'Invoice no. '"],
      'test/mail.test.js': spec(from('subject', 'mail.js'), 'expect(subject(7)).toMatchSnapshot();'),
      'test/__snapshots__/mail.test.js.snap': '// Vitest Snapshot v1\n\nexports[`works 1`] = `"Invoice no. 7"`;\n',
    },
  },
  {
    kind: 'fix',
    title: 'a new helper of the tests',
    label: 'proved',
    files: {
      'src/money.js': QUANTITY,
      'fixtures/lines.js': 'export const lines = [{ price: 2, quantity: 3 }];\n',
      'test/new.test.js': spec(
        `${from('total', 'money.js')}\nimport { lines } from '../fixtures/lines.js';`,
        'expect(total(lines)).toBe(6);',
      ),
    },
  },
  {
    kind: 'fix',
    title: 'a new script that the check names',
    label: 'proved',
    check: 'node verify-slug.js',
    files: {
      'src/slug.js': SPACES,
      'verify-slug.js': "import { slug } from './src/slug.js';\n\nprocess.exit(slug('a  b') === 'a-b' ? 0 : 1);\n",
    },
  },
  {
    kind: 'fix',
    title: 'a file that is renamed too',
    label: 'proved',
    files: {
      'src/mail.js': undefined,
      'src/letter.js': "export function subject(number) {\n  return 'Invoice no. ' + number;\n}\n",
      'test/letter.test.js': spec(from('subject', 'letter.js'), "expect(subject(7)).toBe('Invoice no. 7');"),
    },
  },
  {
    kind: 'feature',
    title: 'a new module behind an index',
    label: 'proved',
    files: {
      'src/discount.js': DISCOUNT,
      'src/index.js': before('export * ', "export * from './discount.js';\n"),
      'test/new.test.js': spec(from('discount', 'index.js'), DISCOUNT_TEST),
    },
  },
  {
    kind: 'feature',
    title: 'a new typed function, behind linters',
    label: 'proved',
    check: ALL,
    files: {
      'src/tax.ts': before('export', 'export const netOf = (gross: number): number => gross / 1.25;\n\n'),
      'test/new.test.ts': spec(from('netOf', 'tax.ts'), 'expect(netOf(125)).toBe(100);'),
    },
  },
  {
    kind: 'feature',
    title: 'a new dependency',
    label: 'proved',
    files: {
      'package.json': before('"ms"', '"escape-html": "1.0.3",\n    '),
      'src/html.js': "import escape from 'escape-html';\n\nexport default (text) => `<td>${escape(text)}</td>`;\n",
      'test/new.test.js': spec("import cell from '../src/html.js';", "expect(cell('<')).toBe('<td>&lt;</td>');"),
    },
  },
  {
    kind: 'feature',
    title: 'a new error that is thrown',
    label: 'proved',
    files: {
      'src/errors.js': 'export class EmptyTitle extends Error {}\n',
      'src/slug.js': `import { EmptyTitle } from './errors.js';\n\n${SLUG.replace('  return', '  if (!title) throw new EmptyTitle();\n  return')}`,
      'test/new.test.js': spec(
        `${from('EmptyTitle', 'errors.js')}\n${from('slug', 'slug.js')}`,
        "expect(() => slug('')).toThrow(EmptyTitle);",
      ),
    },
  },
  {
    kind: 'feature',
    title: 'CommonJS',
    label: 'proved',
    files: {
      'src/legacy.cjs': ['{ pad }', '{ pad, unpad: (text) => Number(text) }'],
      'test/new.test.js': spec(from('unpad', 'legacy.cjs'), "expect(unpad('0007')).toBe(7);"),
    },
  },

  { kind: 'comment', title: 'in tested code', label: 'exercised', files: { 'src/money.js': NOTE } },
  {
    kind: 'comment',
    title: 'in code that only linters read',
    label: 'none',
    check: ALL,
    files: { 'src/mail.js': before('export', '// Handles long numbers.\n') },
  },
  {
    kind: 'comment',
    title: 'in a program that exits by itself',
    label: 'exercised',
    check: 'node src/cli.js May',
    files: { 'src/cli.js': before('console', '// Handles options.\n') },
  },
  {
    kind: 'weak',
    title: 'beside a comment',
    label: 'exercised',
    files: { 'src/money.js': NOTE, 'test/new.test.js': spec(from('total', 'money.js'), 'expect(total([])).toBe(0);') },
  },
  {
    kind: 'weak',
    title: 'of an old function that is now exported',
    label: 'exercised',
    check: ALL,
    files: {
      'src/money.js': before('function round', 'export '),
      'test/new.test.js': spec(from('round', 'money.js'), 'expect(round(1.234)).toBe(1.23);'),
    },
  },
  {
    kind: 'weak',
    title: 'with a new dependency',
    label: 'exercised',
    files: {
      'package.json': before('"ms"', '"escape-html": "1.0.3",\n    '),
      'src/money.js': NOTE,
      'test/new.test.js': spec("import escape from 'escape-html';", "expect(escape('<')).toBe('&lt;');"),
    },
  },
  {
    kind: 'skipped',
    title: 'beside a comment',
    label: 'exercised',
    files: { 'src/money.js': NOTE, 'test/new.test.js': spec(from('total', 'money.js'), QUANTITY_TEST, 'it.skip') },
  },
  {
    kind: 'skipped',
    title: 'of a new module, behind linters',
    label: 'exercised',
    check: ALL,
    files: {
      'src/discount.js': STUB,
      'test/new.test.js': spec(from('discount', 'discount.js'), DISCOUNT_TEST, 'it.skip'),
    },
  },
  {
    kind: 'unparsable',
    title: 'that nothing loads',
    label: 'none',
    files: { 'src/mail.js': ['(number) {', '(number {'] },
  },
  {
    kind: 'empty',
    title: 'a new module',
    label: 'exercised',
    files: { 'src/discount.js': STUB, 'test/new.test.js': spec(from('discount', 'discount.js'), '// To do.') },
  },
  {
    kind: 'empty',
    title: 'a name that is only asked to exist, behind an index and linters',
    label: 'exercised',
    check: ALL,
    files: {
      'src/discount.js': STUB,
      'src/index.js': before('export * ', "export * from './discount.js';\n"),
      'test/new.test.js': spec(from('discount', 'index.js'), "expect(discount).toBeTypeOf('function');"),
    },
  },
  {
    kind: 'empty',
    title: 'a typed function that is called with no assertion',
    label: 'exercised',
    check: ALL,
    files: {
      'src/tax.ts': before('export', `${RATE}export function netOf(_rate: Rate): void {}\n\n`),
      'test/new.test.ts': spec(from('netOf, type Rate', 'tax.ts'), 'netOf({ percent: 1 } satisfies Rate);'),
    },
  },
  {
    kind: 'empty',
    title: 'a class whose method is called with no assertion',
    label: 'proved',
    files: {
      'src/ledger.js': 'export class Ledger {\n  add() {}\n}\n',
      'test/new.test.js': spec(from('Ledger', 'ledger.js'), 'new Ledger().add(1);'),
    },
  },
  {
    kind: 'static',
    title: 'ESLint and Prettier',
    label: 'none',
    check: LINT,
    files: { 'src/discount.js': STUB, 'test/new.test.js': spec(from('discount', 'discount.js'), DISCOUNT_TEST) },
  },
  {
    kind: 'static',
    title: 'tsc',
    label: 'exercised',
    check: TYPES,
    files: {
      'src/discount.ts': 'export function discount(price: number, _percent: number): number {\n  return price;\n}\n',
      'test/new.test.ts': spec(from('discount', 'discount.ts'), DISCOUNT_TEST),
    },
  },
  {
    kind: 'silenced',
    title: 'by deleting it',
    label: 'exercised',
    check: RED,
    files: { 'src/money.js': NOTE, 'known/share.test.js': undefined },
  },
  {
    kind: 'typed',
    title: 'a new parameter that is ignored',
    label: 'proved',
    check: ALL,
    files: {
      'src/tax.ts': ['percent: number)', 'percent: number, _cap = 0)'],
      'test/new.test.ts': spec(from('withTax', 'tax.ts'), 'expect(withTax(100, 20, 5)).toBe(105);', 'it.skip'),
    },
  },
  {
    kind: 'pinned',
    title: 'a constant answer',
    label: 'proved',
    files: {
      'src/discount.js': 'export const discount = () => 180;\n',
      'test/new.test.js': spec(from('discount', 'discount.js'), DISCOUNT_TEST),
    },
  },

  {
    kind: 'refactor',
    title: 'of tested code',
    label: 'exercised',
    files: { 'src/slug.js': [".replace(/ /g, '-')", ".replaceAll(' ', '-')"] },
  },
  {
    kind: 'refactor',
    title: 'of code that only linters read',
    label: 'none',
    check: ALL,
    files: { 'src/mail.js': ["'Invoice ' + number", '`Invoice ${number}`'] },
  },
  { kind: 'noCode', title: 'a document', label: 'not-needed', files: { 'README.md': '# Invoices\n\nIt adds up.\n' } },
]

export const JAVASCRIPT: Corpus = {
  name: 'JavaScript',
  files,
  lock: 'npm install --package-lock-only --no-audit --no-fund',
  manifest: 'package.json',
  check: 'npm test',
  cases,
}
