// Divides the playground's WebAssembly in two, so that the first frame waits for none of what few visitors use.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { reachedWithout, readCallGraph, type WasmFunction } from './call-graph';

/**
 * The functions of the second part, by name. Each takes along whatever only they call. A call that comes before that
 * part has arrived fetches it, so a wrong name here costs time and nothing else.
 */
const DEFERRED = [
  // The other pictures.
  /\bbuild_(lifted_space|weight_space|proof_plane|feature_space|dual_landscape|pair_box|scatter|class_scores)\b/,
  /\b(SpacePlot|SpaceGestures)::draw|\b(Stage|Diagram|Solid)::/,
  // The laboratory, and judging a model.
  /\bdraw_(proof|orders|sweeps|rescale|test|validate|tune|penalty)_tab\b/,
  /\bdraw_(state_graph|slack|all_orders|cell_grid|confusion_table|roc_chart|tuning_map)\b/,
  /\b(AllOrders|Adversary|Sweep|Shuffles|ProofLog|Csv|CrossValidation|Tuning|PenaltyPath)::(?!~)/,
  // Repeated trials and curves.
  /\bdraw_(repeat|step_curves|learning_curve)_tab\b/,
  /\b(Repeat|StepCurves|LearningCurve|TrialsPane|RepeatTab|StepCurvesTab|LearningCurveTab)::(?!~)/,
  /\b(RunningVote|CurveRuns|Binning|TrialBars|FigureRows|RepeatReport|TrialSummaries)::(?!~)/,
  /\bGeneralisation::(start|loads|advance_|loading|loaded_trial)/,
  /\bdraw_(trial_histogram|rival_menu|test_source|unconverged_trials|known_target)\b|\bDisagreement::/,
  /\b(run_trial|train_in_trial|measure_trial|choose_trial_caps|trial_cap|check_trial_learners|experiment_outcome)\b/,
  /\b(trace_step_curves|find_curve_end|follow_votes|measure_curves_at|prepare_curve_points|csv_of)\b/,
  // The learners that a first course can do without, and their charts.
  /\b(AdalineRule|MarginPerceptronRule|PassiveAggressiveRule|PegasosRule|MulticlassTrainer|KeslerSeparation::of)\b/,
  /\b(Vote|Tally|DualAverage|ThresholdSweep)::(?!~|done)|\bdraw_(losses|threshold)_tab\b/,
  /\bexplain_(passive_aggressive|pegasos|class_visit|count)\b|\b(class_scores_text|vote_sum|class_layout)\b/,
  /\bdraw_(kesler_witness|objective_card|margin_reached|limit_sum)\b/,
  /\b(VoteRegions|VoteScan)::(?!~)|\b(draw_vote|longest_lived|shade_class_polygons|class_scores_of|rivalry_at)\b/,
  /\bdraw_(class_(borders|model|separators|witness)|rival)\b|\b(for_each_border|region_of|include_path)\b/,
  /\badd_(weight_path|class_paths|voters|cycle|pinned_path|faint_path)\b/,
  // The soft margin's direct solver.
  /\b(ActiveSet|CentralPath|ExactDual|NewtonSystem<[^>]*>|TemperedProblem)::/,
  /\b(solve_soft|finish_on_active_set|follow_central_path|clear_of_rounding|cautious_primal)\b/,
  // Folds, and lending parts of the work to the pool.
  /\b(Folding|FoldJob|BlockScorer)::(?!~)|\b(predict_fold|why_no_model)\b/,
  /\b(Archive|lending_(exchange|ticket|by_ticket)|archive_of)\b|\bDividedWork::(lend|recall)\b/,
  // The fast paths for many points or many features.
  /\b(BlockSearch::(?!suits)|GramFactor::|ErrorCounter::|LinearDualTrainer::(?!suits))/,
  /\bFixedRows::(?!suit|~)|\b(add_in_fixed_point|in_row_space|attempt_from_gram|solve_from_gram|row_products|add_rows|grouped_dots_of)\b/,
  /\b(Narrowing::|narrow_to_the_margin|narrowed|sample_of|shortfalls_in|take_out_offsets|typical_sizes|add_points)\b/,
  // SMO, and the bound in a kernel's space.
  /\b(Smo|SvmDual|PairSearch|PairSelection|KernelSeparationSolver|KernelFeatures)::(?!~)|\b(make_smo|solve_pair)\b/,
  /\b(ShrinkingSmo|PackedPoints|KernelRows|RowCache)::|\b(working_points|newton_changes)\b/,
  // Typed features, and more than two classes.
  /\b(Parser|ClassifierJob|TrainingJob|ClassMap)::(?!~|operator=)|\btrain_(online|svm|hard_margin|and_warn)\b/,
  // The exact solver's longer numbers.
  /\b(LeastNorm|WorkingSet|attempt)<(novikoff::)?(DoubleDouble|BigFloat)\b/,
  // What the libraries carry for cases that hardly arise, and the rest of judging.
  /^__rem_pio2_large$|\bAddFontDefault\b|^(Window|Table)SettingsHandler_/,
  /\b(Judging::(act|folds)|RocCurve::|Assessment::(?!~)|Rescaling::of)/,
  // What only many points need, and the work of judging and rescaling that can be paused.
  /\b(Workbench::prepare|edited_in_slices|copy_for|rescaled_copy|PointsInPieces::add)\b/,
  /\b(ChangeInSlices::(?!~)|compare_points|copy_with_test_file|append_points|import_points)/,
  /\b(App::(begin_preparing|go_on_preparing|put_off)|renumber_strokes|absorb|PointsInPieces::whole)\(/,
  /__func<.*\b(App::(request|key|operate|paste)|Playground::(move_pointer|press_pointer|leave))\(/,
  // Edits that come from the laboratory or a dialog, and tables that scroll sideways.
  /\bchange\(.*\bedit::(RescaleData|RestoreUnits|RemoveClass|SetTestFile|KeepPoints)\b|\bdraw_scrolled_cell\b/,
  /\b(RescalePreview::of|previews_of|prepare_fold|gathered)\b/,
  // Tabs that are seldom the first to show.
  /\bdraw_(gram|alpha|kkt)_tab\b/,
  // Exports.
  /\b(TableExport|ModelExport|IterationTable)(::|\*)|\b(training_record|title_figure|take_drawing)\b/,
];

/** Small functions and those of the libraries may have been merged with others that are needed at once. */
function isDeferred({ name, size }: WasmFunction): boolean {
  const mayBeShared = size < 40 || (/^([\w:]+ )?(std|emscripten)::/.test(name) && !name.includes('__func<'));
  return !mayBeShared && DEFERRED.some((pattern) => pattern.test(name));
}

const FEATURES = ['simd', 'bulk-memory', 'nontrapping-float-to-int'].map((name) => `--enable-${name}`);

/** Writes `playground.wasm` and `deferred.wasm`. `whole` has its functions' names, and they do not. */
export function splitPlayground(whole: string, folder: string, env: NodeJS.ProcessEnv): void {
  const binaryen = (tool: string, ...args: string[]) =>
    execFileSync(join(env.EM_BINARYEN_ROOT ?? '', 'bin', tool), [...FEATURES, ...args], {
      encoding: 'utf8',
      maxBuffer: 2 ** 28,
      stdio: ['ignore', 'pipe', 'inherit'],
    });
  const scratch = mkdtempSync(join(tmpdir(), 'novikoff-'));
  const [sorted, list] = [join(scratch, 'sorted.wasm'), join(scratch, 'deferred.txt')];
  // In the order of their names, like functions lie side by side, and compress better.
  const passes = ['--reorder-functions-by-name', '--nm', '--print-call-graph', '--debuginfo'];
  const functions = readCallGraph(binaryen('wasm-opt', whole, ...passes, '-o', sorted));
  const first = reachedWithout(functions, isDeferred);
  const deferred = functions.flatMap((each) => (first.has(each) ? [] : each.id));
  writeFileSync(list, deferred.join('\n'));
  const outputs = ['-o1', `${folder}/playground.wasm`, '-o2', `${folder}/deferred.wasm`];
  binaryen('wasm-split', sorted, `--split-funcs=@${list}`, '--export-prefix=%', ...outputs);
  rmSync(scratch, { recursive: true });
}
