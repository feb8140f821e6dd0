// Dear ImGui's source from the system's own Debian mirror. Elsewhere CMake fetches the same release from upstream.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { cacheFolder, run } from './shell';

const VERSION = '1.90.1';
const SHA256 = 'ecce377df0f90b292f15dcbd83d438bddc162b2388c881132bde18c787572a1c';
const APT_HELPER = '/usr/lib/apt/apt-helper';

function debianMirror(): string | undefined {
  if (!existsSync(APT_HELPER)) return undefined;
  const args = ['indextargets', '--no-release-info', '--format', '$(REPO_URI)'];
  return execFileSync('apt-get', args, { encoding: 'utf8' })
    .split('\n')
    .find((address) => address.endsWith('/debian/'));
}

export async function imguiSource(): Promise<string | undefined> {
  const source = join(cacheFolder, `imgui-${VERSION}`);
  if (existsSync(source)) return source;
  const mirror = debianMirror();
  if (!mirror) return undefined;

  mkdirSync(cacheFolder, { recursive: true });
  const scratch = mkdtempSync(join(cacheFolder, 'download-'));
  try {
    const archive = join(scratch, 'imgui.tar.xz');
    const address = `${mirror}pool/main/i/imgui/imgui_${VERSION}+ds.orig.tar.xz`;
    await run(APT_HELPER, ['-qq', 'download-file', address, archive, `SHA256:${SHA256}`]);
    await run('tar', ['-xf', archive, '-C', scratch]);
    renameSync(join(scratch, `imgui-${VERSION}`), source);
  } finally {
    rmSync(scratch, { recursive: true });
  }
  return source;
}
