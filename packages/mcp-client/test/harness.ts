import { getCACertificates, setDefaultCACertificates } from 'node:tls'
import { type Answer, Ask, createHost, type HostOptions, type Question, type ToolResult } from '@plugboard/core'
import {
  certificate,
  type HttpOptions,
  httpServer,
  modernHttpServer,
  modernStdioServer,
  type ServerOptions,
  stdioServer,
} from '@plugboard/fixtures'
import { onTestFinished } from 'vitest'
import { type McpClientConfig, McpServers, mcpClient } from '../src/index.ts'

/** A host that is disposed of when the test ends, with shorthands for one server named `s`. */
export function setUp(options: HostOptions = {}) {
  const logs: string[] = []
  const keep = (message: string) => void logs.push(message)
  const host = createHost({ log: { debug: keep, info: keep, warn: keep, error: keep }, ...options })
  onTestFinished(() => host.dispose())
  const servers = host.get(McpServers)
  const statuses: string[] = []
  host.on('mcp/status', ({ status }) => statuses.push(status))
  return {
    host,
    logs,
    servers,
    statuses,
    load: (config: Partial<McpClientConfig>) => host.load(mcpClient, { serverName: 's', ...config }),
    call: (tool: string, args = {}, options = {}) => host.tools.call({ server: 's', tool }, args, options),
    tools: () => host.tools.list().map(({ tool }) => tool),
    server: () => servers.get('s') ?? fail('There is no server "s".'),
    /** Provides `Ask`, and returns the questions that it is asked. */
    answerWith(answer: (question: Question) => Answer | Promise<Answer>) {
      const questions: Question[] = []
      host.provide(Ask, {
        async ask(question) {
          questions.push(question)
          return answer(question)
        },
      })
      return questions
    },
  }
}

function fail(message: string): never {
  throw new Error(message)
}

export const textOf = ({ content }: ToolResult) => content.map((block) => ('text' in block ? block.text : '')).join('')
export const jsonOf = (result: ToolResult) => JSON.parse(textOf(result))
export const quickly = { initialDelayMs: 5, maxDelayMs: 20 }

/** A certificate that this process trusts until the test ends. */
export function trustedCertificate() {
  const made = certificate()
  const before = getCACertificates()
  setDefaultCACertificates([made.cert])
  onTestFinished(() => setDefaultCACertificates(before))
  return made
}

const overHttp = (replies: HttpOptions['replies']) => async (options?: ServerOptions) => ({
  url: (await httpServer({ ...options, replies })).url,
})

type Start = (options?: ServerOptions) => Promise<Partial<McpClientConfig>>

/** The scripted server, on each transport. */
export const classic: [string, Start][] = [
  ['stdio', async (options) => stdioServer(options)],
  ['HTTP with JSON replies', overHttp('json')],
  ['HTTP with event streams', overHttp('sse')],
  ['HTTP+SSE', overHttp('legacy')],
]

/** A server of revision 2026-07-28 alone, on each transport. */
export const modern: [string, Start][] = [
  ['stdio in 2026-07-28', async (options) => modernStdioServer(options)],
  ['HTTP in 2026-07-28', async (options) => ({ url: (await modernHttpServer(options)).url })],
]
