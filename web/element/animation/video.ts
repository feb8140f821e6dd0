// A video, by the browser's own encoder.
import {
  BufferTarget,
  getFirstEncodableVideoCodec,
  Mp4OutputFormat,
  Output,
  Quality,
  type VideoCodec,
  VideoSample,
  VideoSampleSource,
  WebMOutputFormat,
} from 'mediabunny';
import { NovikoffError } from '../../shared/error';
import { phrase } from '../../shared/phrase';
import type { Animation } from './types';

/** A picture is repeated to fill its time, since players stumble over frames that last for seconds. */
const FRAME_RATE = 10;

/** Slide programs play an MP4 only if it holds H.264. */
const FORMATS = {
  mp4: { name: 'MP4', Container: Mp4OutputFormat, codecs: ['avc'] as VideoCodec[] },
  webm: { name: 'WebM', Container: WebMOutputFormat, codecs: ['vp9', 'vp8'] as VideoCodec[] },
};

/** The encoder is given back when the signal is aborted. */
export async function startVideo(
  format: keyof typeof FORMATS,
  { width, height }: OffscreenCanvas,
  signal: AbortSignal,
): Promise<Animation> {
  const { name, Container, codecs } = FORMATS[format];
  const quality = new Quality('very-high');
  const codec = await getFirstEncodableVideoCodec(codecs, { width, height, quality });
  signal.throwIfAborted();
  if (!codec)
    throw new NovikoffError('option', phrase`This browser cannot write ${name} video. Choose another format.`);

  const source = new VideoSampleSource({ codec, quality });
  const output = new Output({ format: new Container(), target: new BufferTarget() });
  output.addVideoTrack(source, { frameRate: FRAME_RATE });
  signal.addEventListener('abort', () => output.state === 'started' && output.cancel());
  await output.start();
  let frames = 0;
  return {
    async add({ canvas }, seconds) {
      for (const end = frames + Math.round(seconds * FRAME_RATE); frames < end; frames++) {
        const sample = new VideoSample(canvas, { timestamp: frames / FRAME_RATE, duration: 1 / FRAME_RATE });
        try {
          await source.add(sample);
        } finally {
          sample.close();
        }
      }
    },
    async finish() {
      await output.finalize();
      return [output.target.buffer as ArrayBuffer];
    },
  };
}
