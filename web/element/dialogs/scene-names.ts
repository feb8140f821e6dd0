// What a scene is called in a list.
import type { Figure } from '../figure';
import type { Work } from '../page/work';

export function labelOf(figure: Figure, list: 'presets' | 'algorithms', id: string | undefined): string | undefined {
  const choices: { id: string; label: string }[] = figure.engine.module.choices()[list];
  return choices.find((choice) => choice.id === id)?.label;
}

export function nameOf(figure: Figure, { scene, startedFrom }: Pick<Work, 'scene'> & Partial<Work>): string {
  const { say } = figure;
  const preset = labelOf(figure, 'presets', scene.preset || startedFrom);
  if (preset) return scene.preset ? preset : say('{}, edited', preset);
  if (scene.recipe) return say('Generated points');
  return scene.names?.source || scene.names?.featureNames?.slice(0, 4).join(', ') || say('Your own points');
}
