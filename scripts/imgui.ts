// Dear ImGui's source from the system's own Debian mirror. Failing that, CMake fetches the same release from upstream.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { cacheFolder, run, TaskError } from './shell';

const VERSION = '1.90.1';
const SHA256 = 'ecce377df0f90b292f15dcbd83d438bddc162b2388c881132bde18c787572a1c';
const APT_HELPER = '/usr/lib/apt/apt-helper';

export interface Apt {
  /** The address of each source of packages, with its label if `apt-get update` has fetched that. */
  sources(): { address: string; label?: string }[];
  /** Fails unless the file has the digest. */
  download(address: string, file: string, sha256: string): Promise<void>;
}

function indexTargets(format: string, ...flags: string[]): string[] {
  const { stdout } = spawnSync('apt-get', ['indextargets', ...flags, '--format', format], { encoding: 'utf8' });
  return stdout?.split('\n').filter(Boolean) ?? [];
}

const systemApt: Apt = {
  sources() {
    if (!existsSync(APT_HELPER)) return [];
    const labels = new Map(indexTargets('$(REPO_URI)\t$(LABEL)').map((line) => line.split('\t') as [string, string]));
    return indexTargets('$(REPO_URI)', '--no-release-info').map((address) => ({ address, label: labels.get(address) }));
  },
  download: (address, file, sha256) => run(APT_HELPER, ['-qq', 'download-file', address, file, `SHA256:${sha256}`]),
};

/** The likeliest first. Other makers' addresses end in /debian/ too, so that counts only where there is no label. */
export function debianMirrors(sources: ReturnType<Apt['sources']>): string[] {
  const labelled = sources.filter(({ label }) => label === 'Debian');
  const guessed = sources.filter(({ address, label }) => label === undefined && address.endsWith('/debian/'));
  const official = guessed.filter(({ address }) => address.endsWith('.debian.org/debian/'));
  return [...new Set([...labelled, ...official, ...guessed].map(({ address }) => address))];
}

async function unpackFrom(mirror: string, apt: Apt, cache: string): Promise<void> {
  mkdirSync(cache, { recursive: true });
  const scratch = mkdtempSync(join(cache, 'download-'));
  try {
    const archive = join(scratch, 'imgui.tar.xz');
    await apt.download(`${mirror}pool/main/i/imgui/imgui_${VERSION}+ds.orig.tar.xz`, archive, SHA256);
    await run('tar', ['-xf', archive, '-C', scratch]);
    renameSync(join(scratch, `imgui-${VERSION}`), join(cache, `imgui-${VERSION}`));
  } finally {
    rmSync(scratch, { recursive: true });
  }
}

export async function imguiSource(apt = systemApt, cache = cacheFolder): Promise<string | undefined> {
  const source = join(cache, `imgui-${VERSION}`);
  if (existsSync(source)) return source;
  const mirrors = debianMirrors(apt.sources());
  for (const mirror of mirrors) {
    try {
      await unpackFrom(mirror, apt, cache);
      return source;
    } catch (error) {
      if (!(error instanceof TaskError)) throw error;
    }
  }
  if (mirrors.length > 0) console.warn(`No mirror of Debian gave Dear ImGui ${VERSION}, so it comes from upstream.`);
  return undefined;
}
