const ENGLISH = `a about above actually after again all also am an and any anything are aren as at be because been before
being below between both but by can cannot could couldn did didn do does doesn doing don done down during each either else
etc even ever every few for from further get gets getting got had has hasn have haven having he hello help her here hers hey
hi him his how however i if in into is isn it its itself just let lets like ll m may maybe me might more most much must my
myself need needs no nor not now of off ok okay on once only or other our ours out over own please re really s same shall she
should shouldn so some something such t than thank thanks that the their theirs them then there these they thing things this
those through to too under until up us ve very want wanted wants was wasn we were weren what when where whether which while
who whom whose why will with won would wouldn yes yet you your yours yourself`;

/** Words that say nothing of a task. */
export const STOP_WORDS: ReadonlySet<string> = new Set(ENGLISH.split(/\s+/));

/** The same for Chinese. They are cut out of a run of characters, so that no pair spans one. */
export const CHINESE_FILLER =
  /帮我|帮忙|给我|请问|麻烦|一下|一个|(?<=[做写画弄搞来找建])[个份]|一份|一些|这个|那个|这些|那些|这样|我们|你们|他们|什么|怎么样?|如何|可以|能不能|是不是|有没有|需要|想要|然后|但是|因为|所以|如果|已经|现在|还是|或者|以及|谢谢|(?<!目)的|[了吗呢吧啊呀我你把]/gu;
