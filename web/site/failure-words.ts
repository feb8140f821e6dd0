// What is said when the playground cannot start. The catalogue may be what failed to arrive, so these are built in.
const en = {
  failed: 'Novikoff could not start.',
  network: 'Part of it could not be fetched. Check the connection.',
  old: 'This browser is too old for it. It needs Safari 16.4, Chrome 108, Firefox 121 or a later one.',
  webGl: 'It needs WebGL 2, which this browser lacks or has turned off.',
  memory: 'There is not enough memory. Close some other tabs.',
  retry: 'Try again',
};

const zh: typeof en = {
  failed: 'Novikoff 无法启动。',
  network: '部分文件未能下载，请检查网络连接。',
  old: '浏览器版本过旧。需要 Safari 16.4、Chrome 108、Firefox 121 或更新的版本。',
  webGl: '它需要 WebGL 2，而此浏览器不支持或已将其关闭。',
  memory: '内存不足，请关闭其他标签页。',
  retry: '重试',
};

export const FAILURE_WORDS = { en, zh };
export type Cause = 'network' | 'old' | 'webGl' | 'memory';
