import assert from 'node:assert/strict'
import { test } from 'node:test'
import { fateInText, markIn } from '../../src/features/leader/board/threads.ts'

function fate(before: string, code: string, line: number, after: string) {
  const { at, changed } = fateInText({ path: 'a', line, code, file: markIn(before, code) } as never, after)
  return [changed, at]
}

test('a thread in a shared checkout follows its lines, and says whether they have changed', () => {
  assert.deepEqual(fate('a\nb\nc\n', 'b', 2, 'a\nb\nc\n'), ['nothing', 2])
  assert.deepEqual(fate('a\nb\nc\n', 'b\nc', 3, 'new\na\nb\nc\n'), ['file', 4])
  assert.deepEqual(fate('a\r\nb\r\n', 'b', 2, 'new\r\na\r\nb\r\n'), ['file', 3])
  assert.deepEqual(fate('a\nb\nc\n', 'b\nc', 3, 'a\nB\nc\n'), ['lines', undefined])
})

test('a line that stands twice in a file is never said to be unchanged once the file has changed', () => {
  assert.deepEqual(fate('}\n}\n', '}', 1, '];\n}\n'), ['file', undefined])
  assert.deepEqual(fate('}\n', '}', 1, '}\n}\n'), ['file', undefined])
})
