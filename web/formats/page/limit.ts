import { NovikoffError } from '../../shared/error';

/** A page with this many values comes to about 40 MB, all of which a browser parses before it shows anything. */
export const MOST_PAGE_VALUES = 2_000_000;

export const tooLargeForPage = () =>
  new NovikoffError('limit', 'A web page holds 2,000,000 values at most. Send the scene or the data as a file.');
