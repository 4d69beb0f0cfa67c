import type { Caller, Verdict } from '../../sessions/calls.ts'
import { type InputSchema, parametersOf, parseInput } from './input.ts'

interface ToolSpec<Input> {
  readonly name: string
  readonly description: string
  readonly input: InputSchema<Input>
  /**
   * The review runs at the gate and changes nothing. It refuses by throwing, so that the person is never asked about a
   * call that cannot work. `run` must check again, because much can happen while an approval card is open.
   */
  review?(input: Input, caller: Caller): Promise<Verdict | undefined>
  run(input: Input, caller: Caller, signal: AbortSignal): object | Promise<object>
}

export interface Tool {
  readonly name: string
  readonly description: string
  readonly parameters: object
  review(args: unknown, caller: Caller): Promise<Verdict | undefined>
  run(args: unknown, caller: Caller, signal: AbortSignal): Promise<object>
}

/** A tool states its input once. The caller comes from the host, never from an argument. */
export function defineTool<Input>(spec: ToolSpec<Input>): Tool {
  return {
    name: spec.name,
    description: spec.description,
    parameters: parametersOf(spec.input),
    review: async (args, caller) => spec.review?.(parseInput(spec.input, args), caller),
    run: async (args, caller, signal) => spec.run(parseInput(spec.input, args), caller, signal),
  }
}
