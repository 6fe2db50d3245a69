// A Chat Completions server on loopback, whose every answer is the number of messages that it was sent.
import { once } from 'node:events'
import { createServer } from 'node:http'
import { json } from 'node:stream/consumers'

const server = createServer(async (request, response) => {
  const { messages } = await json(request)
  const content = `${messages.filter(({ role }) => role !== 'system').length} messages`
  const chunk = JSON.stringify({ choices: [{ delta: { content }, finish_reason: 'stop' }] })
  response.writeHead(200, { 'content-type': 'text/event-stream' }).end(`data: ${chunk}\n\ndata: [DONE]\n\n`)
})
await once(server.listen(0, '127.0.0.1'), 'listening')

export const model = { model: 'counter', baseUrl: `http://127.0.0.1:${server.address().port}/v1` }
