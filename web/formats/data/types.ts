// The reader's plain values. Rows count from 0; lines and columns, which people see, count from 1.

export const SEPARATORS = { tab: '\t', semicolon: ';', bar: '|', comma: ',', space: ' ' } as const;
export type DecimalMark = 'point' | 'comma';

/** How the text is laid out. What is not given is worked out from the file, except for the encoding. */
export interface TableOptions {
  /** A name that TextDecoder knows. Default 'utf-8'. */
  encoding?: string;
  /** One character, or a name from SEPARATORS. A space stands for any run of white space. */
  separator?: string;
  decimal?: DecimalMark;
  /** Whether a line names the columns. */
  header?: boolean;
  /** A workbook's sheet, by name or by number from 1. Default: the first that has cells. */
  sheet?: string | number;
}

/** An Excel file that has been opened. A cell is null if it is empty. */
export interface Workbook {
  sheets: { name: string; rows: (string | number | null)[][] }[];
}

/** A file's contents, in any form that the reader takes. */
export type Input = Uint8Array | string | Workbook;

/** A column's name, or its number counting from 1. */
export type ColumnKey = string | number;

export interface ColumnOptions {
  label?: ColumnKey;
  /** An item may be a range of numbers, as '3-32'. Default: every column of numbers but the label and identifiers. */
  features?: readonly ColumnKey[];
  /** Skip rows with a missing or unusable value instead of refusing the file. */
  skipInvalid?: boolean;
}

/** Both give a pair of classes; one alone is set against the rest. */
export interface ClassOptions {
  positive?: string | number;
  negative?: string | number;
}

/** How to use what is not a number. A test file is then read in the same way. */
export interface PreparingOptions {
  /** Columns to take as one 0/1 feature for each of their values. */
  oneHot?: readonly ColumnKey[];
  /** Keep the rows that lack a feature's value, for the training mean to fill. */
  fillMissing?: boolean;
}

export type ReadOptions = TableOptions & ColumnOptions & ClassOptions & PreparingOptions;

export interface ManyClassOptions extends ReadOptions {
  /** Take more than two classes as they are, unless `positive` or `negative` is given. */
  manyClasses?: boolean;
}

/** Something that was skipped or interpreted, for the user to see. */
export interface Note {
  message: string;
  /** The first few lines that it is about, if any. */
  lines: number[];
}

export interface Column {
  /** From the header, else made up: 'column 3'. */
  name: string;
  named: boolean;
  position: number;
  /** NaN where the cell is not a number. */
  values: Float64Array;
  /** The different cells that are not numbers, the empty one included. */
  texts: string[];
  /** Where `values` has NaN, the index into `texts`. Absent from a column of numbers only. */
  codes?: Uint16Array;
  /** A cell such as 1,234 that the file gives no way to read. The column cannot be used until `decimal` is given. */
  ambiguous?: { row: number; text: string };
  /** A cell in each of several currencies. The column cannot be a feature. */
  mixedUnits?: string[];
  /** The file declares it to hold categories or text, whatever its cells look like. */
  nominal?: true;
  /** The file states that this is the label, and which of its classes is +1. */
  positive?: string;
}

export interface Table {
  format: 'delimited' | 'libsvm';
  separator: string;
  header: boolean;
  /** The decimal mark, if the reader was told it. */
  decimal?: DecimalMark;
  columns: Column[];
  /** The line on which each row starts. Its length is the number of rows. */
  lines: Uint32Array;
  /** What is wrong with each row that could not be split into the table's columns. */
  broken: Map<number, string>;
  notes: Note[];
}

export interface PointSet {
  /** Row-major. */
  x: Float64Array;
  features: number;
  featureNames: string[];
  /** The line that each point came from. */
  lines: Uint32Array;
  notes: Note[];
  /** With `fillMissing`, the places in x of the missing values. The file's own mean stands in for each. */
  missing?: number[];
}

export interface Classes {
  positive: string;
  negative: string;
}

export interface Labelling {
  labelName: string;
  classes: Classes;
  /** The side that gathers several classes, whose name is then 'the rest'. */
  rest?: keyof Classes;
}

export interface ManyClassLabelling {
  labelName: string;
  /** Three or more. A class is known by its index here. */
  classNames: string[];
}

/** How a training file was read. Users have stored these: a field never changes its name or its meaning. */
export interface Layout {
  /** The name of each of the file's columns, or '' for one without. Those not used below were left out. */
  columns: string[];
  label: number;
  /** In the model's order. A column of categories comes once for each. */
  features: number[];
  /** For each feature, the category that makes it 1, or '' for a column of numbers. */
  categories?: string[];
  /** Missing values were kept, to be filled. */
  fillMissing?: true;
  /** The file was in LIBSVM's format. */
  sparse?: true;
  /** The decimal mark, if the reader was told it. */
  decimal?: DecimalMark;
}

/** What a model remembers of its training data. A DataSet will do. */
export type Schema = {
  featureNames: readonly string[];
  layout?: Layout;
  classNames?: readonly string[];
} & Partial<Labelling>;

export interface DataSet extends PointSet, Labelling {
  /** +1 or −1. */
  y: Int8Array;
  layout?: Layout;
}

export interface ManyClassDataSet extends PointSet, ManyClassLabelling {
  /** Indices into `classNames`. */
  y: Int8Array;
  layout?: Layout;
}

/** Work done in slices: it yields the fraction done so far, and returns its result. */
export type Progress<Result> = Generator<number, Result, void>;
