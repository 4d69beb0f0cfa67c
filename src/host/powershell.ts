/** Writes the plugin's commands for PowerShell, including the release 5.1 that comes with Windows. */
import { powerShellWord, windowsArgument } from '../util/quote.ts'

/**
 * Node's tools come both as a `.ps1` and as a `.cmd`. PowerShell prefers the first, which the default policy of
 * Windows forbids. An alias leads to the second, and leaves the person's policy as it is.
 */
const PREFER_CMD =
  "foreach ($dshTool in 'npm', 'npx', 'pnpm', 'yarn', 'corepack') { " +
  'if (Get-Command "$dshTool.cmd" -CommandType Application -ErrorAction Ignore) { Set-Alias $dshTool "$dshTool.cmd" } }'

/** By itself PowerShell turns every failure into the exit code 1. */
const EXIT = 'if (-not $dshPassed) { if ($LASTEXITCODE) { exit $LASTEXITCODE }; exit 1 }'

/** A token is a string, an escape, a comment, a pipe with the space after it, an operator, or any other character. */
const TOKEN = /'[^']*'|"(?:`.|[^"`])*"|`.|(?<=^|\s)#[^\n]*|&&\s*|\|\|?\s*|./gs

const CONDITIONS: Readonly<Record<string, string>> = { '&&': '$dshPassed', '||': '-not $dshPassed' }

interface Step {
  /** The step runs only if this holds. */
  readonly condition: string | undefined
  text: string
}

/** Cuts a line at each operator and each end of a statement that is in no string and no brackets. */
function stepsOf(line: string): Step[] {
  let step: Step = { condition: undefined, text: '' }
  let depth = 0
  const steps = [step]
  for (const [token] of line.matchAll(TOKEN)) {
    if (/^[({[]$/.test(token)) depth++
    if (/^[)}\]]$/.test(token)) depth--
    const condition = Object.hasOwn(CONDITIONS, token.trim()) ? CONDITIONS[token.trim()] : undefined
    if (depth === 0 && (condition || token === ';' || token === '\n')) steps.push((step = { condition, text: '' }))
    else if (!/^#./.test(token)) step.text += token
  }
  return steps.filter(({ text }) => text.trim())
}

/** Release 5.1 lacks `&&` and `||`, so for it they are spelled out. */
export function powerShellLine(line: string, lacksChains: boolean): string {
  const cut = lacksChains ? stepsOf(line) : []
  const steps = cut.some(({ condition }) => condition) ? cut : [{ condition: undefined, text: line }]
  const statements = steps.map(({ condition, text }) => {
    const statement = `${text}\n$dshPassed = $?`
    return condition ? `if (${condition}) { ${statement} }` : statement
  })
  return [`${PREFER_CMD}; ${statements.join('\n')}`, EXIT].join('\n')
}

/** Release 5.1 drops the quotes in a program's arguments. So they are quoted here, and reach it in a variable. */
export function powerShellProgram(
  [program = '', ...args]: readonly string[],
  asBase64: boolean,
): { line: string; env: Record<string, string> } {
  const env = { COORDINATION_ARGUMENTS: args.map(windowsArgument).join(' ') }
  const name = powerShellWord(program)
  const plain = [`& ${name} --% %COORDINATION_ARGUMENTS%`, '$dshPassed = $?', EXIT]
  const encoding = [
    "$ErrorActionPreference = 'Stop'",
    `$path = @(Get-Command ${name} -CommandType Application)[0].Source`,
    '$info = [Diagnostics.ProcessStartInfo]::new($path, $env:COORDINATION_ARGUMENTS)',
    '$info.UseShellExecute = $false; $info.RedirectStandardOutput = $true',
    '$child = [Diagnostics.Process]::Start($info); $bytes = [IO.MemoryStream]::new()',
    '$child.StandardOutput.BaseStream.CopyTo($bytes); $child.WaitForExit()',
    '[Convert]::ToBase64String($bytes.ToArray()); exit $child.ExitCode',
  ]
  return { line: (asBase64 ? encoding : plain).join('\n'), env }
}
