// Joins the page's parts. The puzzle of edits.js is the only one: the board and the address show
// all of it, and every verdict is about it. A change drops the answers that are still to come.
import {readAddress, readLink, writeAddress} from './address.js';
import {analyze, clearAnalysis} from './analysis.js';
import {drawBoard, inputs, moveCursor, startTyping} from './board.js';
import {canStep, currentPuzzle, recordEdit, restoreEdits, takeStep} from './edits.js';
import {byId, setText} from './elements.js';
import {EMPTY_PUZZLE, formatPuzzle, parsePuzzle} from './puzzle.js';
import {Asker} from './server.js';
import {forgetTyping, listenToTyping, typeText} from './typing.js';
import {judge} from './verdict.js';

/** @typedef {import('./puzzle.js').Puzzle} Puzzle */

const asker = new Asker();

/** A paste that the server has yet to read. Solve and Validate mean it, and not the old board. */
let awaitedPaste = '';

/**
 * @param {'plain' | 'good' | 'bad' | 'working'} tone @param {string} text @param {string[]} notes
 */
function say(tone, text, notes = [])
{
    byId('message').dataset.tone = tone;
    setText(byId('status'), text);
    setText(byId('notes'), notes.join('\n'));
}

/** Shows the puzzle, without any answer. */
function showPuzzle()
{
    asker.drop();
    awaitedPaste = '';
    forgetTyping();
    clearAnalysis();
    drawBoard(currentPuzzle());
    writeAddress(currentPuzzle());
    byId('undo').setAttribute('aria-disabled', String(!canStep(-1)));
    byId('redo').setAttribute('aria-disabled', String(!canStep(1)));
    say('plain', 'Validate checks the clues, and Solve fills in the rest.');
}

/**
 * One that changes nothing keeps the answers.
 * @param {Puzzle} puzzle
 */
function edit(puzzle)
{
    if (recordEdit(puzzle))
        showPuzzle();
}

/** @param {import('./verdict.js').Check} found @param {boolean} solves @param {string[]} notes */
function showCheck(found, solves, notes)
{
    const verdict = judge(currentPuzzle(), found, solves);
    drawBoard(currentPuzzle(), solves ? found.solution : '', verdict.faulty);
    say(verdict.tone, verdict.text, notes);
    if (found.solutions === 1)
        analyze(found.puzzle);
}

/** @param {boolean} solves */
function check(solves)
{
    const pasted = awaitedPaste;
    say('working', 'Working…');
    asker.ask('check', pasted || formatPuzzle(currentPuzzle()), {
        onAnswer : found => {
            awaitedPaste = '';
            if (pasted)
                edit(/** @type {Puzzle} */ (parsePuzzle(found.puzzle)));
            showCheck(found, solves, pasted ? found.notes : []);
        },
        onFailure : reason => {
            awaitedPaste = '';
            say('bad', reason, pasted ? [ 'Nothing was pasted.' ] : []);
        }
    });
}

/** @param {string} text */
function paste(text)
{
    const linked = readLink(text);
    const cell = inputs.findIndex(input => input === document.activeElement);
    if (/^[0-9.]$/.test(text.trim()) && cell >= 0) {
        typeText(cell, text.trim());
    } else if (text.trim() === '') {
        say('bad', 'There is no text to paste.');
    } else {
        awaitedPaste = linked ? formatPuzzle(linked) : text;
        check(false);
    }
}

/**
 * Undoes or redoes. The cursor goes to a cell that changes alone.
 * @param {-1 | 1} step
 */
function travel(step)
{
    if (!canStep(step))
        return;
    const before = currentPuzzle();
    takeStep(step);
    showPuzzle();
    const changed = currentPuzzle().flatMap((now, cell) => now === before[cell] ? [] : [ cell ]);
    if (changed.length === 1)
        moveCursor(changed[0]);
}

function reset()
{
    recordEdit(EMPTY_PUZZLE);
    showPuzzle();
    if (canStep(-1))
        say('plain', 'The board is cleared. Undo brings the puzzle back.');
    startTyping();
}

function openAddress()
{
    const puzzle = readAddress();
    if (puzzle)
        recordEdit(puzzle);
    showPuzzle();
    if (!puzzle)
        say('bad', 'That address holds no puzzle. It may have been cut short.');
    else if (puzzle !== EMPTY_PUZZLE)
        check(false);
}

/** @param {KeyboardEvent} event */
function onShortcut(event)
{
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || event.altKey || (key !== 'z' && key !== 'y'))
        return;
    event.preventDefault();
    travel(key === 'y' || event.shiftKey ? 1 : -1);
}

/** @param {ClipboardEvent} event */
function onPaste(event)
{
    event.preventDefault();
    paste(event.clipboardData ? event.clipboardData.getData('text/plain') : '');
}

listenToTyping({edit, paste, solve : () => check(true)});
byId('solve').addEventListener('click', () => check(true));
byId('validate').addEventListener('click', () => check(false));
byId('undo').addEventListener('click', () => travel(-1));
byId('redo').addEventListener('click', () => travel(1));
byId('reset').addEventListener('click', reset);
document.addEventListener('keydown', onShortcut);
document.addEventListener('paste', onPaste);
window.addEventListener('hashchange', openAddress);

restoreEdits();
openAddress();
startTyping();
