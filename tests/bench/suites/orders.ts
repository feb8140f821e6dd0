// The search of every order, on four points whose distance from the origin sets the number of states.
import { load } from 'novikoff';
import { figure, median, table } from '../report';

export async function* orders() {
  const nk = await load();
  const rows = [4, 6, 9, 20].map((distance) => {
    const data = { x: [0, 1, 0, 1].map((gap, i) => [distance + gap, i < 2 ? 1 : 2]), y: [-1, 1, -1, 1] };
    const times = Array.from({ length: 5 }, () => {
      const started = performance.now();
      nk.orders(data);
      return performance.now() - started;
    });
    const { states, complete, most } = nk.orders(data);
    return {
      states: states.toLocaleString('en'),
      'most mistakes': `${most.toLocaleString('en')}, ${complete ? 'proved' : 'by beam search'}`,
      'median ms': figure(median(times)),
    };
  });
  yield table('Every order', rows);
}
