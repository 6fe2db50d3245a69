// The server that every contender talks to: node server.js stdio|json|sse TOOLS [schemas]
// It has no dependencies and does the least it can, so that the client is what gets measured.
import { writeSync } from 'node:fs'

const [transport, count, schemas] = process.argv.slice(2)
const shape = (name) => ({ type: 'object', properties: { [name]: { type: 'string' }, size: { type: 'integer' } } })

function resultOf({ method, params }) {
  if (method === 'initialize') {
    const protocolVersion = params.protocolVersion < '2026' ? params.protocolVersion : '2025-11-25'
    return { protocolVersion, capabilities: { tools: {} }, serverInfo: { name: 'bench', version: '1' } }
  }
  if (method === 'tools/list') {
    const tools = Array.from({ length: Number(count) }, (_, n) => ({
      name: `tool_${n}`,
      description: `Tool number ${n}. It answers with its text, or with as many bytes as it is asked for.`,
      inputSchema: shape('text'),
      ...(schemas && { outputSchema: shape(`field_${n}`) }),
    }))
    return { tools }
  }
  if (method !== 'tools/call') return undefined
  const { text, size } = params.arguments
  return { content: [{ type: 'text', text: size ? 'x'.repeat(size) : text }] }
}

function answer(text) {
  const message = JSON.parse(text)
  if (message.id === undefined) return ''
  const result = resultOf(message)
  const outcome = result ? { result } : { error: { code: -32601, message: 'Method not found' } }
  return `${JSON.stringify({ jsonrpc: '2.0', id: message.id, ...outcome })}\n`
}

if (transport === 'stdio') {
  let rest = ''
  process.stdin.setEncoding('utf8').on('data', (chunk) => {
    const lines = (rest + chunk).split('\n')
    rest = lines.pop()
    process.stdout.write(lines.map(answer).join(''))
  })
} else {
  const { createServer } = await import('node:http')
  const server = createServer((request, response) => {
    if (request.method !== 'POST') return response.writeHead(405).end()
    let body = ''
    request.on('data', (chunk) => {
      body += chunk
    })
    request.on('end', () => {
      const reply = answer(body)
      if (!reply) response.writeHead(202).end()
      else if (transport === 'json') response.writeHead(200, { 'content-type': 'application/json' }).end(reply)
      else response.writeHead(200, { 'content-type': 'text/event-stream' }).end(`event: message\ndata: ${reply}\n`)
    })
  })
  server.listen(0, '127.0.0.1', () => writeSync(1, `http://127.0.0.1:${server.address().port}/mcp`))
  process.stdin.resume().on('end', () => process.exit())
}
