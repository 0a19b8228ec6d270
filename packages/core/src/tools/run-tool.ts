import { TypeCompiler } from '@sinclair/typebox/compiler';
import { Value } from '@sinclair/typebox/value';
import { HubError, TOOLS, type ToolArgs, type ToolName } from '@skillhub/contract';
import { buildSkillContext } from '../prompt/build-skill-context';
import { readSkill } from './read-skill';
import { searchSkills } from './search-skills';
import { mendStackArgs, skillStack } from './skill-stack';
import { ToolRefusal, type ToolOutput, type ToolScope } from './tool-scope';
import { listDir, readFile, writeFile } from './workspace-tools';

export interface ToolResult {
  text: string;
  isError: boolean;
  skills: { id: number; name: string }[];
  proposalId?: number;
}

type Runner = (args: unknown, scope: ToolScope) => Promise<ToolOutput>;

const RUNNERS: Record<ToolName, Runner> = {
  read_skill: checked('read_skill', readSkill),
  search_skills: checked('search_skills', searchSkills),
  skill_manage: checked('skill_manage', (args, scope) => scope.manage(args)),
  skill_stack: checked('skill_stack', skillStack, mendStackArgs),
  bash: checked('bash', ({ command }, scope) => scope.bash(command)),
  read_file: checked('read_file', readFile),
  write_file: checked('write_file', writeFile),
  list_dir: checked('list_dir', listDir),
};

export const isToolName = (name: string): name is ToolName => Object.hasOwn(TOOLS, name);

/** Runs one tool as the scope's agent. What the model got wrong comes back as a result, not an exception. */
export async function runTool(name: string, args: unknown, scope: ToolScope): Promise<ToolResult> {
  try {
    if (!isToolName(name) || (TOOLS[name].granted && !scope.agent.tools.includes(name))) {
      const { tools, visible } = buildSkillContext(scope.agent, scope.catalogue);
      // Small models take a skill for a tool.
      if (visible.some((skill) => skill.name === name))
        throw new ToolRefusal(`"${name}" is a skill: call read_skill with that name.`);
      throw new ToolRefusal(`You have no tool "${name}". Your tools: ${tools.join(', ') || 'none'}.`);
    }
    const { text, proposalId, isError = false, skills = [] } = await RUNNERS[name](args, scope);
    return { text, proposalId, isError, skills: skills.map((skill) => ({ id: skill.id, name: skill.name })) };
  } catch (error) {
    if (error instanceof ToolRefusal) return { text: error.message, isError: true, skills: [] };
    if (error instanceof HubError)
      return { text: `${error.message} ${error.hint ?? ''}`.trim(), isError: true, skills: [] };
    throw error;
  }
}

function checked<Name extends ToolName>(
  name: Name,
  run: (args: ToolArgs<Name>, scope: ToolScope) => Promise<ToolOutput>,
  mend = (args: object): unknown => args,
): Runner {
  const schema = TypeCompiler.Compile(TOOLS[name].args);
  return (args, scope) => {
    if (schema.Check(args)) return run(args, scope);
    // Models often send null for an argument that they mean to omit, and a number as a string.
    const given = Object.entries(typeof args === 'object' ? (args ?? {}) : {}).filter(([, value]) => value !== null);
    const mended = Value.Convert(schema.Schema(), mend(Object.fromEntries(given)));
    if (schema.Check(mended)) return run(mended, scope);
    const fault = schema.Errors(mended).First();
    throw new ToolRefusal(`Wrong arguments for ${name}: "${fault?.path.slice(1)}": ${fault?.message}.`);
  };
}
