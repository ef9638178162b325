// A puzzle gives the digits that each of its 81 cells may hold, row by row: one for a clue, all
// nine for a blank, and any others for pencilmarks. Nothing changes a puzzle in place.

/** @typedef {readonly string[]} Puzzle */

export const CELLS = 81;
export const DIGITS = '123456789';
export const BLANK = DIGITS;

/** @type {Puzzle} */
export const EMPTY_PUZZLE = Array(CELLS).fill(BLANK);

/** @param {string} candidates */
export const isClue = candidates => candidates.length === 1;

/** @param {string} candidates */
export const hasMarks = candidates => !isClue(candidates) && candidates !== BLANK;

/**
 * From 1, as are columns and boxes.
 * @param {number} cell
 */
export const rowOf = cell => Math.floor(cell / 9) + 1;

/** @param {number} cell */
export const columnOf = cell => cell % 9 + 1;

/** @param {number} cell */
export const boxOf = cell => 3 * Math.floor(cell / 27) + Math.floor(cell % 9 / 3) + 1;

/** @param {number} cell */
export const nameCell = cell => `Row ${rowOf(cell)}, column ${columnOf(cell)}`;

/**
 * A line of 81 characters, or with pencilmarks a sukaku: nine characters a cell.
 * @param {Puzzle} puzzle
 */
export function formatPuzzle(puzzle)
{
    if (!puzzle.some(hasMarks))
        return puzzle.map(candidates => isClue(candidates) ? candidates : '.').join('');
    return puzzle.flatMap(candidates => [...DIGITS].map(d => candidates.includes(d) ? d : '.'))
        .join('');
}

/**
 * Reads what formatPuzzle() writes, with 0 or a dot for a blank. The server reads all other forms.
 * @param {string} text
 * @returns {Puzzle | null}
 */
export function parsePuzzle(text)
{
    const dotted = text.replace(/0/g, '.');
    if (/^[1-9.]{81}$/.test(dotted))
        return [...dotted ].map(symbol => symbol === '.' ? BLANK : symbol);
    if (/^([1.][2.][3.][4.][5.][6.][7.][8.][9.]){81}$/.test(dotted))
        return EMPTY_PUZZLE.map((_, cell) =>
                                    dotted.slice(9 * cell, 9 * cell + 9).replace(/\./g, ''));
    return null;
}
