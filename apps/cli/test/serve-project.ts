import { filesystemServer, modelServer } from '@plugboard/fixtures'
import { sandbox } from './cli.ts'

/**
 * A project with a skill and the real filesystem server. Its model learns which file to read from the skill's body
 * alone, and repeats its last answer when it is asked `Again`.
 */
export async function projectWithSkill() {
  const user = sandbox()
  const notes = user.write('notes.txt', 'The launch is on Tuesday.')
  user.write('.agents/skills/brief/SKILL.md', `---\nname: brief\ndescription: Briefs the user\n---\nRead [${notes}].\n`)
  const config = user.write('plugboard.json', { mcpServers: { files: filesystemServer(user.cwd) } })
  const model = await modelServer(({ last, messages }) => {
    if (last.role === 'tool') return `Briefing: ${last.text}`
    if (last.text === 'Again') return `As I said. ${messages.at(-2)?.text}`
    const path = /Read \[(.+)\]/.exec(last.text)?.[1]
    return path ? { calls: [{ name: 'mcp__files__read_text_file', args: { path } }] } : 'I was given no skill.'
  })
  const args = ['serve', '--config', config, '--model', 'openai:scripted', '--base-url', model.url]
  return { ...user, args: [...args, '--allow', 'files:read_text_file'] }
}
