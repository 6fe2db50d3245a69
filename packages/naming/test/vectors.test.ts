import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { codex, dsh } from '../src/index.ts'
import { raw } from './catalogs.ts'

const read = (file) =>
  readFileSync(new URL(`vectors/${file}`, import.meta.url), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))

describe('codex gives the names recorded from Codex CLI 0.149.0, 0.150.1 and 0.177.4', () => {
  test.each(read('codex-vectors.jsonl'))('$id', ({ tools }) => {
    expect(codex.assign(tools.map(raw))).toEqual(tools.filter((tool) => !tool.dropped))
  })
})

test('dsh gives the names recorded from @deepseek-ai/dsh-mcp-client 0.1.0-rc.8', () => {
  const vectors = read('dsh-vectors.jsonl')
  expect(vectors).toHaveLength(165)
  expect(vectors.flatMap((vector) => dsh.assign([raw(vector)]))).toEqual(vectors)
})
