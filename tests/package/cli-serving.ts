// Starts `novikoff serve`, and reads the address that it prints.
import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';

const servers: ChildProcess[] = [];

export async function serveWith(program: string, ...flags: string[]): Promise<URL> {
  const child = spawn(program, ['serve', ...flags], { stdio: ['ignore', 'pipe', 'inherit'] });
  servers.push(child);
  const [output] = await once(child.stdout, 'data');
  return new URL(/http:\S+/.exec(String(output))?.[0] ?? '');
}

export function stopServers(): void {
  for (const child of servers.splice(0)) child.kill();
}
