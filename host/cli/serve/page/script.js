// The page keeps the clues, and asks the server for all else. Its answers are shown only as text.
'use strict';

/**
 * @typedef {{puzzle: string, clues: string, conflicts: number[], solutions: number, solution:
 * string, notes: string[]}} Check
 */
/** @typedef {Record<string, string>} Fields */

/** @param {string} id @returns {HTMLElement} */
const byId = id => /** @type {HTMLElement} */ (document.getElementById(id));

const cells = Array.from({length : 81}, () => document.createElement('input'));
let clues = Array(81).fill('.');
let pasted = ''; // Until the next edit it stands for the clues, since it may have pencilmarks.
let version = 0; // An answer is dropped if the grid has changed since it was asked for.

function showClues()
{
    version++;
    cells.forEach((cell, i) => {
        cell.value = clues[i] === '.' ? '' : clues[i];
        cell.classList.remove('found', 'replaced');
        cell.removeAttribute('aria-invalid');
    });
    byId('status').textContent = '';
    byId('analysis').hidden = true;
}

/** @param {string} path @param {string} body @returns {Promise<any>} */
async function ask(path, body)
{
    const response = await fetch(path, {method : 'POST', body})
                         .catch(() => { throw new Error('The server does not answer.'); });
    if (!response.ok)
        throw new Error(await response.text());
    return response.json();
}

/** @param {string} id @param {string[][]} rows */
function showList(id, rows)
{
    byId(id).textContent = '';
    for (const row of rows)
        row.forEach((text, i) => {
            byId(id).appendChild(document.createElement(i ? 'dd' : 'dt')).textContent = text;
        });
}

/** @param {Fields} rating @returns {string[][]} */
function describeRating(rating)
{
    return [
        [ 'T&E depth', rating.depth ], [ 'W', rating.W ], [ 'B', rating.B ], [ 'BxB', rating.BxB ]
    ];
}

/** @param {Fields} best @returns {string[][]} */
function describeReplacement(best)
{
    if (!best.unit)
        return [ [ 'None', 'No unit is usable after singles.' ] ];
    for (const name of best.cells.split(','))
        cells[9 * (Number(name[1]) - 1) + Number(name[3]) - 1].classList.add('replaced');
    return [
        [ 'Digits', `${best.digits} in ${best.unit}` ], [ 'Cells', best.cells ],
        [ 'Solutions', best.solutions ], [ 'T&E depth', best.depth ], [ 'W', best.W ],
        [ 'Mapping', best.mapping ]
    ];
}

/** @param {string} id @param {string} puzzle @param {(answer: Fields) => string[][]} describe */
async function showAnalysis(id, puzzle, describe)
{
    const asked = version;
    showList(id, [ [ 'Working…', '' ] ]);
    try {
        const answer = await ask(id, puzzle);
        if (asked === version)
            showList(id, describe(answer));
    } catch (error) {
        if (asked === version)
            showList(id, [ [ 'No answer', /** @type {Error} */ (error).message ] ]);
    }
}

/** @param {Check} found @param {boolean} solves */
function showCheck(found, solves)
{
    clues = Array.from(found.clues);
    pasted = found.puzzle;
    showClues();
    found.conflicts.forEach(i => cells[i].setAttribute('aria-invalid', 'true'));
    const verdicts = [
        'The puzzle has no solution.',
        solves ? 'Solved. The solution is unique.' : 'The puzzle is valid: it has one solution.',
        `The puzzle has more than one solution.${solves ? ' This is one of them.' : ''}`
    ];
    byId('status').textContent =
        found.conflicts.length ? 'The marked clues conflict.' : verdicts[found.solutions];
    cells.forEach((cell, i) => {
        if (solves && found.solutions > 0 && clues[i] === '.') {
            cell.value = found.solution[i];
            cell.classList.add('found');
        }
    });
    if (found.solutions === 1) {
        byId('analysis').hidden = false;
        showAnalysis('rating', found.puzzle, describeRating);
        showAnalysis('replacement', found.puzzle, describeReplacement);
    }
}

/** @param {string} text @param {boolean} solves */
async function check(text, solves)
{
    const asked = ++version;
    try {
        const found = await ask('check', text);
        if (asked !== version)
            return;
        if (text !== pasted)
            byId('notes').textContent = found.notes.join('\n');
        showCheck(found, solves);
    } catch (error) {
        if (asked === version)
            byId('status').textContent = /** @type {Error} */ (error).message;
    }
}

/** @param {number} index @param {string} typed */
function enter(index, typed)
{
    const isDigit = /^[1-9]$/.test(typed);
    if (isDigit || /^[0. ]?$/.test(typed)) {
        clues[index] = isDigit ? typed : '.';
        pasted = byId('notes').textContent = '';
        cells[Math.min(typed ? index + 1 : index, 80)].focus();
    }
    showClues();
}

/** @param {number} index @param {KeyboardEvent} event */
function pressKey(index, event)
{
    /** @type {Record<string, number>} */
    const targets = {
        ArrowLeft : index + 80,
        ArrowRight : index + 1,
        ArrowUp : index + 72,
        ArrowDown : index + 9
    };
    if (event.key in targets)
        cells[targets[event.key] % 81].focus();
    else if (event.key === 'Backspace' || event.key === 'Delete')
        enter(index, '');
    else if (event.key === 'Enter')
        byId('solve').click();
    else
        return;
    event.preventDefault();
}

cells.forEach((cell, i) => {
    cell.inputMode = 'numeric';
    cell.autocomplete = 'off';
    cell.classList.toggle('band-start', i % 27 < 9);
    cell.setAttribute('aria-label', `Row ${Math.floor(i / 9) + 1}, column ${i % 9 + 1}`);
    cell.addEventListener('keydown', event => pressKey(i, event));
    cell.addEventListener('input', event => enter(i, /** @type {InputEvent} */ (event).data || ''));
    byId('grid').appendChild(cell);
});
document.addEventListener('paste', event => {
    const text = event.clipboardData ? event.clipboardData.getData('text') : '';
    if (text.length > 1) {
        event.preventDefault();
        check(text, false);
    }
});
byId('solve').addEventListener('click', () => check(pasted || clues.join(''), true));
byId('validate').addEventListener('click', () => check(pasted || clues.join(''), false));
byId('reset').addEventListener('click', () => {
    clues.fill('.');
    pasted = byId('notes').textContent = '';
    showClues();
    cells[0].focus();
});
cells[0].focus();
