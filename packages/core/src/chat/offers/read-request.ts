import { posix } from 'node:path';
import type { MessageOf } from '@skillhub/contract';
import { flatten, termsOf } from '../../search/words/terms';

/** A `follow-up` names no task. A `short` request may name a new one, or adjust the last. */
export type RequestKind = 'follow-up' | 'short' | 'full';

/** Around a long paste, the request is at the start or the end. */
const [HEAD_CHARS, TAIL_CHARS, FILE_CHARS] = [3000, 1500, 500];
const SHORT_TERMS = 6;

const ENGLISH = `afternoon agreed ahead alright anyway approved awesome bye carry certainly cheers confirm confirmed continue
cool correct course cya definitely evening exactly fine finish first go going good goodbye great hiya hm+ howdy k keep last lgtm
lot morning nah next nice night nope oh one option perfect please pls plz proceed redo rest resume retry right second sorry sounds
step stop sure third thx try ty wait well works wow yea yeah yep yo yup`;
const CHINESE = `[继繼][续續] 接[着著] 下一步 下去 往下 然[后後] [开開]始 [执執]行 [确確][认認定] 同意 可以 [没沒]有?[问問][题題] [没沒][错錯] 不[错錯] 明白 知道 了解
收到 [谢謝]+ 多[谢謝] 感[谢謝] 辛苦 再[见見] 重[试試] [试試]+ 一[次遍下] [这這那][么麼样樣个個] 第[一二三][个個]? [早晚]上 [上中下]午 哈[喽囉] [好行对對是嗯哦噢啊哈嗨喂的了吧呢吗嗎呀啦请請就再来來做办辦说說在很太棒你您那不用要]`;
const either = (words: string) => words.split(/\s+/).join('|');
/** Where one of those words is a thing: "my resume", "in Go". */
const THING =
  '(?<=\\b(?:my|his|her|our|your|an?|this|with|in|about|using) )(?:resume|go|rest|course)\\b|(?<=\\bthe )resume';
/** Greetings, assent and "go on". Alone they name no task, though `go` and `next` are also technologies. */
const SMALL_TALK = new RegExp(`\\b(?!${THING})(?:${either(ENGLISH)}|\\d+)\\b|${either(CHINESE)}`, 'gu');

/** What to search for, and how far the message stands by itself. */
export function readRequest({ text, files = [], skill }: MessageOf<'user'>): { query: string; kind: RequestKind } {
  const words =
    text.length > HEAD_CHARS + TAIL_CHARS ? `${text.slice(0, HEAD_CHARS)}\n${text.slice(-TAIL_CHARS)}` : text;
  const names = files.map(({ path }) => posix.basename(path)).join(' ');
  const query = `${words}\n${names.slice(0, FILE_CHARS)}`.replace(/\p{Cs}/gu, '').trim();
  const terms = termsOf(flatten(query).replace(SMALL_TALK, ' ')).length;
  return { query, kind: skill || terms > SHORT_TERMS ? 'full' : terms > 0 ? 'short' : 'follow-up' };
}
