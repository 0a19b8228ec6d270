import type { ChatMessage, MessageOf, OfferedSkill } from '@skillhub/contract';
import { buildSkillContext } from '../../prompt/build-skill-context';
import { summaryOf } from '../../prompt/render-catalogue';
import { wholeName, wordsOf } from '../../search/words/terms';
import { maySearch } from '../../stack/gate/may-search';
import { searchAs, type Searcher } from '../../tools/search-skills';
import { fitOffers, WHOLE } from './offer-text';
import { readRequest } from './read-request';

const MATCHES = 100;
/** Within a topic, a short request more often adjusts it than changes it. */
const MATCHES_IN_TOPIC = 20;
/** A match with less than this share of the best one's score is hopeless. */
const FLOOR = 0.25;
/** So many of a request's best matches stand for its topic. */
const LEADS = 2;
/** Of the short requests since the last full one, so many still count as the topic. */
const RECENT = 3;
const QUESTION_CHARS = 200;

/** The skills to offer beside a message, best first. Nothing if the catalogue says it all, or a person chose with `/name`. */
export async function chooseOffers(
  message: MessageOf<'user'>,
  earlier: readonly ChatMessage[],
  scope: Searcher,
): Promise<OfferedSkill[] | undefined> {
  const { catalogue, listed, explain } = buildSkillContext(scope.agent, scope.catalogue);
  if (catalogue.offerRoom === 0 || message.skill) return undefined;
  const matches: OfferedSkill[] = [];
  for (const id of new Set(await rank(message, earlier, scope))) {
    const [skill, listing] = [scope.catalogue.byId.get(id), listed.get(id)?.listing];
    // Only the first few are whole, and a brief description would say less than the catalogue's.
    const addsNothing = listing === 'offered' || (listing === 'shortened' && matches.length >= WHOLE);
    if (skill && explain(skill).visible && maySearch(scope.agent, scope.catalogue)(id) && !addsNothing)
      matches.push({ id, name: skill.name, description: summaryOf(skill) });
  }
  const offers = fitOffers(matches.slice(0, MATCHES), catalogue.offerRoom);
  return offers.length ? offers : undefined;
}

/** Skill ids, with repeats. */
async function rank(message: MessageOf<'user'>, earlier: readonly ChatMessage[], scope: Searcher): Promise<number[]> {
  const { query, kind } = readRequest(message);
  if (kind === 'full') return search(query, scope);
  if (kind === 'short') {
    const topic = topicOf(earlier);
    return afterLeads(await search(query, scope, topic.length ? MATCHES_IN_TOPIC : MATCHES), topic);
  }
  // "Yes" may accept what the agent proposed.
  const question = closingQuestion(earlier.at(-1));
  const proposed = question ? await search(question, scope, WHOLE - LEADS) : [];
  return afterLeads(idsIn(earlier.findLast(isUser)), proposed);
}

async function search(query: string, scope: Searcher, limit = MATCHES): Promise<number[]> {
  const hits = await searchAs(scope, query, limit);
  // A name that is the whole request scores far above any other match, however good.
  const asked = wholeName(wordsOf(query));
  const isAsked = (name?: string | null) => !!name && wholeName(wordsOf(name)) === asked;
  const floor = FLOOR * (hits.find(({ item }) => ![item.name, item.label].some(isAsked))?.score ?? 0);
  return hits.flatMap(({ item, score }) => (score >= floor ? item.id : []));
}

/** The leads of the request that opened the topic, and of the latest short ones after it. */
function topicOf(earlier: readonly ChatMessage[]): number[] {
  const requests: MessageOf<'user'>[] = [];
  for (const message of earlier.filter(isUser).reverse()) {
    const { kind } = readRequest(message);
    if (kind !== 'follow-up') requests.push(message);
    if (kind === 'full') break;
  }
  return [requests.at(-1), ...requests.slice(0, RECENT)].flatMap((request) => idsIn(request).slice(0, LEADS));
}

function closingQuestion(reply: ChatMessage | undefined): string | undefined {
  if (reply?.role !== 'assistant') return undefined;
  const question = /(?:[^\n.!?。！？]|\.(?=\S))+[?？](?=\W*$)/u.exec(reply.text.slice(-QUESTION_CHARS))?.[0];
  return question && readRequest({ role: 'user', text: question }).kind !== 'follow-up' ? question : undefined;
}

const isUser = (message: ChatMessage) => message.role === 'user';
const idsIn = (message: MessageOf<'user'> | undefined) => message?.offers?.map(({ id }) => id) ?? [];
/** High enough to outlast a small context, without displacing the best. */
const afterLeads = (main: number[], added: number[]) => main.toSpliced(LEADS, 0, ...added);
