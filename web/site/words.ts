// The words of the pages themselves. Those of the lessons are in web/lessons.
const en = {
  tag: 'en',
  name: 'English',
  site: 'Site',
  lessons: 'Lessons',
  playground: 'Playground',
  licences: 'Licences',
  follows: 'The notation and the worked examples follow Li Hang’s Statistical Learning Methods, chapters 2 and 7.',
  lesson: 'Lesson #',
  neighbours: 'Other lessons',
  previous: 'Previous',
  next: 'Next',
  figure: 'Figure #',
  formula: 'Formula',
  challenge: 'Challenge',
  hint: 'Hint',
  answer: 'Answer',
  reset: 'Start again',
  met: 'Met:',
  unmet: 'Not met:',
  tally: '# of # goals met',
  solved: 'Solved',
  errors: 'errors',
  loss: 'loss',
  noScript: 'The figures need JavaScript and WebAssembly.',
};

const zh: typeof en = {
  tag: 'zh-Hans',
  name: '中文',
  site: '站点',
  lessons: '课程',
  playground: '演练场',
  licences: '许可证',
  follows: '记号与例题取自李航《统计学习方法》第 2 章和第 7 章。',
  lesson: '第 # 课',
  neighbours: '其他课程',
  previous: '上一课',
  next: '下一课',
  figure: '图 #',
  formula: '公式',
  challenge: '挑战',
  hint: '提示',
  answer: '解答',
  reset: '重新开始',
  met: '已达成：',
  unmet: '未达成：',
  tally: '已达成 # 项，共 # 项',
  solved: '挑战成功',
  errors: '误分类点',
  loss: '损失',
  noScript: '交互图需要 JavaScript 和 WebAssembly。',
};

export const WORDS = { en, zh };
export type Language = keyof typeof WORDS;
export type Words = typeof en;
export const LANGUAGES = Object.keys(WORDS) as Language[];

/** Puts the numbers in place of each #, in order. */
export const filled = (phrase: string, ...numbers: number[]) => phrase.replace(/#/g, () => `${numbers.shift()}`);
