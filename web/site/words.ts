// The words of the pages themselves. Those of the lessons are in web/lessons.
const en = {
  tag: 'en',
  name: 'English',
  site: 'Site',
  lessons: 'Lessons',
  playground: 'Playground',
  licences: 'Licences',
  follows: 'The notation and the worked examples follow Li Hang’s Statistical Learning Methods, chapters 2 and 7.',
  lesson: 'Lesson # of #',
  neighbours: 'Other lessons',
  previous: 'Previous',
  next: 'Next',
  figure: 'Figure #',
  contents: 'All lessons',
  hint: 'Hint',
  answer: 'Answer',
  reset: 'Start again',
  met: 'Met:',
  unmet: 'Not met:',
  tally: '# of # goals met',
  solved: 'Solved',
  solvedButNotKept: 'Solved. The browser’s storage is full or blocked, so this will not be remembered.',
  errors: 'errors',
  loss: 'loss',
  functional: 'functional margin',
  geometric: 'geometric margin',
  mistakes: 'updates',
  supportVectors: 'support vectors',
  optimum: 'dual’s optimum',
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
  lesson: '第 # 课，共 # 课',
  neighbours: '其他课程',
  previous: '上一页',
  next: '下一页',
  figure: '图 #',
  contents: '课程目录',
  hint: '提示',
  answer: '解答',
  reset: '重新开始',
  met: '已达成：',
  unmet: '未达成：',
  tally: '已达成 # 项，共 # 项',
  solved: '挑战成功',
  solvedButNotKept: '挑战成功。浏览器的存储空间已满或被禁用，因此无法记录。',
  errors: '误分类点',
  loss: '损失',
  functional: '函数间隔',
  geometric: '几何间隔',
  mistakes: '更新次数',
  supportVectors: '支持向量',
  optimum: '对偶最优值',
  noScript: '交互图需要 JavaScript 和 WebAssembly。',
};

export const WORDS = { en, zh };
export type Language = keyof typeof WORDS;
export type Words = typeof en;
export const LANGUAGES = Object.keys(WORDS) as Language[];

/** Puts the numbers in place of each #, in order. */
export const filled = (phrase: string, ...numbers: number[]) => phrase.replace(/#/g, () => `${numbers.shift()}`);
