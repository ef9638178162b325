// The puzzle, and its earlier and later states for Undo and Redo. The tab's storage keeps them
// through a reload.
import {EMPTY_PUZZLE, formatPuzzle, parsePuzzle} from './puzzle.js';

const MOST_STATES = 300;
const STORAGE_KEY = 'polya-edits';

/** The oldest first. */
let states = [ formatPuzzle(EMPTY_PUZZLE) ];
let position = 0;

export const currentPuzzle = () => parsePuzzle(states[position]) || EMPTY_PUZZLE;

/** @param {-1 | 1} step Back, or forward. */
export const canStep = step => position + step in states;

/** @param {-1 | 1} step For which canStep() holds. */
export function takeStep(step)
{
    position += step;
    store();
}

/**
 * Returns whether the puzzle changed.
 * @param {import('./puzzle.js').Puzzle} puzzle
 */
export function recordEdit(puzzle)
{
    const text = formatPuzzle(puzzle);
    if (text === states[position])
        return false;
    states = [...states.slice(0, position + 1), text ].slice(-MOST_STATES);
    position = states.length - 1;
    store();
    return true;
}

function store()
{
    try {
        sessionStorage.setItem(STORAGE_KEY, JSON.stringify({states, position}));
    } catch {
        // Storage is forbidden or full. The address still keeps the puzzle.
    }
}

export function restoreEdits()
{
    try {
        const stored = JSON.parse(sessionStorage.getItem(STORAGE_KEY) || '');
        if (parsePuzzle(stored.states[stored.position]))
            ({states, position} = stored);
    } catch {
        // Nothing is stored, or storage is forbidden.
    }
}
