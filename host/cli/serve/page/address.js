// Keeps the puzzle after the # of the page's address. A blank is 0 there, since mail and chat
// programs end a link before a final dot.
import {EMPTY_PUZZLE, formatPuzzle, parsePuzzle} from './puzzle.js';

const RETRY_MILLISECONDS = 1000;

let retry = 0;

/** Returns null if something other than a puzzle follows the #. */
export function readAddress()
{
    return location.hash ? parsePuzzle(location.hash.slice(1)) : EMPTY_PUZZLE;
}

/**
 * The puzzle in a link to this page, at any port; or null.
 * @param {string} text
 */
export function readLink(text)
{
    const link = /^\s*\S*\/#(\S+)\s*$/.exec(text);
    return link && parsePuzzle(link[1]);
}

/**
 * It adds no entry to the browser's history.
 * @param {import('./puzzle.js').Puzzle} puzzle
 */
export function writeAddress(puzzle)
{
    const text = formatPuzzle(puzzle);
    const hash = text === formatPuzzle(EMPTY_PUZZLE) ? '' : `#${text.replace(/\./g, '0')}`;
    clearTimeout(retry);
    // While a key is held down, a browser may ignore some changes, or throw.
    try {
        history.replaceState(null, '', location.pathname + hash);
    } catch {
        // It is tried again below.
    }
    if (location.hash !== hash)
        retry = setTimeout(() => writeAddress(puzzle), RETRY_MILLISECONDS);
}
