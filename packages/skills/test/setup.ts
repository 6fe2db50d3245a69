import { createHost } from '@plugboard/core'
import { afterwards, tempDir, writeInto } from '@plugboard/fixtures'
import { Skills, skills } from '../src/index.ts'

export function write(folder, files) {
  for (const [path, text] of Object.entries(files)) writeInto(folder, path, text)
  return folder
}

export const skillText = (name, extra = '', body = `Body of ${name}.`) =>
  `---\nname: ${name}\ndescription: About ${name}.\n${extra}---\n${body}\n`

/** The files of one skill in `.agents/skills`. */
export function skill(name, { extra, body, files = {} } = {}) {
  const own = Object.entries({ 'SKILL.md': skillText(name, extra, body), ...files })
  return Object.fromEntries(own.map(([path, text]) => [`.agents/skills/${name}/${path}`, text]))
}

export function quietHost() {
  const warnings = []
  const note = (message) => warnings.push(message)
  const host = createHost({ log: { debug() {}, info() {}, warn: note, error: note } })
  afterwards(() => host.dispose())
  return { host, warnings }
}

/** A host with the plugin, on a project that holds `files` and an empty home. */
export async function start(files = {}, config = {}) {
  const { host, warnings } = quietHost()
  const project = write(config.project ?? tempDir(), files)
  const handle = await host.load(skills, { project, home: tempDir(), ...config })
  const service = host.get(Skills)
  return { host, handle, warnings, project, skills: service, names: () => service.list().map(({ name }) => name) }
}
