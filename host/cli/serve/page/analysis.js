// Shows the rating and the best replacement of a puzzle that has one solution. They are asked for
// in turn, so a change of puzzle leaves the server with one useless request at most.
import {markReplaced} from './board.js';
import {byId, setText} from './elements.js';
import {Asker} from './server.js';

/** @typedef {Record<string, string>} Fields */
/** @typedef {'rating' | 'replacement'} Part A route, and the section that shows its answer. */

/** @type {Fields} */
const UNIT_NAMES = {
    r : 'row',
    c : 'column',
    b : 'box'
};

const asker = new Asker();

/**
 * The puzzle whose analysis is shown or under way. It is empty after a failure, to allow a retry.
 */
let analyzed = '';

/** @param {Part} part @param {string} tone @param {string} text @param {Fields} fields */
function show(part, tone, text, fields = {})
{
    const state = /** @type {HTMLElement} */ (byId(part).querySelector('.state'));
    state.dataset.tone = tone;
    setText(state, text);
    byId(part).querySelectorAll('[data-field]').forEach(place => {
        const value = fields[place.getAttribute('data-field') || ''] || '';
        setText(place, value === '-' ? '–' : value);
    });
}

/** @param {Part} part @param {string} reason */
function showFailure(part, reason)
{
    show(part, 'bad', reason);
    analyzed = '';
}

/** @param {Fields} best Its cells are named as r4c7. */
function showReplacement(best)
{
    if (!best.unit) {
        show('replacement', 'plain', 'None applies after singles.');
        return;
    }
    const cells = best.cells.split(',');
    show('replacement', 'plain', '', {
        ...best,
        digits : `${[...best.digits].join(', ')} in ${UNIT_NAMES[best.unit[0]]} ${best.unit[1]}`,
        cells : cells.join(' '),
        mapping : best.mapping.replace(/,/g, ' ')
    });
    markReplaced(cells.map(name => 9 * (Number(name[1]) - 1) + Number(name[3]) - 1));
}

/** @param {string} text */
function askForReplacement(text)
{
    asker.ask(
        'replacement', text,
        {onAnswer : showReplacement, onFailure : reason => showFailure('replacement', reason)});
}

/** @param {string} text The puzzle on the board. */
export function analyze(text)
{
    if (text === analyzed)
        return;
    analyzed = text;
    show('rating', 'working', 'Working…');
    show('replacement', 'working', 'Working…');
    markReplaced([]);
    asker.ask('rating', text, {
        onAnswer : rating => {
            show('rating', 'plain', '', rating);
            askForReplacement(text);
        },
        onFailure : reason => {
            showFailure('rating', reason);
            askForReplacement(text);
        }
    });
}

export function clearAnalysis()
{
    asker.drop();
    analyzed = '';
    show('rating', 'plain', 'For a puzzle with one solution');
    show('replacement', 'plain', '');
    markReplaced([]);
}
