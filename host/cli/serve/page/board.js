// Draws the board, and keeps its cursor. Each cell has an input to take the focus and the keyboard.
// The inputs stay empty, so an input method finds no old text to compose anew.
import {addChild, byId} from './elements.js';
import {CELLS, DIGITS, hasMarks, isClue, nameCell, rowOf} from './puzzle.js';

/** @typedef {import('./puzzle.js').Puzzle} Puzzle */

const grid = byId('grid');
const cells = Array.from({length : CELLS}, (_, cell) => addCell(cell));
export const inputs = cells.map(cell => cell.input);

/** Only this cell is a tab stop. */
let cursor = 0;

/** @param {number} cell */
function addCell(cell)
{
    const frame = addChild(grid, 'div', rowOf(cell) % 3 === 1 ? 'cell band-start' : 'cell');
    const digit = addChild(frame, 'span', 'digit');
    const marks = addChild(frame, 'span', 'marks');
    const input = addChild(frame, 'input');
    for (const drawing of [digit, marks])
        drawing.setAttribute('aria-hidden', 'true');
    input.inputMode = 'numeric';
    input.autocomplete = 'off';
    input.tabIndex = cell === 0 ? 0 : -1;
    input.addEventListener('focus', () => setTabStop(cell));
    return {frame, digit, marks, input};
}

/** @param {number} cell */
function setTabStop(cell)
{
    inputs[cursor].tabIndex = -1;
    inputs[cell].tabIndex = 0;
    cursor = cell;
}

/**
 * The focus follows only if it is on the board.
 * @param {number} cell
 */
export function moveCursor(cell)
{
    setTabStop(cell);
    if (grid.contains(document.activeElement))
        inputs[cell].focus();
}

/** On a touch screen it takes no focus, since a keyboard would cover the page. */
export function startTyping()
{
    setTabStop(0);
    if (!matchMedia('(pointer: coarse)').matches)
        inputs[0].focus({preventScroll : true});
}

/**
 * For screen readers.
 * @param {string} candidates
 * @param {string} found
 */
function describeContent(candidates, found)
{
    if (found)
        return `solved as ${found}`;
    if (hasMarks(candidates))
        return `pencilmarks ${[...candidates].join(' ') || 'none'}`;
    return isClue(candidates) ? candidates : 'blank';
}

/** @param {number} cell @param {string} candidates */
function drawContent(cell, candidates)
{
    const {digit, marks} = cells[cell];
    digit.textContent = isClue(candidates) ? candidates : '';
    marks.textContent = '';
    if (candidates === '')
        digit.textContent = '×';
    else if (hasMarks(candidates))
        for (const mark of DIGITS)
            addChild(marks, 'span').textContent = candidates.includes(mark) ? mark : '';
}

/**
 * @param {Puzzle} puzzle
 * @param {string} solution 81 digits, or empty.
 * @param {number[]} faulty The cells to mark in red.
 */
export function drawBoard(puzzle, solution = '', faulty = [])
{
    cells.forEach(({frame, input}, cell) => {
        const found = isClue(puzzle[cell]) ? '' : solution.charAt(cell);
        // The label tells all of the content, so a cell that keeps it needs no drawing.
        const label = `${nameCell(cell)}: ${describeContent(puzzle[cell], found)}`;
        if (input.getAttribute('aria-label') !== label) {
            input.setAttribute('aria-label', label);
            drawContent(cell, found || puzzle[cell]);
        }
        frame.classList.toggle('found', found !== '');
        frame.classList.toggle('faulty', faulty.includes(cell));
        input.setAttribute('aria-invalid', String(faulty.includes(cell)));
    });
}

/**
 * Whether it shows a digit of the solution.
 * @param {number} cell
 */
export const isFound = cell => cells[cell].frame.classList.contains('found');

/**
 * Makes these cells yellow, and no others.
 * @param {number[]} replaced
 */
export function markReplaced(replaced)
{
    cells.forEach(({frame}, cell) => frame.classList.toggle('replaced', replaced.includes(cell)));
}
