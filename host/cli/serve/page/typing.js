// Turns keys and input methods into edits of the board.
//
// Characters are taken from text events, since a phone's keyboard does not name its keys. A
// composition counts once, when it ends; moving the focus before that would commit it again.
import {inputs, isFound, moveCursor} from './board.js';
import {currentPuzzle} from './edits.js';
import {BLANK, CELLS} from './puzzle.js';

/**
 * @typedef {object} Actions
 * @property {(puzzle: import('./puzzle.js').Puzzle) => void} edit
 * @property {(text: string) => void} paste
 * @property {() => void} solve
 */

/** Steps forward, around the board. */
const ARROW_STEPS = new Map([
    [ 'ArrowLeft', CELLS - 1 ], [ 'ArrowRight', 1 ], [ 'ArrowUp', CELLS - 9 ], [ 'ArrowDown', 9 ]
]);

/** The code of a key that an input method has taken. */
const COMPOSING_KEY = 229;

/** @type {Actions} */
let actions;

/**
 * The cell typed last, until the cursor or the puzzle changes in another way.
 * @type {?number}
 */
let justTyped = null;

export function forgetTyping()
{
    justTyped = null;
}

/**
 * Enters digits and blanks from `first` on.
 * @param {number} first
 * @param {string} text
 */
export function typeText(first, text)
{
    // This makes the wide digits of East Asian input methods plain.
    const symbols = text.normalize('NFKC').match(/[0-9.。 ]/g);
    if (!symbols)
        return;
    const typed = symbols.slice(0, CELLS - first).map(s => /[1-9]/.test(s) ? s : BLANK);
    const last = first + typed.length - 1;
    actions.edit(currentPuzzle().map((old, cell) => typed[cell - first] || old));
    moveCursor(Math.min(last + 1, CELLS - 1));
    justTyped = last;
}

/**
 * A phone's keyboard gives its clipboard as typed text.
 * @param {number} cell
 * @param {string} text
 */
function takeText(cell, text)
{
    if (text.length >= CELLS)
        actions.paste(text);
    else
        typeText(cell, text);
}

/** @param {number} cleared */
function clearCell(cleared)
{
    actions.edit(currentPuzzle().map((old, cell) => cell === cleared ? BLANK : old));
    moveCursor(cleared);
    forgetTyping();
}

/**
 * Clears what was just typed, or else this cell, or from an empty cell the one before it.
 * @param {number} cell
 */
function backspace(cell)
{
    const looksEmpty = currentPuzzle()[cell] === BLANK && !isFound(cell);
    if (justTyped !== null)
        clearCell(justTyped);
    else
        clearCell(looksEmpty ? Math.max(cell - 1, 0) : cell);
}

/** @param {number} cell @param {KeyboardEvent} event */
function onKey(cell, event)
{
    const isShortcut = event.altKey || event.ctrlKey || event.metaKey;
    if (isShortcut || event.isComposing || event.keyCode === COMPOSING_KEY)
        return;
    const step = ARROW_STEPS.get(event.key);
    if (step)
        moveCursor((cell + step) % CELLS);
    else if (event.key === 'Backspace')
        backspace(cell);
    else if (event.key === 'Delete')
        clearCell(cell);
    else if (event.key === 'Enter')
        actions.solve();
    else
        return;
    event.preventDefault();
}

/** @param {number} cell @param {InputEvent} event */
function onBeforeInput(cell, event)
{
    if (event.isComposing || event.inputType.includes('Composition'))
        return;
    event.preventDefault();
    if (event.inputType === 'insertText')
        takeText(cell, event.data || '');
    else if (/^delete.*Backward$/.test(event.inputType))
        backspace(cell);
}

/** @param {Actions} given */
export function listenToTyping(given)
{
    actions = given;
    inputs.forEach((input, cell) => {
        input.addEventListener('focus', () => {
            // A return from another window is no move.
            if (justTyped !== cell - 1)
                forgetTyping();
        });
        input.addEventListener('pointerdown', forgetTyping);
        input.addEventListener('keydown', event => onKey(cell, event));
        input.addEventListener('beforeinput', event => onBeforeInput(cell, event));
        input.addEventListener('compositionstart', () => input.classList.add('composing'));
        input.addEventListener('compositionend', event => {
            input.classList.remove('composing');
            input.value = '';
            takeText(cell, event.data);
        });
        // Some keyboards insert their text although it was refused.
        input.addEventListener('input', () => {
            if (!input.classList.contains('composing'))
                input.value = '';
        });
    });
}
