// The widget's state. Python writes `_given`, `_request` and `_attributes`, and the browser `_edited` and `_report`.
// Each answer has the revision of what it follows from, so that a late one cannot undo a newer change.
import type { PlaygroundState } from '../../element/types';
import type { SavedClassifier } from '../../formats/model/model-file';
import type { PointExtras, Scene } from '../../formats/scene/types';

/** The parts of a scene that go with its points. They travel only when they have changed. */
export interface Points extends Pick<Scene, 'names' | 'test' | 'preset' | 'recipe'>, PointExtras {
  revision: number;
  /** Doubles, row by row. A preset is given without. */
  x?: DataView;
  /** A byte for each. */
  y?: DataView;
  features?: number;
  /** Why they were left behind. */
  fault?: string;
}

export interface Request {
  revision: number;
  /** Without its points. */
  scene: Scene;
}

export interface Report extends Request {
  /** Which of the widget's views made it. */
  view: string;
  /** Goes up with each edit of the points. */
  edits: number;
  state: PlaygroundState;
  model?: SavedClassifier;
  /** The model's typed features, for NumPy. */
  formulas: string[];
  withoutModel?: string;
  /** Why the request could not be carried out. */
  refusal?: string;
}

interface Traits {
  _script: string;
  _attributes: Record<string, string | null>;
  _given: Points;
  _request: Request;
  _edited: Partial<Points>;
  _report: Partial<Report>;
}

/** What is used of anywidget's model. */
export interface Widget {
  get<Name extends keyof Traits>(name: Name): Traits[Name];
  set<Name extends keyof Traits>(name: Name, value: Traits[Name]): void;
  save_changes(): void;
  on(event: `change:${keyof Traits}`, listener: () => void): void;
  off(event: `change:${keyof Traits}`, listener: () => void): void;
  widget_manager: { get_model(id: string): Promise<{ get(name: 'source'): DataView<ArrayBuffer> }> };
}
