// Puts into words what the server found out about a puzzle.
import {boxOf, columnOf, DIGITS, hasMarks, isClue, nameCell, rowOf} from './puzzle.js';

/** @typedef {import('./puzzle.js').Puzzle} Puzzle */
/** @typedef {{text: string, tone: 'plain' | 'good' | 'bad', faulty: number[]}} Verdict */

/**
 * The server's answer.
 * @typedef {object} Check
 * @property {string} puzzle
 * @property {number[]} conflicts
 * @property {number} solutions 0, 1, or 2 for more.
 * @property {string} solution
 * @property {string[]} notes
 */

/** More would not fit the message's place on a phone. */
const MOST_REPEATS_NAMED = 3;

const BOX_NAMES = [
    'top left', 'top middle', 'top right', 'middle left', 'centre', 'middle right', 'bottom left',
    'bottom middle', 'bottom right'
];

/** @param {number} cell */
const nameUnits = cell => [`row ${rowOf(cell)}`, `column ${columnOf(cell)}`,
                           `the ${BOX_NAMES[boxOf(cell) - 1]} box`];

/**
 * The rows, columns and boxes that have more than one of these cells.
 * @param {number[]} cells
 */
function findSharedUnits(cells)
{
    const units = cells.flatMap(nameUnits);
    return [...new Set(units.filter((unit, i) => units.lastIndexOf(unit) > i)) ];
}

/** @param {string[]} items */
function joinWithAnd(items)
{
    return [ items.slice(0, -1).join(', '), ...items.slice(-1) ].filter(Boolean).join(' and ');
}

/** @param {Puzzle} puzzle @param {number[]} conflicts */
function describeRepeats(puzzle, conflicts)
{
    const sentences = [];
    let repeats = 0;
    for (const digit of DIGITS) {
        const units = findSharedUnits(conflicts.filter(cell => puzzle[cell] === digit));
        const named = units.slice(0, Math.max(MOST_REPEATS_NAMED - repeats, 0));
        if (named.length > 0)
            sentences.push(`${digit} is repeated in ${joinWithAnd(named)}.`);
        repeats += units.length;
    }
    if (repeats > MOST_REPEATS_NAMED)
        sentences.push('All repeats are marked in red.');
    return sentences.join(' ');
}

/**
 * For a puzzle without conflicts.
 * @param {Puzzle} puzzle
 * @param {number} solutions
 * @param {boolean} solves
 */
function describeSolutions(puzzle, solutions, solves)
{
    const subject = puzzle.some(hasMarks) ? 'with these pencilmarks the puzzle' : 'the puzzle';
    if (solutions === 0)
        return `No clues conflict, but ${subject} has no solution.`;
    if (solutions > 1)
        return `No clues conflict, but ${subject} has more than one solution. ` +
               (solves ? 'This is one of them.' : 'It needs more clues.');
    if (puzzle.every(isClue))
        return 'The grid is full, and no clues conflict.';
    return `${solves ? 'Solved:' : 'No clues conflict, and'} ${subject} has exactly one solution.`;
}

/**
 * @param {Puzzle} puzzle
 * @param {Check} check
 * @param {boolean} solves Whether the solution is shown.
 * @returns {Verdict}
 */
export function judge(puzzle, {conflicts, solutions}, solves)
{
    if (conflicts.length > 0)
        return {text : describeRepeats(puzzle, conflicts), tone : 'bad', faulty : conflicts};
    const stuck = [...puzzle.keys() ].filter(cell => puzzle[cell] === '');
    if (stuck.length > 0) {
        const text = `${nameCell(stuck[0])} has no pencilmark left, so the puzzle has no solution.`;
        return {text, tone : 'bad', faulty : stuck};
    }
    /** @type {Verdict['tone'][]} */
    const tones = [ 'bad', 'good', 'plain' ];
    return {
        text : describeSolutions(puzzle, solutions, solves),
        tone : tones[solutions],
        faulty : []
    };
}
