import { type Boundary, type PlanStep, type StepResult, type ToolName } from '@skillhub/contract';
import { isUnspaced } from '../../search/words/terms';
import { isTelling, tellingWords, termSet, type TellingWord } from '../../search/words/telling-words';

const WRITES =
  /(?:^|\b(?:and|then) )(?:publish|post|send|e-?mail|tweet|upload|deploy|push|submit|pay|buy|order|book|notify|share)(?:e?s)? (?!(?:of|for)\b)|(?:发布|发表|部署|上传|推送|提交)(?:到|至|给)|^(?:发布|部署|上传|推送|提交|支付|购买|预订|预约)|发送|发给|发到/i;
const READS =
  /\b(?:download|scrape|crawl|fetch|online|internet|(?:search|browse) (?:the )?(?:web|literature)|web search|from (?:the web|an? (?:api|url|website)))\b|https?:\/\/|下载|抓取|爬取|联网|网上|检索/i;

/** What a text's own words say of where it reaches. */
export const boundaryIn = (text: string): Boundary =>
  WRITES.test(text) ? 'write-external' : READS.test(text) ? 'read-external' : 'local';

/** A model may widen what the words say, and so may a person; neither can call publishing local. */
export const boundaryOf = ({ title, boundary }: PlanStep): Boundary =>
  boundaryIn(title) === 'write-external' ? 'write-external' : (boundary ?? boundaryIn(title));

export const widest = (boundaries: readonly Boundary[]): Boundary =>
  (['write-external', 'read-external'] as const).find((each) => boundaries.includes(each)) ?? 'local';

const OUTCOME = /\b(?:so that|in order to|into|as an?|to an?)\s+(.+)|(?:转换?[成为]|做成|写成|整理成|导出为|以便)(.+)/i;
const CONNECTION =
  /\b(?:via|through|using|with|from|on)\s+(.+?)(?=\s+(?:into|to|as|and)\b|$)|(?:通过|使用|^用|^从|^在)(.+?)(?:[中上里]|来|$)|(?:到|至)(.+)/i;

const clause = (pattern: RegExp, text: string) => pattern.exec(text)?.slice(1).find(Boolean);

export const outputOf = (step: PlanStep): string | undefined => step.output || clause(OUTCOME, step.title);

/** The four wordings, or those of them that were given or can be read from the step. */
export function wordingsOf(step: PlanStep): StepResult['searched'] {
  // Most skills are written in English, so a Chinese step's operation is given in that.
  const bare = tellingWords(step.title).some(({ typed }) => isUnspaced(typed))
    ? tellingWords(step.title)
        .flatMap(({ english }) => english ?? [])
        .join(' ')
    : step.title.replace(OUTCOME, '').replace(CONNECTION, '');
  const ways = {
    need: step.title,
    operation: step.operation || bare,
    outcome: step.outcome || outputOf(step) || step.success,
    connection: step.connection || clause(CONNECTION, step.title),
  };
  const seen = new Set<string>();
  return (['need', 'operation', 'outcome', 'connection'] as const).flatMap((way) => {
    const text = ways[way]?.trim() ?? '';
    const isNew = !seen.has(text) && (way === 'need' || tellingWords(text).some(isTelling));
    seen.add(text);
    return isNew ? { way, text } : [];
  });
}

const WORDING = 'summarise summarize summary translate proofread rewrite rephrase shorten explain outline';
const [WRITING, THINKING] = [termSet(WORDING), termSet(`${WORDING} compare decide choose pick select answer`)];
const PLAIN_THINGS = termSet(`text note point paragraph sentence word bullet list option idea question language english
  chinese french german spanish japanese plain few page key main conclusion`);
const FILE_THINGS = termSet('output workspace folder directory disk text note attachment attached local');
const TOOL_VERBS: [ToolName, ReadonlySet<string>][] = [
  ['write_file', termSet('save store')],
  ['read_file', termSet('read open')],
  ['list_dir', termSet('list')],
  ['bash', termSet('rename move copy zip unzip')],
];
const WORKING_TOOLS: readonly string[] = TOOL_VERBS.map(([tool]) => tool);

const isIn = (word: TellingWord, terms: ReadonlySet<string>) =>
  word.forms.some((form) => form.credit > 0.9 && form.terms.every((term) => terms.has(term)));

/** The step is a matter of words alone, so the model can do it if no skill does. */
export const isThinking = (step: PlanStep): boolean =>
  boundaryOf(step) === 'local' && tellingWords(step.title).some((word) => isIn(word, WRITING));

/** What does the step with no skill at all. The model alone cannot reach outside, whatever it claims. */
export function coveredWithoutSkill(step: PlanStep): ToolName | 'model' | undefined {
  const isLocal = boundaryOf(step) === 'local';
  const claimed = step.coveredBy?.trim().toLowerCase() ?? '';
  if (claimed === 'bash' || (isLocal && (claimed === 'model' || WORKING_TOOLS.includes(claimed))))
    return claimed as ToolName | 'model';
  if (!isLocal) return undefined;
  const words = tellingWords(step.title);
  const isOnly = (verbs: ReadonlySet<string>, things: ReadonlySet<string>) =>
    words.some((word) => isIn(word, verbs)) &&
    words.every((word) => !isTelling(word) || isIn(word, verbs) || isIn(word, things));
  if (isOnly(THINKING, PLAIN_THINGS)) return 'model';
  return TOOL_VERBS.find(([, verbs]) => isOnly(verbs, FILE_THINGS))?.[0];
}
